#include <stdio.h>
#include <stdlib.h>
#include <tensorwell.h>

#define CHECK(condition) \
  ((condition) ? (void)0 : (fprintf(stderr, "%s:%d: %s (%s)\n", __FILE__, __LINE__, #condition, tw_last_error()), exit(1)))
#define OK(call) CHECK((call) == TW_OK)
#define FAILS(call, result, message) CHECK((call) == (result) && strstr(tw_last_error(), message))
#define TEXT(literal) ((tw_text){literal, sizeof literal - 1})
#define DIMS(...) (size_t[]){__VA_ARGS__}, sizeof((size_t[]){__VA_ARGS__}) / sizeof(size_t)
#define DOUBLES(data, ...) (&(tw_array){data, DIMS(__VA_ARGS__), TW_FLOAT64, TW_ROW_MAJOR, NULL})

static inline bool is(tw_text text, const char *expected) {
  return text.length == strlen(expected) && !memcmp(text.data, expected, text.length);
}
