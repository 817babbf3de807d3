// Leaves one entry in each scope, and a snapshot of both.
#include "check.h"

int main(void) {
  tw_client client, node;
  tw_store_stats stats;
  tw_snapshot_info saved;
  bool exists;
  double values[] = {1, 2, 3};
  OK(tw_connect(NULL, &client));
  OK(tw_connect(&(tw_config){.scope = "node"}, &node));
  OK(tw_add_tensor(client, TW_NAME("far"), DOUBLES(values, 3), NULL, NULL));
  OK(tw_add_tensor(node, TW_NAME("near"), DOUBLES(values, 3), NULL, NULL));
  OK(tw_exists(client, TW_NAME("near"), NULL, &exists));
  OK(tw_stats(client, &stats));
  CHECK(!exists && stats.operations >= 3 && stats.received_bytes == 2 * sizeof values && stats.sent_bytes == 0);
  OK(tw_snapshot(client, &saved));
  CHECK(saved.entries == 2 && saved.streams == 0 && saved.bytes > 0);
  tw_free(node);
  tw_free(client);
}
