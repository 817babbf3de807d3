// C's part of the matrix test; see test_matrix.py for the values.
#include "check.h"

static const char *const NAMES[] = {"bool",   "int8",    "int16",    "int32",   "int64",   "uint8",     "uint16",    "uint32",
                                    "uint64", "float16", "bfloat16", "float32", "float64", "complex64", "complex128"};
static const size_t SIZES[] = {1, 1, 2, 4, 8, 1, 2, 4, 8, 2, 2, 4, 8, 8, 16};

static void fill(unsigned char *data, tw_dtype dtype, tw_layout layout) {
  const size_t size = SIZES[dtype - 1];
  for (size_t n = 0; n < 30; n++) {
    const size_t i = n / 15, j = n / 5 % 3, k = n % 5, place = layout == TW_ROW_MAJOR ? n : (k * 3 + j) * 2 + i;
    for (size_t b = 0; b < size; b++) {
      data[place * size + b] = dtype == TW_BOOL ? n % 3 == 0 : n == 0 ? 0xff : n == 1 ? 0x80u * (b + 1 == size) : n * 37 + b * 101;
    }
  }
}

int main(int argc, char **argv) {
  tw_client client;
  int checked = 0;
  OK(tw_connect(NULL, &client));
  for (tw_dtype dtype = TW_BOOL; dtype <= TW_COMPLEX128; dtype++) {
    for (tw_layout stored = TW_ROW_MAJOR; stored <= TW_COLUMN_MAJOR; stored++) {
      unsigned char expected[30 * 16], found[30 * 16];
      char name[64];
      bool exists;
      sprintf(name, "%s/%s/%s", argc > 2 ? argv[2] : "c", NAMES[dtype - 1], stored == TW_ROW_MAJOR ? "C" : "F");
      if (argc <= 2) {
        fill(expected, dtype, stored);
        OK(tw_add_tensor(client, TW_NAME(name), &(tw_array){expected, DIMS(2, 3, 5), dtype, stored, NULL}, NULL, NULL));
        continue;
      }
      OK(tw_exists(client, TW_NAME(name), NULL, &exists));
      for (tw_layout layout = TW_ROW_MAJOR; exists && layout <= TW_COLUMN_MAJOR; layout++) {
        fill(expected, dtype, layout);
        OK(tw_get_tensor(client, TW_NAME(name), &(tw_array){found, DIMS(2, 3, 5), dtype, layout, NULL}, NULL, NULL));
        CHECK(!memcmp(found, expected, 30 * SIZES[dtype - 1]));
      }
      checked += exists;
    }
  }
  printf("%d\n", checked);
  tw_close(client);
}
