#include "client/terminal/net/game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace sandtable::terminal {

std::string Game::side_name(std::uint32_t side) const {
  return std::cmp_less(side, scenario.sides_size()) ? scenario.sides(static_cast<int>(side)).name()
                                                    : fmt::format("Side {}", side + 1);
}

bool Game::waits_for_viewer() const {
  return std::ranges::find_first_of(view().waiting_for(), own_sides) != view().waiting_for().end();
}

bool Game::leads_to(const wire::Snapshot& snapshot) const {
  return snapshot.game() == id && snapshot.update().number() >= now.number() && snapshot.seed_hash() == seed_hash &&
         std::ranges::equal(snapshot.own_sides(), own_sides);
}

void Game::forget() {
  *this = Game{.edition = edition + 1};
}

void Game::learn(const wire::Snapshot& snapshot) {
  id = snapshot.game();
  scenario = snapshot.scenario();
  table = snapshot.table();
  own_sides.assign(snapshot.own_sides().begin(), snapshot.own_sides().end());
  house_rules.assign(snapshot.house_rules().begin(), snapshot.house_rules().end());
  seed_hash = snapshot.seed_hash();
  company = snapshot.company();

  learn(snapshot.update());
  for (const wire::ChatLine& line : snapshot.chat()) {
    learn(line);
  }
}

void Game::learn(const wire::Update& update) {
  if (update.number() < now.number()) {
    return;
  }

  std::copy_if(update.events().begin(), update.events().end(), std::back_inserter(log),
               [&](const wire::Event& event) { return event.update() > now.number(); });
  now = update;
  now.clear_events();
}

void Game::learn(const wire::ChatLine& line) {
  if (line.number() > last_chat()) {
    chat.push_back(line);
  }
}

}  // namespace sandtable::terminal
