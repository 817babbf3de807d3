// A host that traps on floats, rounds its own way, and sends its last result from an exit handler.
#define _GNU_SOURCE
#include <fenv.h>
#include <math.h>
#include <sys/wait.h>
#include <unistd.h>

#include "check.h"

static tw_client client;

static void at_the_end(void) {
  double value = 7;
  OK(tw_add_tensor(client, TW_NAME("last"), DOUBLES(&value, 1), NULL, NULL));
  OK(tw_take_tensor(client, TW_NAME("last"), DOUBLES(&value, 1), NULL, NULL));
  FAILS(tw_take_tensor(client, TW_NAME("last"), DOUBLES(&value, 1), NULL, NULL), TW_NOT_FOUND, "last");
  if (!fork()) _exit(0);
  wait(NULL);
  tw_free(client);
}

int main(void) {
  double given[] = {1e300, 0.1, NAN};
  float found[3];
  OK(tw_connect(NULL, &client));
  atexit(at_the_end);
  if (!fork()) _exit(0);
  wait(NULL);
  FAILS(tw_take_tensor(client, TW_NAME("a"), DOUBLES(given, 3), NULL, NULL), TW_NOT_FOUND, "a");

  fesetround(FE_DOWNWARD);
  feenableexcept(FE_INVALID | FE_OVERFLOW);
  FAILS(tw_add_tensor(client, TW_NAME("a"), DOUBLES(given, 3), &(tw_options){.dtype = TW_INT32}, NULL), TW_MISMATCH, "fit");
  OK(tw_add_tensor(client, TW_NAME("a"), DOUBLES(given, 3), &(tw_options){.dtype = TW_FLOAT32}, NULL));
  CHECK(!fetestexcept(FE_INVALID | FE_OVERFLOW));
  fesetenv(FE_DFL_ENV);
  OK(tw_take_tensor(client, TW_NAME("a"), &(tw_array){found, DIMS(3), TW_FLOAT32, TW_ROW_MAJOR, NULL}, NULL, NULL));
  CHECK(isinf(found[0]) && found[1] == 0.1f && isnan(found[2]));
}
