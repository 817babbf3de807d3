// Run with SSKEYIN=a,b and SSKEYOUT=a.
#include <client.h>

#define CHECK(condition) ((condition) ? (void)0 : (std::cerr << __LINE__ << ": " #condition "\n", exit(1)))

using namespace SmartRedis;

template <class Expected, class Call>
bool throws(Call call, const std::string& message) {
  try {
    call();
  } catch (const Expected& error) {
    return std::string(error.what()).find(message) != std::string::npos;
  }
  return false;
}

int main() {
  Client client("cpp");
  const std::vector<float> values = {1, 2, 3, 4, 5, 6};
  std::vector<float> buffer(6);
  client.put_tensor("t", values.data(), {2, 3}, SRTensorTypeFloat, SRMemLayoutContiguous);
  client.rename_tensor("t", "u");
  client.unpack_tensor("u", buffer.data(), {2, 3}, SRTensorTypeFloat, SRMemLayoutFortranContiguous);
  CHECK((buffer == std::vector<float>{1, 4, 2, 5, 3, 6}) && !client.tensor_exists("t") && client.key_exists("a.u"));

  DataSet first("e");
  first.add_tensor("t", values.data(), {3, 2}, SRTensorTypeFloat, SRMemLayoutContiguous);
  DataSet second = first;
  second.set_name("f");
  second.add_meta_string("s", "text");
  CHECK(!first.has_field("s"));
  for (DataSet* dataset : {&first, &second}) {
    client.put_dataset(*dataset);
    client.append_to_list("l", *dataset);
  }
  auto last = client.get_dataset_list_range("l", -1, -1);
  CHECK(last.size() == 1 && last[0].get_name() == "f" && last[0].get_meta_strings("s")[0] == "text");
  CHECK((last[0].get_tensor_dims("t") == std::vector<size_t>{3, 2}));
  log_warning(&last[0], LLQuiet, "from a dataset");

  client.set_script("s", "CPU", "def f(x): return x");
  CHECK(client.get_script("s") == "def f(x): return x");
  CHECK(throws<KeyException>([&] { client.get_dataset("none"); }, "none"));
  CHECK(throws<ParameterException>([&] { client.poll_list_length("l", -1, 1, 1); }, "-1"));
  CHECK(throws<RuntimeException>([&] { client.save("here:1"); }, "save administers Redis"));
  auto options = ConfigOptions::create_from_environment("other");
  CHECK(throws<RuntimeException>([&] { Client other(options.get()); }, "SSDB_other"));
}
