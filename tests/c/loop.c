// 10,000 gets of 1 MiB. It stops twice, for its memory to be looked at.
#include "check.h"

int main(void) {
  enum { COUNT = 1 << 17 };
  static double data[COUNT];
  tw_client client;
  OK(tw_connect(NULL, &client));
  OK(tw_add_tensor(client, TW_NAME("a"), DOUBLES(data, COUNT), NULL, NULL));
  for (int turn = 1; turn <= 10000; turn++) {
    tw_tensor tensor = 0;
    if (turn % 4) {
      OK(tw_get_tensor(client, TW_NAME("a"), DOUBLES(data, COUNT), NULL, NULL));
    } else {
      OK(tw_read_tensor(client, TW_NAME("a"), turn % 8 ? TW_GET : TW_VIEW, NULL, &tensor));
    }
    tw_free(tensor);
    if (turn == 1000 || turn == 10000) CHECK(puts("look") >= 0 && !fflush(stdout) && getchar() == '\n');
  }
}
