#define _POSIX_C_SOURCE 200809L
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

#include "check.h"

static tw_client client;
static double grid[4][6];

static void verbs(void) {
  double out[4][6] = {{0}};
  uint64_t first, second, count;
  tw_info info;
  OK(tw_add_tensor(client, TW_NAME("a"), DOUBLES(grid, 4, 6), NULL, &first));
  OK(tw_describe(client, TW_NAME("a"), NULL, &info));
  CHECK(info.dtype == TW_FLOAT64 && info.layout == TW_ROW_MAJOR && info.n_dims == 2 && info.dims[1] == 6);
  CHECK(info.strides[0] == 48 && info.byte_size == sizeof grid && info.version == first);
  FAILS(tw_get_tensor(client, TW_NAME("a"), DOUBLES(out, 6, 4), NULL, NULL), TW_MISMATCH, "(4, 6) but the buffer is float64 (6, 4)");
  FAILS(tw_get_tensor(client, TW_NAME("a"), DOUBLES(out, 4, 6), &(tw_options){.newer_than = first, .wait = 0.01}, NULL), TW_TIMEOUT, "newer");
  FAILS(tw_add_tensor(client, TW_NAME("a"), DOUBLES(out, 1), &(tw_options){.condition = TW_IF_ABSENT}, NULL), TW_CONFLICT, "exists");
  CHECK(out[3][5] == 0);

  OK(tw_copy(client, TW_NAME("a"), TW_NAME("b"), &second));
  OK(tw_rename(client, TW_NAME("a"), TW_NAME("c"), NULL));
  tw_name_list names;
  tw_text name;
  size_t listed, chosen;
  OK(tw_names(client, NULL, 0, &names, &listed));
  OK(tw_name_at(names, 1, &name));
  CHECK(listed == 2 && is(name, "c"));
  FAILS(tw_name_at(names, 2, &name), TW_NOT_FOUND, "2 names");
  tw_free(names);
  OK(tw_take_any(client, (tw_text[]){TEXT("a"), TEXT("c"), TEXT("b")}, 3, DOUBLES(out, 4, 6), &(tw_options){.wait = TW_FOREVER}, &chosen, &first));
  CHECK(chosen == 2 && first == second && !memcmp(out, grid, sizeof grid));
  OK(tw_delete_prefix(client, NULL, 0, &count));
  CHECK(count == 1);
}

static void strides_selections_and_casts(void) {
  const tw_array column = {&grid[3][1], DIMS(4), TW_FLOAT64, TW_ROW_MAJOR, (ptrdiff_t[]){-(ptrdiff_t)sizeof grid[0]}};
  float out[2];
  const tw_array into = {out, DIMS(2), TW_FLOAT32, TW_ROW_MAJOR, NULL};
  const tw_options narrow = {.dtype = TW_FLOAT32, .select = &(tw_slice){TW_SLICE_RANGE, 0, 4, 3}, .n_select = 1};
  OK(tw_add_tensor(client, TW_NAME("a"), &column, NULL, NULL));
  OK(tw_take_tensor(client, TW_NAME("a"), &into, &narrow, NULL));
  CHECK(out[0] == 31 && out[1] == 1);
}

static void reservations_and_views(void) {
  tw_reservation reservation;
  tw_tensor view;
  tw_store_stats stats;
  void *room;
  const void *data;
  bool existed;
  OK(tw_reserve_tensor(client, TW_NAME("a"), DIMS(4, 6), TW_FLOAT64, TW_ROW_MAJOR, NULL, &reservation, &room));
  memcpy(room, grid, sizeof grid);
  OK(tw_commit(reservation, NULL));
  FAILS(tw_commit(reservation, NULL), TW_INVALID_ARGUMENT, "already");
  tw_free(reservation);
  OK(tw_view_tensor(client, TW_NAME("a"), NULL, &view));
  OK(tw_delete(client, TW_NAME("a"), &existed));
  OK(tw_tensor_borrow_data(view, &data));
  CHECK(existed && !memcmp(data, grid, sizeof grid));
  tw_free(view);
  OK(tw_reserve_tensor(client, TW_NAME("b"), DIMS(1000), TW_INT8, TW_ROW_MAJOR, NULL, &reservation, &room));
  tw_free(reservation);
  OK(tw_stats(client, &stats));
  CHECK(stats.entries == 0 && stats.used_bytes == 0);
}

static void bad_input(void) {
  const tw_array *good = DOUBLES(grid, 24);
  tw_client other;
  tw_attributes attributes;
  OK(tw_add_tensor(client, TW_NAME("kept"), good, NULL, NULL));
#define REFUSED(call, message) FAILS(call, TW_INVALID_ARGUMENT, message)
#define BAD_ARRAY(message, ...) REFUSED(tw_add_tensor(client, TW_NAME("kept"), &(tw_array){__VA_ARGS__, NULL}, NULL, NULL), message)
  BAD_ARRAY("overflows", grid, DIMS(1ull << 40, 1ull << 40), TW_FLOAT64, TW_ROW_MAJOR);
  BAD_ARRAY("negative", grid, DIMS((size_t)-1), TW_FLOAT64, TW_ROW_MAJOR);
  BAD_ARRAY("dtype 99", grid, DIMS(1), 99, TW_ROW_MAJOR);
  BAD_ARRAY("layout 0", grid, DIMS(1), TW_FLOAT64, 0);
  BAD_ARRAY("NULL", NULL, DIMS(1), TW_FLOAT64, TW_ROW_MAJOR);
  BAD_ARRAY("dims is NULL", grid, NULL, 1, TW_FLOAT64, TW_ROW_MAJOR);
  BAD_ARRAY("limit of 32", grid, NULL, 33, TW_FLOAT64, TW_ROW_MAJOR);
  REFUSED(tw_add_tensor(client, TW_NAME("kept"), NULL, NULL, NULL), "NULL");
  REFUSED(tw_add_tensor(client, NULL, 4, good, NULL, NULL), "NULL");
  REFUSED(tw_add_tensor(client, "a", (size_t)-1, good, NULL, NULL), "limit of 1024");
  REFUSED(tw_add_tensor(client, TW_NAME("\xff"), good, NULL, NULL), "UTF-8");
  REFUSED(tw_add_tensor(client, TW_NAME("kept"), good, &(tw_options){.condition = 9}, NULL), "condition 9");
  REFUSED(tw_read_tensor(client, TW_NAME("kept"), TW_TAKE, NULL, NULL), "NULL");
  REFUSED(tw_read_tensor(client, TW_NAME("kept"), 9, NULL, &other), "access 9");
  REFUSED(tw_take_tensor(client, TW_NAME("kept"), good, &(tw_options){.attributes = client}, NULL), "not a dataset");
  REFUSED(tw_connect(&(tw_config){.transport = "pigeon"}, &other), "pigeon");
  REFUSED(tw_connect(NULL, NULL), "NULL");
  FAILS(tw_connect(&(tw_config){.token = "wrong"}, &other), TW_UNAUTHENTICATED, "token");
  OK(tw_attributes_new(&attributes));
  REFUSED(tw_stats(attributes, NULL), "not a client");
  tw_free(attributes);
  OK(tw_connect(NULL, &other));
  tw_close(other);
  tw_close(other);
  REFUSED(tw_stats(other, NULL), "closed");
  REFUSED(tw_stats(0, NULL), "never opened");
  OK(tw_take_tensor(client, TW_NAME("kept"), good, NULL, NULL));
}

static void *provoke(void *thread) {
  char name[32];
  sprintf(name, "missing %p", thread);
  for (int turn = 0; turn < 50; turn++) FAILS(tw_describe(client, TW_NAME(name), NULL, NULL), TW_NOT_FOUND, name);
  return NULL;
}

static void threads_and_forks(void) {
  pthread_t threads[8];
  for (int thread = 0; thread < 8; thread++) CHECK(!pthread_create(&threads[thread], NULL, provoke, (char *)grid + thread));
  for (int thread = 0; thread < 8; thread++) CHECK(!pthread_join(threads[thread], NULL));
  int status;
  double out[24];
  if (!fork()) _exit(tw_add_tensor(client, TW_NAME("child"), DOUBLES(grid, 24), NULL, NULL));
  OK(tw_take_tensor(client, TW_NAME("child"), DOUBLES(out, 24), &(tw_options){.wait = 60}, NULL));
  CHECK(wait(&status) > 0 && status == 0);
}

int main(void) {
  tw_carrier carrier;
  for (int n = 0; n < 24; n++) grid[n / 6][n % 6] = 10 * (n / 6) + n % 6;
  OK(tw_connect(NULL, &client));
  OK(tw_get_carrier(client, &carrier));
  CHECK((carrier == TW_CARRIER_LOCAL) == !strcmp(getenv("TENSORWELL_TRANSPORT"), "local"));
  verbs();
  strides_selections_and_casts();
  reservations_and_views();
  bad_input();
  threads_and_forks();
  tw_close(client);
}
