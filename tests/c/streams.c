#include "check.h"

static tw_client client;
static double grid[4][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {9, 10, 11}};
static const size_t shape[] = {5, 3};

static void write_steps(void) {
  const tw_text groups[] = {TEXT("steps"), TEXT("batches")};
  for (int rank = 0; rank < 2; rank++) {
    tw_writer out;
    const tw_writer_options options = {rank, 2, "m", .settings = {.groups = groups, .n_groups = 2, .members = 1}};
    OK(tw_open_writer(client, TW_NAME("flow"), &options, &out));
    for (uint64_t turn = 0, index; turn < 3; turn++) {
      const size_t offset[] = {2 * rank, 0};
      void *room;
      FAILS(tw_writer_add_block(out, TW_NAME("u"), DOUBLES(grid, 2, 3), (size_t[]){4, 0}, shape, 0), TW_INVALID_ARGUMENT, "not within");
      FAILS(tw_writer_add_block(out, TW_NAME("u"), DOUBLES(grid, 2, 3), NULL, shape, 0), TW_INVALID_ARGUMENT, "NULL");
      OK(tw_writer_add_block(out, TW_NAME("u"), DOUBLES(grid[2 * rank], 2, 3), offset, shape, 0));
      OK(tw_writer_add_tensor(out, TW_NAME("own"), DOUBLES(grid[rank], 1)));
      OK(tw_writer_reserve(out, TW_NAME("p"), DIMS(5000), TW_UINT8, TW_ROW_MAJOR, (size_t[]){5000 * rank}, (size_t[]){10000}, &room));
      memset(room, 10 * turn + rank, 5000);
      OK(tw_set_attribute_f64(out, TW_NAME("time"), turn / 2.0));
      OK(tw_writer_send(out, &index));
      CHECK(index == turn);
    }
    OK(tw_writer_close(out));
    OK(tw_writer_close(out));
    FAILS(tw_writer_send(out, NULL), TW_INVALID_ARGUMENT, "closed");
  }
}

static void read_steps(void) {
  tw_reader reader;
  tw_step step;
  uint64_t turn = 0;
  OK(tw_open_reader(client, TW_NAME("flow"), &(tw_reader_options){.group = "steps"}, &reader));
  for (; OK(tw_reader_next(reader, 0, &step)), step; tw_free(step), turn++) {
    tw_step_info info;
    tw_text name;
    double u[5][3], own[2], time;
    uint8_t p[10000];
    OK(tw_step_describe(step, &info));
    OK(tw_name_at(step, 1, &name));
    OK(tw_get_attribute_f64(step, TW_NAME("time"), &time));
    CHECK(info.index == turn && info.row == -1 && info.n_tensors == 3 && is(info.member, "m") && is(name, "own") && time == turn / 2.0);
    FAILS(tw_get_tensor(step, TW_NAME("u"), DOUBLES(u, 5, 3), NULL, NULL), TW_MISMATCH, "hole");
    OK(tw_get_tensor(step, TW_NAME("u"), DOUBLES(u, 5, 3), &(tw_options){.fill = &(int32_t){-1}, .fill_dtype = TW_INT32}, NULL));
    OK(tw_get_tensor(step, TW_NAME("own"), DOUBLES(own, 2), &(tw_options){.join = true}, NULL));
    OK(tw_get_tensor(step, TW_NAME("p"), &(tw_array){p, DIMS(10000), TW_UINT8, TW_ROW_MAJOR, NULL}, NULL, NULL));
    CHECK(!memcmp(u, grid, sizeof grid) && u[4][2] == -1 && own[1] == 3 && p[4999] == 10 * turn && p[5000] == 10 * turn + 1);

    tw_dataset blocks;
    tw_tensor block;
    tw_origin origin;
    OK(tw_step_blocks(step, TW_NAME("u"), NULL, &blocks));
    OK(tw_dataset_tensor(blocks, TW_NAME("1/0"), &block));
    OK(tw_tensor_origin(block, &origin));
    CHECK(origin.rank == 1 && origin.is_block && origin.offset[0] == 2 && origin.shape[0] == 5);
    tw_free(block), tw_free(blocks);
  }
  CHECK(turn == 3);
  OK(tw_reader_close(reader));
}

static void read_batches(void) {
  tw_stream_info stream;
  OK(tw_describe_stream(client, TW_NAME("flow"), TW_NAME("batches"), &stream));
  CHECK(stream.steps == 3 && stream.lag == 3 && stream.capacity == 8 && stream.ended);
  tw_reader reader;
  tw_dataset batch;
  const tw_options batches = {.tensors = &TEXT("p"), .n_tensors = 1};
  OK(tw_open_reader(client, TW_NAME("flow"), &(tw_reader_options){"batches", .batches = &batches}, &reader));
  for (size_t size = 2; size > 0; size--) {
    tw_tensor p;
    tw_info info;
    OK(tw_reader_next_batch(reader, 2, &batch));
    OK(tw_dataset_tensor_at(batch, 0, &p));
    OK(tw_tensor_describe(p, &info));
    CHECK(info.n_dims == 2 && info.dims[0] == size && info.dims[1] == 10000);
    tw_free(p), tw_free(batch);
  }
  OK(tw_reader_next_batch(reader, 2, &batch));
  CHECK(!batch);
  tw_free(reader);
}

static void endings(void) {
  tw_writer out;
  tw_reader reader;
  tw_step step;
  tw_name_list names;
  size_t count;
  uint64_t index;
  bool existed;
  OK(tw_create_stream(client, TW_NAME("flow"), &(tw_stream_settings){"latest", .members = TW_UNTIL_FINISHED}));
  OK(tw_open_reader(client, TW_NAME("flow"), NULL, &reader));
  FAILS(tw_reader_next(reader, TW_NO_WAIT, &step), TW_TIMEOUT, "until it is finished");
  OK(tw_open_writer(client, TW_NAME("flow"), NULL, &out));
  OK(tw_writer_send(out, NULL));
  tw_free(out);
  OK(tw_reader_next(reader, 0, &step));
  tw_free(step);
  FAILS(tw_reader_next(reader, 0, &step), TW_WRITER_LOST, "without closing");
  OK(tw_open_writer(client, TW_NAME("flow"), &(tw_writer_options){.resume = true}, &out));
  OK(tw_writer_index(out, &index));
  OK(tw_writer_abandon(out, TW_NAME("diverged")));
  FAILS(tw_reader_next(reader, 0, &step), TW_WRITER_LOST, "diverged");
  OK(tw_finish_stream(client, TW_NAME("flow")));
  OK(tw_stream_names(client, TW_NAME(""), &names, &count));
  OK(tw_delete_stream(client, TW_NAME("flow"), &existed));
  CHECK(index == 1 && count == 1 && existed);
  tw_free(names), tw_free(reader);
}

int main(void) {
  OK(tw_connect(NULL, &client));
  write_steps();
  read_steps();
  read_batches();
  endings();
  tw_close(client);
}
