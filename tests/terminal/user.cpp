#include "tests/terminal/user.hpp"

#include <fmt/format.h>

#include <sstream>

namespace sandtable::testing {

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) {
    lines.push_back(line);
  }
  return lines;
}

std::string link_to(const ServerProcess& server, const std::string& fragment) {
  return fmt::format("http://127.0.0.1:{}/#{}", server.port(), fragment);
}

std::unique_ptr<Process> User::start(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), program("sandtable-client"));
  return std::make_unique<Process>(arguments, std::vector{state_setting()});
}

Finished User::run(std::vector<std::string> arguments, const std::string& input) const {
  const auto client = start(std::move(arguments));
  if (!input.empty()) {
    client->type(input);
  }
  client->end_input();

  const int status = client->wait();
  return {status, client->output(), client->errors()};
}

std::vector<std::string> User::invitations(const std::string& club_link, std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), {"new", club_link});
  const Finished created = run(arguments);
  if (created.status != 0) {
    throw std::runtime_error("no game was created: " + created.errors);
  }
  return lines_of(created.output);
}

std::string expect_finish(Process& client) {
  EXPECT_EQ(client.wait(), 0) << client.errors();

  const std::string output = client.output() + client.errors();
  EXPECT_THAT(output, HasSubstr("The dice check out"));
  return lines_of(output.substr(output.find("Result: "))).front();
}

}  // namespace sandtable::testing
