#include <tensorwell.h>

int main(void) {
  double u[2][3] = {{11, 12, 13}, {21, 22, 23}};
  const tw_array array = {u, (size_t[]){2, 3}, 2, TW_FLOAT64, TW_ROW_MAJOR, NULL};
  tw_client client;
  return tw_connect(NULL, &client) || tw_add_tensor(client, TW_NAME("u"), &array, NULL, NULL);
}
