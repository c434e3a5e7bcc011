#pragma once

#include <optional>
#include <string>

#include "client/terminal/net/connection.hpp"

namespace sandtable::terminal {

// The scenario that a new game is to be of. The server reads it, since a client knows no rule.
struct ScenarioSource {
  // A shipped scenario's name or a library scenario's id. Empty if there is a draft, which is from a file.
  std::string name;
  std::optional<wire::Draft> draft;

  std::vector<std::string> sides;

  // A scenario with the same rules that the server has, to read a file of house rules against.
  std::string of_same_system;

  // A library scenario has secrets that this connection's member will not be given.
  bool secrets_withheld = false;
};

// `argument` is a shipped scenario's name, the path of a TOML file, or the id or title of a scenario in the library.
// A file's problems are printed on standard error.
ScenarioSource find_scenario(Connection& connection, const Link& club, const std::string& argument);

void open_editor(Connection& connection, const Link& club);

// For a draft that names a picture: sends the file of that name which lies beside the scenario's, and gives its id.
std::string upload_picture(Connection& connection, const Server& server, const Link& club,
                           const std::string& scenario_file, const wire::Backdrop& backdrop);

}  // namespace sandtable::terminal
