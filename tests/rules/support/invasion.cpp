#include "rules/support/invasion.hpp"

#include <fmt/format.h>

#include <set>

#include "scenarios/read_scenario.hpp"

namespace sandtable::tests {
namespace {

constexpr int squares = 7;

std::string square_name(int column, int row) {
  return fmt::format("{}{}", static_cast<char>('A' + column), row + 1);
}

std::string square_toml(int column, int row) {
  const std::set<std::string> hqs{"A1", "A4", "C4", "D1", "G1", "G4", "G7"};
  const std::string name = square_name(column, row);
  const bool on_coast = row == 0 || row == squares - 1 || column == squares - 1;
  const std::string shore = column == 0 ? "'beach'," : on_coast ? "'coast'," : "";

  std::string neighbours;
  for (const auto& [east, south] : {std::pair(-1, 0), {1, 0}, {0, -1}, {0, 1}}) {
    if (std::min(column + east, row + south) >= 0 && std::max(column + east, row + south) < squares) {
      neighbours += fmt::format("'{}',", square_name(column + east, row + south));
    }
  }

  return fmt::format(
      "[[area]]\nname = '{0}'\nis = [{1}{2}]\nnext_to = [{3}]\nat = [{4}5, {5}5]\n"
      "points = [[{4}0, {5}0], [{4}9, {5}0], [{4}9, {5}9], [{4}0, {5}9]]\n",
      name, shore, hqs.contains(name) ? "'hq'" : "", neighbours, column + 1, row + 1);
}

}  // namespace

state::Scenario square_island(const std::string& more) {
  std::string toml = "title = 'Square'\nsystem = 'island'\ntable = { width = 90, depth = 90 }\n";
  for (int column = 0; column < squares; ++column) {
    for (int row = 0; row < squares; ++row) {
      toml += square_toml(column, row);
    }
  }
  toml += "[[side]]\nname = 'Grey'\ndivisions = 5\n[[side]]\nname = 'Brown'\ndivisions = 5\n";
  return scenarios::read_scenario("square", toml + more);
}

state::Island::Division& Invasion::division(const std::string& name) {
  return *game().mutable_divisions(static_cast<int>(piece(name).id()) - 1);
}

Invasion& Invasion::put(const std::string& name, const std::string& area, int men, int casualty_figures) {
  state::Island::Division& placed = division(name);
  placed.set_area((area.at(0) - 'A') * squares + (area.at(1) - '0'));
  placed.set_men(men);
  placed.clear_in_rally_zone();
  placed.set_casualty_figures(casualty_figures);
  placed.set_suppressed(casualty_figures >= 2);
  return *this;
}

Invasion& Invasion::play_card(const std::string& side, int move, int enemy_fire, int own_fire, int rally,
                              int remove_figures) {
  game().set_active(side == "Grey" ? 0 : 1);
  game().mutable_choosing_card();

  state::SequenceCard& card = *game().mutable_hands(side == "Grey" ? 0 : 1)->mutable_held(0)->mutable_steps();
  card.set_name("Test");
  card.set_move(move);
  card.set_enemy_fire(enemy_fire);
  card.set_own_fire(own_fire);
  card.set_rally(rally);
  card.set_remove_figures(remove_figures);
  order("play", side, {"Test"});
  return *this;
}

Invasion& Invasion::start_melee(const std::string& area, const std::string& mover) {
  for (const char* name : {"Grey 1", "Brown 1"}) {
    put(name, area, division(name).men(), division(name).casualty_figures());
  }
  then_always_roll(1);
  return play_card(mover, 0);
}

Invasion& Invasion::give_cards(const std::vector<int>& grey, const std::vector<int>& brown) {
  game().mutable_melee()->mutable_fighters(0)->mutable_cards()->Assign(grey.begin(), grey.end());
  game().mutable_melee()->mutable_fighters(1)->mutable_cards()->Assign(brown.begin(), brown.end());
  return *this;
}

Invasion& Invasion::lose_melee(const std::string& loser) {
  const std::string mover = game().active() == 0 ? "Grey" : "Brown";
  give_cards({5}, {5});
  will_roll(loser == mover ? std::vector{1, 100} : std::vector{100, 1}).order("strike", mover, {"5"});
  return *this;
}

std::string Invasion::area_of(const std::string& name) {
  const int index = static_cast<int>(division(name).area()) - 1;
  return index < 0 ? "" : square_name(index / squares, index % squares);
}

std::vector<std::string> Invasion::choices(const std::string& verb, const std::string& who) const {
  const wire::Advice advice = ask(verb, who);
  std::vector<std::string> labels;
  for (const wire::Option& option : advice.blanks().at(0).options()) {
    if (option.refusal().empty()) {
      labels.push_back(option.label());
    }
  }
  return labels;
}

std::vector<std::string> grid_lines(const wire::Grid& grid) {
  std::vector<std::string> lines;
  for (const wire::GridRow& row : grid.rows()) {
    std::vector<std::string> cells;
    for (const wire::Cell& cell : row.cells()) {
      cells.push_back(cell.text() + std::string(cell.tokens_size(), 'o') + (cell.lit() ? "*" : ""));
    }
    lines.push_back(fmt::format("{}{}", fmt::join(cells, "|"), row.lit() ? " *" : ""));
  }
  return lines;
}

}  // namespace sandtable::tests
