#pragma once

#include "support/club_night.hpp"

namespace sandtable::testing {

// The Long Front, in play. Ann leads Blue and Bob leads Red.
class Front : public ClubNight {
 public:
  Front(Venue& venue, const std::vector<Chair>& chairs, int turns = 4);

  // For a force, by its name. `answers` is protobuf text: "answers { choice: 'bots' }".
  wire::Request order(const std::string& verb, const std::string& force, const std::string& answers = {});

  // Given by whoever is offered it, the umpire last.
  void give(const std::string& verb, const std::string& force, const std::string& answers = {});
  void march(const std::string& force, const std::string& region);

  // For every player who has yet to.
  void send_orders();

  // Two turns, which leave three battles to be agreed on: Red's Uhlans attack the Fusiliers on High Moor, Blue's
  // Rangers the Jaegers at Four Ways, and Blue's Dragoons the Musketeers on Gull Island.
  void march_to_battle();

  // One of those three. `way` is Blue's wish, and Red does not mind.
  void agree(int battle, const std::string& way);

  // As the creator sees it. It counts from 1.
  const wire::Battle& battle(int number) const;

  // Waits until it has one.
  std::string game_of(int number);
  void wait_until_over(int number);

  // On a connection of his own.
  Client visit(const std::string& name, const std::string& other_game);

  // As the force's own side sees it.
  int strength_of(const std::string& force);

  // After the server has been restarted.
  void reconnect();

 private:
  const wire::Piece& force_called(const std::string& force) const;
  std::vector<std::string> names() const;

  Venue& place_;
};

// Waits for what the server does unasked in the game that he watches.
void watch_until(Client& watcher, const std::function<bool()>& condition);

void concede_game(Client& player);

// How many of the events that he was told have these words in their text.
int times_told(const Client& client, const std::string& words);

}  // namespace sandtable::testing
