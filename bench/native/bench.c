// The C side of the benchmarks; see src/main.rs for the arguments and the output.
#define _POSIX_C_SOURCE 200809L
#include <c_client.h>
#include <hiredis/hiredis.h>
#include <stdio.h>
#include <stdlib.h>
#include <tensorwell.h>
#include <time.h>

enum { BATCH = 1000 };

static size_t bytes, count;
static bool paused;
static double *values, *buffer;
static tw_client client;
static redisContext *redis;
static char batch_names[BATCH][8];
static tw_text names[BATCH];
static tw_array arrays[BATCH];
static tw_outcome outcomes[BATCH];

static void require(bool condition, const char *what) {
  if (!condition) {
    fprintf(stderr, "%s failed: %s\n", what, tw_last_error());
    exit(1);
  }
}

static double now_us(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e6 + now.tv_nsec / 1e3;
}

static void measure(const char *name, void (*call)(void)) {
  double *times = malloc(count * sizeof *times);
  for (size_t turn = 0; turn < count; turn++) {
    if (paused) nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
    const double started = now_us();
    call();
    times[turn] = now_us() - started;
  }
  printf("%s", name);
  for (size_t turn = 0; turn < count; turn++) printf(" %.3f", times[turn]);
  printf("\n");
  free(times);
}

static tw_array vector(double *data) {
  static size_t length;
  length = bytes / sizeof *data;
  return (tw_array){data, &length, 1, TW_FLOAT64, TW_ROW_MAJOR, NULL};
}

static void add(void) { require(!tw_add_tensor(client, TW_NAME("x0"), &arrays[0], NULL, NULL), "add"); }

static void get(void) {
  const tw_array into = vector(buffer);
  require(!tw_get_tensor(client, TW_NAME("x0"), &into, NULL, NULL), "get");
}

static void view(void) {
  tw_tensor tensor;
  require(!tw_view_tensor(client, TW_NAME("x0"), NULL, &tensor), "view");
  tw_free(tensor);
}

static void call_function(void) {
  const tw_array into = vector(buffer);
  require(!tw_call(client, TW_NAME("f"), &arrays[0], 1, &into, 1, NULL, NULL), "call");
}

static void add_batch(void) { require(!tw_add_many(client, names, arrays, BATCH, NULL, outcomes), "add"); }

static void get_batch(void) {
  const size_t dims[] = {BATCH, bytes / sizeof *buffer};
  const tw_array into = {buffer, dims, 2, TW_FLOAT64, TW_ROW_MAJOR, NULL};
  require(!tw_get_stacked(client, names, BATCH, 0, &into, NULL), "get");
}

static char long_name[1000];
static tw_array section;

static void add_section(void) { require(!tw_add_tensor(client, long_name, sizeof long_name, &section, NULL, NULL), "add"); }

static void get_section(void) {
  tw_array into = section;
  into.data = buffer + ((double *)section.data - values);
  require(!tw_get_tensor(client, long_name, sizeof long_name, &into, NULL, NULL), "get");
}

static void measure_section(const char *add, const char *get, size_t first, const size_t *dims, const ptrdiff_t *strides) {
  section = (tw_array){values + first, dims, 6, TW_FLOAT64, TW_COLUMN_MAJOR, strides};
  measure(add, add_section);
  measure(get, get_section);
}

// Those of src/untuned.rs.
static void measure_sections(void) {
  const size_t last = bytes / 360360;
  const ptrdiff_t packed[] = {8, 56, 616, 3080, 40040, 360360}, strided[] = {8, -56, 2 * 616, 3080, 40040, 360360};
  memset(long_name, 'n', sizeof long_name);
  measure_section("add-thin", "get-thin", 1, (size_t[]){2, 11, 5, 13, 9, last}, packed);
  measure_section("add-strided", "get-strided", 1 + 10 * 7 + 5005, (size_t[]){5, 11, 3, 13, 7, last}, strided);
  measure_section("add-whole", "get-whole", 0, (size_t[]){7, 11, 5, 13, 9, last}, packed);
  require(!tw_delete(client, long_name, sizeof long_name, NULL), "delete");
}

// As many as there are bytes.
static void add_fields(void) {
  const tw_array field = {values, (size_t[]){5}, 1, TW_FLOAT64, TW_ROW_MAJOR, NULL};
  tw_dataset dataset;
  require(!tw_dataset_new(client, NULL, &dataset), "starting a dataset");
  for (size_t index = 0; index < bytes; index++) {
    char name[24];
    require(!tw_dataset_add_array(dataset, name, sprintf(name, "f%zu", index), &field, 0, NULL, 0), "adding a field");
  }
  require(!tw_add_dataset(client, TW_NAME("x"), dataset, NULL, NULL), "add");
  tw_free(dataset);
}

static void get_fields(void) {
  tw_dataset dataset;
  size_t found;
  require(!tw_read_dataset(client, TW_NAME("x"), TW_GET, NULL, &dataset), "get");
  require(!tw_dataset_tensor_count(dataset, &found) && found == bytes, "counting");
  tw_free(dataset);
}

static void *compatible;

static void put(void) {
  require(!put_tensor(compatible, TW_NAME("x0"), values, arrays->dims, 1, SRTensorTypeDouble, SRMemLayoutContiguous), "put");
}

static void unpack(void) {
  require(!unpack_tensor(compatible, TW_NAME("x0"), buffer, arrays->dims, 1, SRTensorTypeDouble, SRMemLayoutContiguous), "unpack");
}

static size_t pipelined = 1;

static void redis_exchange(bool set) {
  for (size_t item = 0; item < pipelined; item++) {
    const char *words[] = {set ? "SET" : "GET", names[item].data, (char *)values};
    redisAppendCommandArgv(redis, set ? 3 : 2, words, (size_t[]){3, names[item].length, bytes});
  }
  for (size_t item = 0; item < pipelined; item++) {
    redisReply *reply;
    require(redisGetReply(redis, (void **)&reply) == REDIS_OK && (set || reply->len == bytes), "Redis");
    if (!set) memcpy((char *)buffer + item * bytes, reply->str, bytes);
    freeReplyObject(reply);
  }
}

static void redis_set(void) { redis_exchange(true); }
static void redis_get(void) { redis_exchange(false); }

int main(int argc, char **argv) {
  require(argc >= 4, "reading the arguments");
  bytes = strtoull(argv[2], NULL, 10), count = strtoull(argv[3], NULL, 10);
  paused = strstr(argv[1], "-paused");
  pipelined = strstr(argv[1], "-batch") ? BATCH : 1;
  values = malloc(bytes), buffer = memset(malloc(bytes * pipelined), 1, bytes * pipelined);
  for (size_t index = 0; index < bytes / sizeof *values; index++) values[index] = index;
  for (int item = 0; item < BATCH; item++) {
    names[item] = (tw_text){batch_names[item], sprintf(batch_names[item], "x%d", item)};
    arrays[item] = vector(values);
  }

  if (strstr(argv[1], "smartredis")) {
    require(!SimpleCreateClient(TW_NAME("bench"), &compatible), "connecting");
    measure("add", put);
    measure("get", unpack);
    require(!delete_tensor(compatible, TW_NAME("x0")), "delete");
  } else if (strstr(argv[1], "redis")) {
    redis = redisConnect("127.0.0.1", atoi(argv[4]));
    require(redis && !redis->err, "connecting to Redis");
    // Keeps its buffer between large replies.
    redis->reader->maxbuf = 0;
    measure("add", redis_set);
    measure("get", redis_get);
    freeReplyObject(redisCommand(redis, "FLUSHALL"));
  } else if (strstr(argv[1], "-sections")) {
    require(!tw_connect(NULL, &client), "connecting");
    measure_sections();
  } else if (strstr(argv[1], "-fields")) {
    require(!tw_connect(NULL, &client), "connecting");
    measure("add", add_fields);
    measure("get", get_fields);
    return tw_delete(client, TW_NAME("x"), NULL);
  } else if (strstr(argv[1], "-call")) {
    require(!tw_connect(NULL, &client), "connecting");
    measure("call", call_function);
  } else {
    require(!tw_connect(NULL, &client), "connecting");
    measure("add", pipelined > 1 ? add_batch : add);
    measure("get", pipelined > 1 ? get_batch : get);
    if (pipelined == 1) measure("view", view);
    require(!tw_delete_many(client, names, pipelined, NULL), "delete");
  }
  for (size_t item = 0; item < pipelined; item++) require(!memcmp((char *)buffer + item * bytes, values, bytes), "comparing");
  return 0;
}
