#include <pthread.h>

#include "check.h"

static tw_client client;
static tw_context stale;

// Scales the rows of its first input, and counts the elements of the group "extra".
static tw_result scale(tw_context context, void *runs) {
  tw_array x, extra[2];
  tw_text device, name;
  size_t count;
  double factor;
  void *data;
  ++*(int *)runs, stale = context;
  OK(tw_context_device(context, &device));
  OK(tw_context_input(context, 0, &x));
  OK(tw_context_input_count(context, &count));
  FAILS(tw_context_input(context, count, &x), TW_MISMATCH, "none at position");
  CHECK(is(device, "cuda:1") && x.dtype == TW_FLOAT32 && x.layout == TW_ROW_MAJOR);
  const tw_result found = tw_get_attribute_f64(context, TW_NAME("factor"), &factor);
  if (found != TW_OK) return found;
  if (factor < 0) return tw_fail(TW_NAME("the factor is negative"));
  OK(tw_attribute_name_at(context, 0, &name));
  CHECK(is(name, "factor") && x.dims[1] == 2);
  OK(tw_context_input_group(context, TW_NAME("extra"), 2, extra, &count));
  if (count) OK(tw_context_set_output(context, 1, &(tw_array){&(int32_t){extra[0].dims[0] + extra[1].dims[0]}, NULL, 0, TW_INT32, TW_ROW_MAJOR, NULL}));
  OK(tw_context_allocate_output(context, 0, x.dims, 2, TW_FLOAT32, TW_ROW_MAJOR, &data));
  for (size_t at = 0; at < 2 * x.dims[0]; at++) ((float *)data)[at] = factor * ((const float *)x.data)[at] + at % 2;
  return tw_set_attribute_bool(context, TW_NAME("done"), true);
}

static void *serve(void *runs) {
  const tw_worker_options options = {4, "cuda:1", .settings = {.batch = 100, .batch_axis = -1, .dtype = TW_FLOAT32}};
  OK(tw_serve(client, TW_NAME("scale"), &options, scale, runs));
  return NULL;
}

int main(void) {
  static double x[2][3000], y[2][3000];
  for (int at = 0; at < 6000; at++) x[at % 2][at / 2] = at;
  pthread_t worker;
  tw_options options = {.wait = TW_NO_WAIT};
  tw_pending pending;
  uint64_t version;
  int runs = 0;
  OK(tw_connect(NULL, &client));
  FAILS(tw_call(client, TW_NAME("scale"), NULL, 0, NULL, 0, &options, NULL), TW_TIMEOUT, "no worker");
  FAILS(tw_serve(client, TW_NAME("scale"), NULL, NULL, NULL), TW_INVALID_ARGUMENT, "NULL");
  CHECK(!pthread_create(&worker, NULL, serve, &runs));
  FAILS(tw_call(client, TW_NAME("scale"), DOUBLES(x, 2, 1), 1, NULL, 0, NULL, NULL), TW_WORKER_FAILED, "no attribute");

  options = (tw_options){.pin = 4};
  OK(tw_attributes_new(&options.attributes));
  OK(tw_set_attribute_f64(options.attributes, TW_NAME("factor"), -1));
  FAILS(tw_call(client, TW_NAME("scale"), DOUBLES(x, 2, 1), 1, NULL, 0, &options, NULL), TW_WORKER_FAILED, "negative");
  OK(tw_set_attribute_f64(options.attributes, TW_NAME("factor"), 2));
  OK(tw_submit(client, TW_NAME("scale"), DOUBLES(x, 2, 3000), 1, &options, &pending));
  OK(tw_wait(pending, DOUBLES(y, 2, 3000), 1, &version));
  CHECK(version == 4 && y[0][2999] == 2 * x[0][2999] && y[1][7] == 2 * x[1][7] + 1);
  FAILS(tw_wait(pending, NULL, 0, NULL), TW_INVALID_ARGUMENT, "closed");

  OK(tw_add_tensor(client, TW_NAME("x"), DOUBLES(x, 2, 3), NULL, NULL));
  OK(tw_submit_stored(client, TW_NAME("scale"), &TEXT("x"), 1, &TEXT("x"), 1, &options, &pending));
  OK(tw_wait(pending, NULL, 0, NULL));
  OK(tw_take_tensor(client, TW_NAME("x"), DOUBLES(y, 2, 3), NULL, NULL));
  CHECK(y[0][2] == 2 * x[0][2] && y[0][3] == 2 * x[0][3] + 1);
  tw_free(options.attributes);

  tw_dataset inputs, outputs;
  tw_tensor tensor;
  const void *data;
  bool done;
  OK(tw_dataset_new(client, NULL, &inputs));
  OK(tw_dataset_add_tensor(inputs, TW_NAME("x"), x, DIMS(2, 1), TW_FLOAT64, TW_ROW_MAJOR));
  OK(tw_dataset_add_tensor(inputs, TW_NAME("extra/a"), x, DIMS(5), TW_FLOAT64, TW_ROW_MAJOR));
  OK(tw_dataset_add_tensor(inputs, TW_NAME("extra/b"), x, DIMS(3000), TW_FLOAT64, TW_ROW_MAJOR));
  OK(tw_set_attribute_f64(inputs, TW_NAME("factor"), 1));
  OK(tw_submit_dataset(client, TW_NAME("scale"), inputs, NULL, &pending));
  OK(tw_wait_dataset(pending, &outputs));
  OK(tw_get_attribute_bool(outputs, TW_NAME("done"), &done));
  OK(tw_dataset_tensor_at(outputs, 1, &tensor));
  OK(tw_tensor_borrow_data(tensor, &data));
  CHECK(done && *(const int32_t *)data == 3005);
  tw_free(tensor), tw_free(inputs), tw_free(outputs);

  tw_function_info info;
  OK(tw_describe_function(client, TW_NAME("scale"), &info));
  OK(tw_stop_workers(client, TW_NAME("scale")));
  CHECK(!pthread_join(worker, NULL) && runs == 5 && info.version == 4 && info.answered == 3);
  FAILS(tw_context_input_count(stale, NULL), TW_INVALID_ARGUMENT, "closed");

  uint64_t found;
  OK(tw_add_model(client, TW_NAME("m"), "bytes", 5, &(tw_function_settings){.batch = 2}, NULL, &version));
  OK(tw_model_version(client, TW_NAME("m"), NULL, &found));
  OK(tw_get_model(client, TW_NAME("m"), NULL, &tensor));
  OK(tw_tensor_borrow_data(tensor, &data));
  OK(tw_delete_model(client, TW_NAME("m"), &done));
  CHECK(done && found == version && !memcmp(data, "bytes", 5));
  tw_free(tensor), tw_close(client);
}
