#include "rules/island/battle_board.hpp"

#include <fmt/format.h>

#include "rules/core/parts.hpp"

namespace sandtable::island {
namespace {

void add_tokens(wire::GridRow& shown, const Battle& battle, Side side, int row) {
  wire::Cell& cell = rules::add_cell(shown);
  const std::vector<int> rows = token_rows(battle.numbers(), battle.game.melee(), side);

  for (std::uint32_t index = 0; index < rows.size(); ++index) {
    if (rows[index] == row) {
      wire::Token& token = *cell.add_tokens() = rules::make_token(side, "", battle.name_of(side) + " token");
      token.set_id(side * rows.size() + index + 1);
    }
  }
}

}  // namespace

std::vector<int> token_rows(const Numbers& numbers, const Game::Melee& melee, Side side) {
  const int bottom = static_cast<int>(numbers.melee.board.size()) - 1;
  std::vector<int> rows(numbers.melee.tokens, 0);

  for (const Game::Exchange& exchange : melee.exchanges()) {
    if (exchange.striker() != side && strike_succeeds(exchange.strike(), exchange.answer())) {
      int& highest = *std::min_element(rows.begin(), rows.end());
      highest = std::min(highest + 1, bottom);
    }
  }
  return rows;
}

int board_total(const Numbers& numbers, const Game::Melee& melee, Side side) {
  int total = 0;
  for (const int row : token_rows(numbers, melee, side)) {
    total += numbers.melee.board.at(row);
  }
  return total;
}

int ways_for_mover(const Battle& battle) {
  const Side mover = battle.game.active();
  const int lead = board_total(battle.numbers(), battle.game.melee(), mover) -
                   board_total(battle.numbers(), battle.game.melee(), rules::enemy_of(mover));

  int ways = 0;
  for (int roll = 1; roll <= 100; ++roll) {
    ways += rules::chance_of(lead + roll - 1);
  }
  return ways;
}

wire::Grid board_grid(const Battle& battle) {
  const auto& board = battle.numbers().melee.board;
  const auto heading_of = [&](Side side) {
    return fmt::format("{} {}", battle.name_of(side), board_total(battle.numbers(), battle.game.melee(), side));
  };

  wire::Grid grid;
  grid.set_role("board");
  grid.set_title("Battle Board");

  wire::GridRow& totals = *grid.add_rows();
  rules::add_heading(totals, heading_of(invader));
  rules::add_heading(totals, "Each");
  rules::add_heading(totals, heading_of(defender));

  for (int row = 0; row < std::ssize(board); ++row) {
    wire::GridRow& shown = *grid.add_rows();
    add_tokens(shown, battle, invader, row);
    rules::add_heading(shown, std::to_string(board[row]));
    add_tokens(shown, battle, defender, row);
  }
  return grid;
}

}  // namespace sandtable::island
