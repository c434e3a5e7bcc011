#pragma once

#include <gmock/gmock.h>

#include <memory>
#include <string>
#include <vector>

#include "support/process.hpp"
#include "support/server_process.hpp"

namespace sandtable::testing {

using ::testing::HasSubstr;
using ::testing::Not;

std::vector<std::string> lines_of(const std::string& text);

// The link to a server on loopback with this fragment, such as "me=SECRET".
std::string link_to(const ServerProcess& server, const std::string& fragment);

// Someone who runs the real `sandtable-client`, and has a state folder of his own.
class User {
 public:
  std::unique_ptr<Process> start(std::vector<std::string> arguments) const;

  // Types all of the input at once, and waits for the program to end.
  Finished run(std::vector<std::string> arguments, const std::string& input = {}) const;

  // Runs `new`, which must succeed.
  std::vector<std::string> invitations(const std::string& club_link,
                                       std::vector<std::string> arguments = {"khril"}) const;

  std::string state_setting() const { return "XDG_STATE_HOME=" + state.path().string(); }

  TempFolder state;
};

// Waits for a client, which must see the game to its end and find the dice honest. Gives the result's line.
std::string expect_finish(Process& client);

}  // namespace sandtable::testing
