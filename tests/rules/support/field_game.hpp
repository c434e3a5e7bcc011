#pragma once

#include <gmock/gmock.h>

#include "rules/support/free_table.hpp"
#include "rules/systems.hpp"
#include "state/skirmish.pb.h"

namespace sandtable::tests {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// A game on a free table, whose men a test can read and arrange by name.
template <typename Game>
class FieldGame : public TestGame {
 public:
  using TestGame::TestGame;

  Game& game() { return state<Game>(); }
  typename Game::Sheet& sheet(const std::string& name) { return *game().mutable_sheets(index_of(name)); }
  state::Figure& man(const std::string& name) { return *game().mutable_field()->mutable_figures(index_of(name)); }
  Point where(const std::string& name) { return from_wire(man(name).at()); }

 private:
  int index_of(const std::string& name) const { return static_cast<int>(piece(name).id()) - 1; }
};

// Added up over all the pieces.
inline int enemies_in_sight(const TestGame& game) {
  const wire::View view = game.view();
  int seen = 0;
  for (const wire::Piece& piece : view.pieces()) {
    seen += rules::sight_for(game.rules(), game.last_step().state, rules::Audience::all_seeing, piece.id()).seen_size();
  }
  return seen;
}

// One shot on a real table, by the book.
inline rules::Odds book_odds(std::string_view system_name, const Rules& given) {
  const rules::System& system = rules::find_system(system_name);
  rules::OddsKeys keys(given);
  rules::Odds odds = system.odds(rules::HouseValues(system.house_rules), keys);
  keys.finish();
  return odds;
}

}  // namespace sandtable::tests
