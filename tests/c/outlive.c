// Adds until the server is killed. SIGPIPE keeps its default action, which would end the program.
#include "check.h"

int main(void) {
  enum { COUNT = 4 << 20 };
  double *data = calloc(COUNT, sizeof *data);
  tw_client client;
  tw_result result;
  OK(tw_connect(NULL, &client));
  while ((result = tw_add_tensor(client, TW_NAME("a"), DOUBLES(data, COUNT), NULL, NULL)) == TW_OK) continue;
  CHECK(result == TW_UNAVAILABLE || result == TW_OUTCOME_UNKNOWN);
}
