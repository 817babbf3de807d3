// Run with SSKEYIN=a,b and SSKEYOUT=a.
#include <c_client.h>
#include <c_configoptions.h>
#include <c_dataset.h>
#include <c_logcontext.h>
#include <c_logger.h>
#include <string.h>

#define CHECK(condition) \
  ((condition) ? (void)0 : (fprintf(stderr, "line %d: %s (%s)\n", __LINE__, #condition, SRGetLastError()), exit(1)))
#define OK(call) CHECK((call) == SRNoError)
#define FAILS(call, code, message) CHECK((call) == (code) && strstr(SRGetLastError(), message))
#define N(text) text, strlen(text)

enum { I = 2, J = 3, K = 700, COUNT = I * J * K };
static const size_t DIMS[] = {I, J, K}, FLAT[] = {COUNT};
static void *client;

static int32_t *element(void *data, SRMemoryLayout layout, int i, int j, int k) {
  switch (layout) {
    case SRMemLayoutNested: return &((int32_t ***)data)[i][j][k];
    case SRMemLayoutFortranNested: return &((int32_t ***)data)[k][j][i];
    case SRMemLayoutContiguous: return (int32_t *)data + (i * J + j) * K + k;
    default: return (int32_t *)data + (k * J + j) * I + i;
  }
}

// Zeroed memory in a layout, whose rows are not in order.
static void *memory(SRMemoryLayout layout) {
  static int32_t values[COUNT], *rows[J * K], **planes[K];
  const int outer = layout == SRMemLayoutNested ? I : K, inner = COUNT / J / outer;
  memset(values, 0, sizeof values);
  for (int row = 0; row < outer * J; row++) rows[row] = values + COUNT - (row + 1) * inner;
  for (int plane = 0; plane < outer; plane++) planes[plane] = rows + plane * J;
  return layout == SRMemLayoutNested || layout == SRMemLayoutFortranNested ? (void *)planes : values;
}

static void *visit(void *data, SRMemoryLayout layout, bool fill) {
  for (int at = 0; at < COUNT; at++) {
    int32_t *place = element(data, layout, at / (J * K), at / K % J, at % K);
    if (fill) *place = at;
    CHECK(*place == at);
  }
  return data;
}

static void every_layout_reads_every_other(SRMemoryLayout from, SRMemoryLayout to) {
  void *data = visit(memory(from), from, true), *dataset;
  size_t *dims, rank;
  SRTensorType type;
  OK(put_tensor(client, N("t"), data, DIMS, 3, SRTensorTypeInt32, from));
  OK(CDataSet(N("d"), &dataset));
  OK(add_tensor(dataset, "tensor", 1, data, DIMS, 3, SRTensorTypeInt32, from));
  OK(put_dataset(client, dataset));
  OK(DeallocateDataSet(&dataset));
  OK(get_dataset(client, N("d"), &dataset));

  const bool flat = to == SRMemLayoutContiguous;
  OK(unpack_tensor(client, N("t"), data = memory(to), flat ? FLAT : DIMS, flat ? 1 : 3, SRTensorTypeInt32, to));
  visit(data, to, false);
  OK(unpack_dataset_tensor(dataset, N("t"), data = memory(to), DIMS, 3, SRTensorTypeInt32, to));
  visit(data, to, false);
  OK(get_tensor(client, N("{d}.t"), &data, &dims, &rank, &type, to));
  visit(data, to, false);
  CHECK(rank == 3 && !memcmp(dims, DIMS, sizeof DIMS) && type == SRTensorTypeInt32);
  OK(get_dataset_tensor(dataset, N("t"), &data, &dims, &rank, &type, to));
  visit(data, to, false);
  OK(DeallocateDataSet(&dataset));
}

static void mistakes(void) {
  double one = 7;
  void *dataset, *stale;
  FAILS(unpack_tensor(client, N("t"), &one, (size_t[]){1}, 1, SRTensorTypeDouble, 2), SRRuntimeError, "int32 (2, 3, 700)");
  CHECK(one == 7);
  FAILS(put_tensor(client, N("t"), &one, FLAT, 1, 99, 2), SRTypeError, "99");
  FAILS(put_tensor(client, N("t"), NULL, FLAT, 1, 1, 2), SRParameterError, "NULL");
  FAILS(get_dataset(client, N("none"), &dataset), SRKeyError, "a.{none}");
  FAILS(set_model(client, N("m"), N("x"), N("TF"), N("CPU"), 0, 0, 0, N(""), 0, 0, 0, 0, 0, 0), SRRuntimeError, "ONNX");
  FAILS(set_data_source(client, N("c")), SRRuntimeError, "SSKEYIN");
  OK(CDataSet(N("d"), &dataset));
  FAILS(put_dataset(dataset, dataset), SRParameterError, "another kind");
  stale = dataset;
  OK(DeallocateDataSet(&dataset));
  FAILS(put_dataset(client, stale), SRParameterError, "freed");
}

static void metadata_and_lists(void) {
  void *dataset, **found, *values;
  size_t count, *lengths;
  char **strings;
  bool is;
  SRMetaDataType type;
  OK(CDataSet(N("e"), &dataset));
  for (uint64_t value = 1; value <= 3; value++) OK(add_meta_scalar(dataset, N("n"), &value, SRMetadataTypeUint64));
  FAILS(add_meta_string(dataset, N("n"), N("x")), SRRuntimeError, "uint64, not string");
  OK(add_meta_string(dataset, N("s"), N("text")));
  OK(put_dataset(client, dataset));
  OK(append_to_list(client, N("l"), dataset));
  OK(DeallocateDataSet(&dataset));
  OK(poll_list_length(client, N("l"), 1, 10, 100, &is));
  CHECK(is);
  OK(get_datasets_from_list(client, N("l"), &found, &count));
  CHECK(count == 1);
  OK(get_meta_scalars(found[0], N("n"), &count, &type, &values));
  CHECK(count == 3 && type == SRMetadataTypeUint64 && ((uint64_t *)values)[2] == 3);
  OK(get_meta_strings(found[0], N("s"), &strings, &count, &lengths));
  CHECK(count == 1 && lengths[0] == 4 && !strcmp(strings[0], "text"));
  log_warning(found[0], LLQuiet, N("from a dataset"));
  OK(DeallocateDataSet(&found[0]));
  free(found);
  OK(set_data_source(client, N("b")));
  OK(poll_dataset(client, N("e"), 1, 2, &is));
  CHECK(!is);
}

int main(void) {
  void *options;
  OK(create_configoptions_from_environment(N(""), &options));
  OK(CreateClient(options, N("c"), &client));
  for (int pair = 0; pair < 16; pair++) every_layout_reads_every_other(1 + pair / 4, 1 + pair % 4);
  mistakes();
  metadata_and_lists();
  OK(DeleteCClient(&client));
  CHECK(!client);
  return 0;
}
