// The tensor handle. Its DLPack conversions are held against NumPy's in test_dlpack_in_c.py.
#include "check.h"

int main(void) {
  int32_t values[] = {1, 2, 3, 4, 5, 6};
  tw_client client;
  tw_tensor tensor, found;
  tw_dataset dataset;
  tw_row_offsets rows;
  tw_text name;
  tw_info info;
  const void *data;
  int64_t step;
  OK(tw_connect(NULL, &client));
  OK(tw_tensor_new(&tensor));
  OK(tw_tensor_set_name(tensor, TW_NAME("t")));
  OK(tw_tensor_set_dtype(tensor, TW_INT32));
  OK(tw_tensor_set_shape(tensor, DIMS(2, 3)));
  OK(tw_tensor_set_layout(tensor, TW_COLUMN_MAJOR));
  FAILS(tw_add_tensor_handle(client, tensor, NULL, NULL), TW_INVALID_ARGUMENT, "no data");
  FAILS(tw_tensor_set_data_borrowed(tensor, values, 20), TW_INVALID_ARGUMENT, "24 bytes but the payload has 20");
  FAILS(tw_tensor_set_data_copied(tensor, NULL, 24), TW_INVALID_ARGUMENT, "NULL");

  OK(tw_tensor_set_data_borrowed(tensor, values, sizeof values));
  OK(tw_tensor_borrow_data(tensor, &data));
  CHECK(data == values);
  FAILS(tw_tensor_set_shape(tensor, DIMS(200, 3)), TW_INVALID_ARGUMENT, "clear_data");
  OK(tw_tensor_set_data_copied(tensor, values, sizeof values));
  values[1] = -1;
  OK(tw_tensor_set_layout(tensor, TW_ROW_MAJOR));
  OK(tw_tensor_set_row_offsets_copied(tensor, &(tw_row_offsets){(int64_t[]){0, 0, 2}, 3}, 1));
  OK(tw_set_attribute_i64(tensor, TW_NAME("step"), 9));
  OK(tw_add_tensor_handle(client, tensor, NULL, NULL));

  // Attributes that cannot be replaced are refused before anything is taken.
  tw_dataset described;
  OK(tw_read_dataset(client, TW_NAME("t"), TW_DESCRIBE, NULL, &described));
  FAILS(tw_read_tensor(client, TW_NAME("t"), TW_TAKE, &(tw_options){.attributes = described}, &found), TW_INVALID_ARGUMENT,
        "cannot be changed");
  tw_free(described);
  OK(tw_read_tensor(client, TW_NAME("t"), TW_TAKE, NULL, &found));
  OK(tw_tensor_name(found, &name));
  OK(tw_tensor_describe(found, &info));
  OK(tw_tensor_borrow_data(found, &data));
  OK(tw_tensor_borrow_row_offsets(found, 0, &rows));
  OK(tw_get_attribute_i64(found, TW_NAME("step"), &step));
  CHECK(is(name, "t") && info.dtype == TW_INT32 && info.layout == TW_ROW_MAJOR && info.dims[0] == 2 && info.version);
  CHECK(!memcmp(data, (int32_t[]){1, 3, 5, 2, 4, 6}, sizeof values) && rows.offsets[2] == 2 && step == 9);

  OK(tw_dataset_new(client, NULL, &dataset));
  OK(tw_dataset_add_tensor_handle(dataset, found));
  FAILS(tw_dataset_add_tensor_handle(dataset, tensor), TW_INVALID_ARGUMENT, "already has");
  OK(tw_tensor_clear_data(tensor));
  OK(tw_tensor_set_shape(tensor, DIMS(200, 3)));
  tw_free(dataset);
  tw_free(found);
  tw_free(tensor);
  tw_close(client);
}
