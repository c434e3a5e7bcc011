#pragma once

#include "host/club.hpp"
#include "store/control.pb.h"

namespace sandtable::host {

// One of the operator's commands, in hand. It ends with `finish`, or when its call is refused. Copies share the reply.
class Commission {
 public:
  using Done = std::function<void(stored::ControlReply)>;

  Commission(Club& served, const Done& done);

  // Adds to the reply.
  void note(std::string sentence) const;
  void give_link(std::string title, std::string fragment) const;

  void finish() const;

  Club& club;
  Call call;

 private:
  std::shared_ptr<stored::ControlReply> reply_ = std::make_shared<stored::ControlReply>();
  Done done_;
};

// With a campaign's battles. Watchers are cut off, and learn why when they come back.
void delete_game(const Commission& commission, const std::string& game);

// His seats are left open, each with an invitation. What he did and said stays in the games' records.
void delete_member(const Commission& commission, const std::string& member);

void replace_personal_link(const Commission& commission, const std::string& member);

// Sends every list of games that is on a screen again.
void refresh_lobbies(Club& club);

}  // namespace sandtable::host
