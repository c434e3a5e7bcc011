#include "cli/json.hpp"

#include <google/protobuf/util/json_util.h>

#include "common/refusal.hpp"

namespace sandtable::cli {

void print_json(const google::protobuf::Message& message) {
  std::string json;
  const auto status = google::protobuf::util::MessageToJsonString(message, &json);
  require(status.ok(), "The answer cannot be written as JSON: {}", status.ToString());
  fmt::print("{}\n", json);
}

}  // namespace sandtable::cli
