#include <cassert>
#include <tensorwell.hpp>

using namespace tensorwell;

template <class Call>
static bool throws(tw_result code, Call call) {
  try {
    call();
  } catch (const Error &error) {
    return error.code == code && *error.what();
  }
  return false;
}

int main() {
  static_assert(dtype_of<const uint16_t>() == TW_UINT16 && dtype_of<long long>() == TW_INT64);
  const std::vector<double> values = {1, 2, 3, 4, 5, 6};
  std::vector<double> out(6);
  Tensor view;
  Client client;
  {
    Client copy = client;
    copy.add_tensor("a", Array(values.data(), {2, 3}));
    view = copy.view_tensor("a");
  }
  client.take_tensor("a", Array(out.data(), {2, 3}, TW_COLUMN_MAJOR));
  assert(out == std::vector<double>({1, 4, 2, 5, 3, 6}));
  assert(view.shape() == Shape({2, 3}) && view.data<double>()[5] == 6);
  assert(throws(TW_MISMATCH, [&] { view.data<float>(); }));
  assert(throws(TW_NOT_FOUND, [&] { client.get_tensor("a", Array(out.data(), {6})); }));

  auto reservation = client.reserve_tensor<std::complex<float>>("z", {1});
  reservation.data()[0] = {1, 2};
  auto moved = std::move(reservation);
  moved.commit();
  assert(!reservation.data() && !moved.data());
  Dataset dataset = client.new_dataset();
  dataset.add_tensor("z", Array(client.view_tensor("z").data<std::complex<float>>(), {}));
  client.add_dataset("d", dataset);
  assert(client.names() == std::vector<std::string>({"d", "z"}));
  assert(client.read_dataset("d", TW_TAKE).tensor("z").data<std::complex<float>>()->imag() == 2);
  assert(client.erase("z") && !client.exists("z"));
  Writer writer = client.writer("flow");
  const int block[] = {4, 5};
  writer.add_block("u", Array(block, {2}), {0}, {2});
  assert(throws(TW_INVALID_ARGUMENT, [&] { writer.add_block("v", Array(block, {2}), {0, 0}, {2}); }));
  writer.set_attribute("time", 0.5);
  writer.set_attribute("title", "heat");
  assert(writer.send() == 0);
  writer.close();
  Reader reader = client.reader("flow");
  const Step step = *reader.next();
  assert(step.get_attribute<double>("time") == 0.5 && step.get_attribute<std::string>("title") == "heat");
  assert(throws(TW_MISMATCH, [&] { step.get_attribute<int>("time"); }));
  assert(step.view_tensor("u").data<int>()[1] == 5 && !reader.next());
  assert(client.stats().received_bytes > 0 && throws(TW_INVALID_ARGUMENT, [&] { client.snapshot(); }));
  client.close();
  client.close();
  assert(throws(TW_INVALID_ARGUMENT, [&] { client.exists("z"); }));
}
