#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "support/client.hpp"

// A release's samples are a folder of its own, which no later release may change:
//
//   club.db      a club's database
//   games.txt    for each game in it, a line with its id and its two players' secrets, and then one of `game_facts`
//   *.json       an export of each rule system
//
// The one scenario in its library has picture.png for its ground. make_samples.cpp says how to make them.
namespace sandtable::testing {

inline constexpr const char* sample_secret_briefing = "The cellar of the manor is empty.";

// What a player's view must still show after any upgrade, however it is then worded or drawn.
inline std::string game_facts(const Client& player) {
  const wire::View& view = player.update().view();
  std::string facts = fmt::format("{}, {} at update {}:", player.snapshot().scenario().system(),
                                  view.has_result() ? "finished" : "running", player.update().number());

  for (const wire::Piece& piece : view.pieces()) {
    const std::string place =
        piece.area() != 0 ? fmt::format("area {}", piece.area()) : fmt::format("{},{}", piece.at().x(), piece.at().y());
    facts += fmt::format(" {} {};", piece.name(), std::ranges::count(piece.roles(), "gone") > 0 ? "gone" : place);
  }
  return facts;
}

// At random, from whichever of the two the game waits for. False if it waits for neither.
inline bool give_any_order(Client& first, Client& second, std::mt19937_64& random) {
  first.catch_up();
  second.catch_up();

  const auto awaited = first.update().view().waiting_for();
  for (const std::uint32_t side : awaited) {
    Client& player = side == 0 ? first : second;
    if (const std::optional<wire::Order> order = player.pick_order(random)) {
      player.call(requests::give(*order));
      first.catch_up();
      return true;
    }
  }
  return false;
}

}  // namespace sandtable::testing
