#include "client/terminal/play/json.hpp"

#include <google/protobuf/util/json_util.h>

#include "client/terminal/play/screen.hpp"
#include "common/text.hpp"

namespace sandtable::terminal {
namespace {

wire::Request parse_request(const std::string& line, const Game& game) {
  require(decode_utf8(line).has_value(), "It is not UTF-8 text.");

  wire::Request request;
  const auto status = google::protobuf::util::JsonStringToMessage(line, &request);
  const std::string cause = status.message().ToString();
  require(status.ok(), "It is not a Request in protobuf JSON: {}", cause.substr(0, cause.find('\n')));
  require(request.body_case() != wire::Request::BODY_NOT_SET, "It asks for nothing. Try {{\"id\":1,\"ping\":{{}}}}.");
  require(!request.has_hello() && (!request.has_watch() || request.watch().game() == game.id),
          "The client says hello itself, and stays with the game that its link leads to.");
  return request;
}

}  // namespace

void print_json(const wire::Reply& reply) {
  std::string line;
  const auto status = google::protobuf::util::MessageToJsonString(reply, &line);
  if (!status.ok()) {
    throw std::runtime_error("A reply cannot be written as JSON: " + status.ToString());
  }

  fmt::print("{}\n", line);
  std::fflush(stdout);
}

void JsonRequests::pass_on(Session& session) {
  input_.read_more();

  while (true) {
    try {
      const auto line = input_.take_line();
      if (!line) {
        return;
      }
      if (line->find_first_not_of(" \t\r") != std::string::npos) {
        session.exchange(parse_request(*line, session.game()));
      }
    } catch (const Refusal& refusal) {
      Screen(stderr).print(fmt::format("Line {} was not sent. {}", line_number_ + 1, refusal.what()));
    }
    ++line_number_;
  }
}

}  // namespace sandtable::terminal
