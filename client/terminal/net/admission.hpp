#pragma once

#include <functional>
#include <string>

#include "client/terminal/net/connection.hpp"
#include "client/terminal/net/keyring.hpp"

namespace sandtable::terminal {

// All that is needed to come back to a game.
struct Ticket {
  std::string game;

  // One or the other.
  std::string member_secret;
  std::string onlooker_secret;
};

// Someone who comes with a link.
struct Visitor {
  Link link;

  // Empty to keep the name that he has, or to be asked for one.
  std::string name;

  // Which of a personal link's games: its id or the start of it. Empty when there is an obvious one.
  std::string game;

  // Called for a newcomer who gave no name, with what he is invited to.
  std::function<std::string(const wire::LinkInfo&)> ask_name;
};

// Takes the seat that an invitation offers, or finds the game that another link leads to.
// A server that never answers is a LineDown; one that has answered is tried again until it is back.
Ticket admit(const Server& server, const Visitor& visitor, const Keyring& keyring);

}  // namespace sandtable::terminal
