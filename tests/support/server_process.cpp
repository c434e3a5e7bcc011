#include "support/server_process.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <csignal>

#include "support/sockets.hpp"

namespace sandtable::testing {

ServerProcess::ServerProcess(std::vector<std::string> flags) : flags_(std::move(flags)) {
  start();
}

ServerProcess::~ServerProcess() {
  if (process_) {
    EXPECT_NO_THROW(EXPECT_EQ(process_->stop(SIGTERM), 0) << log());
  }
  EXPECT_EQ(log().find("met a fault"), std::string::npos) << log();
}

void ServerProcess::kill() {
  EXPECT_EQ(process_->stop(SIGKILL), 128 + SIGKILL) << log();
  earlier_log_ = log();
  process_.reset();
}

void ServerProcess::start() {
  std::vector<std::string> arguments{program("sandtable"), "serve", "--data", data_.path().string()};
  arguments.push_back(fmt::format("--listen=127.0.0.1:{}", port_));
  arguments.insert(arguments.end(), flags_.begin(), flags_.end());
  process_.emplace(arguments);

  const std::string output = process_->wait_for_output("\n");
  club_link_ = output.substr(0, output.find('\n'));

  // From the log, since the link may hold a public address instead.
  constexpr std::string_view listening = "Listening on 127.0.0.1:";
  const std::string errors = process_->errors();
  port_ = static_cast<std::uint16_t>(std::stoi(errors.substr(errors.find(listening) + listening.size())));
}

std::unique_ptr<Line> ServerProcess::connect() {
  return std::make_unique<WebSocket>(port_);
}

}  // namespace sandtable::testing
