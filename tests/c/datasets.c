#include "check.h"

static tw_client client;

static void building_and_reading(void) {
  enum { COUNT = 30000 };
  static double field[COUNT], out[COUNT];
  int32_t cells[] = {5, 6, 7};
  const tw_array ragged = {cells, DIMS(3), TW_INT32, TW_ROW_MAJOR, NULL};
  tw_dataset dataset;
  bool exists;
  uint64_t version, found_version;
  field[COUNT - 1] = 7;
  OK(tw_dataset_new(client, NULL, &dataset));
  OK(tw_dataset_add_tensor(dataset, TW_NAME("u"), field, DIMS(3, COUNT / 3), TW_FLOAT64, TW_ROW_MAJOR));
  FAILS(tw_dataset_add_tensor(dataset, TW_NAME("u"), field, DIMS(1), TW_FLOAT64, TW_ROW_MAJOR), TW_INVALID_ARGUMENT, "already has");
  FAILS(tw_dataset_add_array(dataset, TW_NAME("cells"), &ragged, 0, &(tw_row_offsets){(int64_t[]){0, 2}, 2}, 1), TW_INVALID_ARGUMENT, "end at 2");
  OK(tw_dataset_add_array(dataset, TW_NAME("cells"), &ragged, TW_INT8, &(tw_row_offsets){(int64_t[]){0, 1, 3}, 3}, 1));
  OK(tw_dataset_add_tensor(dataset, TW_NAME("v"), field, DIMS(COUNT), TW_FLOAT64, TW_ROW_MAJOR));
  OK(tw_set_attribute_f64(dataset, TW_NAME("time"), 0.5));
  field[COUNT - 1] = cells[2] = -1;
  OK(tw_exists(client, TW_NAME("d"), NULL, &exists));
  CHECK(!exists);
  OK(tw_add_dataset(client, TW_NAME("d"), dataset, NULL, &version));
  FAILS(tw_add_dataset(client, TW_NAME("d"), dataset, NULL, NULL), TW_INVALID_ARGUMENT, "already");
  tw_free(dataset);

  const tw_access accesses[] = {TW_DESCRIBE, TW_GET, TW_VIEW, TW_TAKE};
  for (int turn = 0; turn < 4; turn++) {
    tw_tensor u, first;
    tw_text name;
    tw_info info;
    tw_row_offsets rows;
    const void *data;
    size_t count;
    double time;
    const tw_options picked = {.tensors = (tw_text[]){TEXT("cells"), TEXT("u")}, .n_tensors = 2};
    OK(tw_read_dataset(client, TW_NAME("d"), accesses[turn], &picked, &dataset));
    OK(tw_dataset_tensor_count(dataset, &count));
    OK(tw_dataset_version(dataset, &found_version));
    OK(tw_get_attribute_f64(dataset, TW_NAME("time"), &time));
    OK(tw_dataset_tensor(dataset, TW_NAME("u"), &u));
    OK(tw_dataset_tensor_at(dataset, 0, &first));
    FAILS(tw_dataset_tensor(dataset, TW_NAME("v"), &u), TW_NOT_FOUND, "\"v\"");
    FAILS(tw_dataset_tensor_at(dataset, 2, &u), TW_NOT_FOUND, "2 tensors");
    FAILS(tw_set_attribute_f64(dataset, TW_NAME("time"), 1), TW_INVALID_ARGUMENT, "cannot be changed");
    tw_free(dataset);
    OK(tw_tensor_name(first, &name));
    OK(tw_tensor_describe(first, &info));
    CHECK(count == 2 && found_version == version && time == 0.5 && is(name, "cells"));
    CHECK(info.dtype == TW_INT8 && info.ragged_levels == 1);
    if (accesses[turn] == TW_DESCRIBE) {
      FAILS(tw_tensor_borrow_data(u, &data), TW_INVALID_ARGUMENT, "no data");
    } else {
      OK(tw_tensor_borrow_data(first, &data));
      OK(tw_tensor_borrow_row_offsets(first, 0, &rows));
      OK(tw_tensor_copy_data(u, DOUBLES(out, 3, COUNT / 3), NULL));
      CHECK(((const int8_t *)data)[2] == 7 && rows.count == 3 && rows.offsets[1] == 1 && out[COUNT - 1] == 7);
    }
    tw_free(u);
    tw_free(first);
  }
}

#define ROUND_TRIP(suffix, type, value)                                                 \
  do {                                                                                  \
    type one, list[2];                                                                  \
    size_t count;                                                                       \
    OK(tw_set_attribute_##suffix(sent, TW_NAME(#suffix), value));                       \
    OK(tw_set_attribute_##suffix##_list(sent, TW_NAME(#suffix "s"), (type[]){0, value}, 2)); \
    OK(tw_add_tensor(client, TW_NAME("a"), scalar, &(tw_options){.attributes = sent}, NULL)); \
    OK(tw_take_tensor(client, TW_NAME("a"), scalar, &(tw_options){.attributes = found}, NULL)); \
    OK(tw_get_attribute_##suffix(found, TW_NAME(#suffix), &one));                       \
    OK(tw_get_attribute_##suffix##_list(found, TW_NAME(#suffix "s"), 2, list, &count)); \
    CHECK(one == value && list[1] == value && count == 2);                              \
  } while (0)

static void attributes(void) {
  double value = 1;
  const tw_array *scalar = &(tw_array){&value, NULL, 0, TW_FLOAT64, TW_ROW_MAJOR, NULL};
  tw_attributes sent, found;
  OK(tw_attributes_new(&sent));
  OK(tw_attributes_new(&found));
  OK(tw_set_attribute_string_list(sent, TW_NAME("words"), (tw_text[]){TEXT(""), TEXT("grüß")}, 2));
  OK(tw_set_attribute_bytes(sent, TW_NAME("blob"), TEXT("\xff")));
  OK(tw_set_attribute_dtype(sent, TW_NAME("kind"), TW_BFLOAT16));
  ROUND_TRIP(bool, bool, true);
  ROUND_TRIP(i32, int32_t, INT32_MIN);
  ROUND_TRIP(i64, int64_t, INT64_MIN);
  ROUND_TRIP(u32, uint32_t, UINT32_MAX);
  ROUND_TRIP(u64, uint64_t, UINT64_MAX);
  ROUND_TRIP(f32, float, 0.1f);
  ROUND_TRIP(f64, double, 0.1);

  tw_text texts[2];
  tw_dtype dtype;
  tw_attribute_type type;
  size_t count;
  bool is_list;
  OK(tw_get_attribute_string_list(found, TW_NAME("words"), 2, texts, NULL));
  OK(tw_get_attribute_bytes(found, TW_NAME("blob"), &texts[0]));
  OK(tw_get_attribute_dtype(found, TW_NAME("kind"), &dtype));
  OK(tw_describe_attribute(found, TW_NAME("words"), &type, &count, &is_list));
  CHECK(is(texts[0], "\xff") && is(texts[1], "grüß") && dtype == TW_BFLOAT16);
  CHECK(type == TW_ATTRIBUTE_STRING && count == 2 && is_list);
  OK(tw_attribute_count(found, &count));
  OK(tw_attribute_name_at(found, 2, texts));
  CHECK(count == 17 && is(texts[0], "kind"));
  FAILS(tw_get_attribute_f64(found, TW_NAME("f32"), &value), TW_MISMATCH, "is float32, not float64");
  FAILS(tw_get_attribute_f64(found, TW_NAME("f64s"), &value), TW_MISMATCH, "is a list of float64, not float64");
  FAILS(tw_get_attribute_f64_list(found, TW_NAME("f64s"), 1, &value, NULL), TW_MISMATCH, "2 values");
  FAILS(tw_get_attribute_f64(found, TW_NAME("none"), &value), TW_NOT_FOUND, "none");
  FAILS(tw_set_attribute_string(sent, TW_NAME("a"), TEXT("\xff")), TW_INVALID_ARGUMENT, "UTF-8");
  FAILS(tw_set_attribute_dtype(sent, TW_NAME("a"), 99), TW_INVALID_ARGUMENT, "dtype 99");
  CHECK(value == 1);
  tw_free(sent);
  tw_free(found);
}

static void batches_and_namespaces(void) {
  double rows[3][2] = {{1, 2}, {3, 4}, {5, 6}}, stack[2][2];
  const tw_text names[] = {TEXT("a"), TEXT(""), TEXT("b")}, wanted[] = {TEXT("b"), TEXT("none"), TEXT("/env1/a")};
  const tw_array arrays[] = {*DOUBLES(rows[0], 2), *DOUBLES(rows[1], 2), *DOUBLES(rows[2], 2)};
  tw_outcome added[3], found[3];
  tw_client member;
  bool existed[3];
  OK(tw_with_prefix(client, TW_NAME("env1"), &member));
  OK(tw_add_many(member, names, arrays, 3, NULL, added));
  CHECK(added[0].result == TW_OK && added[1].result == TW_INVALID_ARGUMENT && strstr(tw_last_error(), "empty"));
  OK(tw_read_many(member, wanted, 3, TW_GET, NULL, found));
  CHECK(found[0].version == added[2].version && found[1].result == TW_NOT_FOUND && found[2].version == added[0].version);
  for (int item = 0; item < 3; item++) tw_free(found[item].dataset);
  OK(tw_get_stacked(member, (tw_text[]){TEXT("b"), TEXT("a")}, 2, -1, DOUBLES(stack, 2, 2), NULL));
  CHECK(stack[0][0] == 5 && stack[0][1] == 1 && stack[1][0] == 6);
  OK(tw_delete_many(member, wanted, 3, existed));
  CHECK(existed[0] && !existed[1] && existed[2]);
  tw_close(member);
}

static void lists(void) {
  uint64_t length;
  size_t count;
  tw_name_list list;
  tw_text item;
  OK(tw_append(client, TW_NAME("l"), (tw_text[]){TEXT("a"), TEXT("bc")}, 2, &length));
  FAILS(tw_get_list(client, TW_NAME("l"), 3, NULL, &list, &count), TW_NOT_FOUND, "has 2 items");
  OK(tw_get_list(client, TW_NAME("l"), 2, NULL, &list, &count));
  OK(tw_name_at(list, 1, &item));
  CHECK(length == 2 && count == 2 && is(item, "bc"));
  tw_free(list);
  OK(tw_delete(client, TW_NAME("l"), NULL));
}

int main(void) {
  OK(tw_connect(NULL, &client));
  building_and_reading();
  attributes();
  lists();
  batches_and_namespaces();
  tw_close(client);
}
