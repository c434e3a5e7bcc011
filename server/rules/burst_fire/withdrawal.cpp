#include "rules/burst_fire/withdrawal.hpp"

#include <algorithm>

#include "common/refusal.hpp"
#include "rules/burst_fire/sequence.hpp"
#include "rules/skirmish/orders.hpp"
#include "rules/skirmish/walking.hpp"

namespace sandtable::burst_fire {
namespace {

struct Withdrawal {
  // Nothing for a man who is at his edge already.
  std::optional<skirmish::Move> move;
  bool leaves = false;
};

Point middle_of(const state::Field& field, Side side) {
  const std::vector<PieceId> men = skirmish::figures_of_side(field, side);
  Point sum;
  for (const PieceId id : men) {
    sum = sum + skirmish::point_of(skirmish::figure_of(field, id));
  }

  const int count = static_cast<int>(men.size());
  return {sum.x / count, sum.y / count};
}

Game::Edge edge_of(const Battle& battle, const Figure& man) {
  return battle.game.edges(static_cast<int>(man.side()));
}

const char* edge_name(Game::Edge edge) {
  constexpr std::array names{"north", "east", "south", "west"};
  return names.at(edge - 1);
}

// A step of one towards the edge.
Point way_to(Game::Edge edge) {
  constexpr std::array<Point, 4> ways{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
  return ways.at(edge - 1);
}

Length distance_to(Game::Edge edge, const wire::Table& table, Point from) {
  const std::array distances{from.y, table.width() - from.x, table.depth() - from.y, from.x};
  return distances.at(edge - 1);
}

// The move that takes him nearest to his edge, and of those the straightest.
std::optional<skirmish::Move> pull_back(const Battle& battle, const Figure& man) {
  constexpr int stages = 10;
  const Point from = skirmish::point_of(man);
  const Point way = way_to(edge_of(battle, man));
  const Length allowance = battle.numbers.withdrawal.move;
  const Length to_go = distance_to(edge_of(battle, man), battle.battlefield.table(), from);
  const Length furthest = std::min(allowance, to_go - battle.numbers.field.base / 2);

  for (int stage = stages; stage > 0; --stage) {
    const Length back = furthest * stage / stages;
    for (const int fifths : {0, 1, -1, 2, -2, 3, -3, 4, -4}) {
      const Length aside = allowance * fifths / 5;
      const Point to = from + Point{way.x * back - way.y * aside, way.y * back + way.x * aside};
      if (auto move = skirmish::find_move(battle.battlefield, battle.field(), man, {allowance}, to)) {
        return move;
      }
    }
  }
  return std::nullopt;
}

Withdrawal read_withdrawal(const Battle& battle, const Form& form) {
  const Figure& man = squad_man(battle, form);
  const int lost = battle.sheet(man.id()).lost();
  require(lost >= battle.numbers.withdrawal.loss, "{} has lost {} LP, and may withdraw only at {}.", man.name(), lost,
          battle.numbers.withdrawal.loss);
  require(has_whole_activation(battle, man.id()), "To withdraw takes {}'s whole activation.", man.name());

  const Game::Edge edge = edge_of(battle, man);
  const auto is_at_edge = [&](Point at) {
    return distance_to(edge, battle.battlefield.table(), at) <= battle.numbers.field.base;
  };
  if (is_at_edge(skirmish::point_of(man))) {
    return {.leaves = true};
  }

  const auto move = pull_back(battle, man);
  require(move.has_value(), "{} can get no nearer to the {} edge from there.", man.name(), edge_name(edge));
  return {move, is_at_edge(move->end())};
}

}  // namespace

Game::Edge own_edge(const state::Field& field, Side side) {
  const Point behind = middle_of(field, side) - middle_of(field, rules::enemy_of(side));
  if (std::abs(behind.x) > std::abs(behind.y)) {
    return behind.x > 0 ? Game::EDGE_EAST : Game::EDGE_WEST;
  }
  return behind.y > 0 ? Game::EDGE_SOUTH : Game::EDGE_NORTH;
}

bool may_withdraw(const Battle& battle, PieceId man) {
  return battle.sheet(man).lost() >= battle.numbers.withdrawal.loss && has_whole_activation(battle, man);
}

wire::Preview ask_withdraw(const Battle& battle, Form& form) {
  const Withdrawal withdrawal = read_withdrawal(battle, form);
  const Figure& man = battle.man(form.actor());

  wire::Preview preview = skirmish::plain_preview(
      fmt::format("{} {} the {} edge", man.name(), withdrawal.leaves ? "leaves by" : "pulls back towards",
                  edge_name(edge_of(battle, man))),
      "His whole activation", "Withdraw");
  if (withdrawal.move) {
    skirmish::show_move(preview, *withdrawal.move, skirmish::cost_text(*withdrawal.move));
  }

  preview.add_notes("A man who leaves the table does not come back, and only his wounds count against his side.");
  if (withdrawal.leaves && skirmish::figures_of_side(battle.field(), man.side()).size() == 1) {
    preview.add_warnings("He is your last man, so you lose the game.");
  }
  preview.set_confirm(true);
  return preview;
}

void apply_withdraw(Play& play, Form& form) {
  const Withdrawal withdrawal = read_withdrawal(play.battle(), form);
  const Figure& man = play.man(form.actor());
  spend_actions(play, man.id(), play.numbers.man.actions);

  const bool arrived = !withdrawal.move || skirmish::make_move(play.scene(), *withdrawal.move, "pulls back").arrived;

  if (withdrawal.leaves && arrived) {
    take_off_table(play, man.id());
    skirmish::tell_witnesses(play.field(), man, play.journal, "note", fmt::format("{} leaves the table", man.name()))
        .actor(man.id());
  }
}

}  // namespace sandtable::burst_fire
