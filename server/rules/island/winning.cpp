#include "rules/island/winning.hpp"

#include <fmt/format.h>

#include "common/text.hpp"
#include "rules/island/divisions.hpp"

namespace sandtable::island {
namespace {

// A man in the Rally Zone is not lost.
wire::SideResult result_of(const Battle& battle, Side side, int points) {
  int at_start = 0;
  int left = 0;
  for (const Division& division : battle.game.divisions()) {
    if (division.side() == side) {
      at_start += battle.numbers().division.men;
      left += division.men() + division.in_rally_zone();
    }
  }
  return rules::side_result(points, at_start - left, at_start);
}

void end_game(Play& play, Side winner, std::string reason) {
  wire::Result result = standing(play.battle());
  result.set_winner(winner);
  result.set_reason(std::move(reason));
  rules::declare_result(*play.game.mutable_ending(), play.theatre.names, std::move(result), play.journal);
  play.game.clear_waiting();
}

}  // namespace

int hqs_to_win(const Battle& battle) {
  return std::min(battle.numbers().game.hqs_to_win, static_cast<int>(battle.map().hqs().size()));
}

void destroy_taken_hqs(Play& play) {
  for (const PieceId id : divisions_on_map(play.game, invader)) {
    const Division& division = play.division(id);
    if (!is_standing_hq(play.battle(), division.area()) || opponent_of(play.game, division) != nullptr) {
      continue;
    }

    play.game.add_destroyed_hqs(division.area());
    play.journal
        .tell("capture", fmt::format("{} destroys the HQ at {}", division.name(), play.map().name(division.area())))
        .side(invader)
        .actor(id)
        .detail(fmt::format("{} of {} taken", play.game.destroyed_hqs_size(), hqs_to_win(play.battle())));
  }
}

wire::Result standing(const Battle& battle) {
  const int taken = battle.game.destroyed_hqs_size();

  wire::Result result;
  result.set_winner(defender);
  result.set_reason(fmt::format("{} has taken {} of the {} that he needs", battle.name_of(invader), taken,
                                counted(hqs_to_win(battle), "HQ")));
  result.set_points_unit("HQs");
  result.set_strength_unit("men");
  *result.add_sides() = result_of(battle, invader, taken);
  *result.add_sides() = result_of(battle, defender, static_cast<int>(battle.map().hqs().size()) - taken);
  return result;
}

bool end_if_won(Play& play) {
  if (rules::is_over(play.game.ending())) {
    return true;
  }

  const int taken = play.game.destroyed_hqs_size();
  if (taken >= hqs_to_win(play.battle())) {
    end_game(play, invader, fmt::format("{} has taken {}.", play.name_of(invader), counted(taken, "HQ")));
  } else if (divisions_on_map(play.game, invader).empty() && next_in_reserve(play.game, invader) == nullptr) {
    end_game(play, defender, fmt::format("{} has no division left.", play.name_of(invader)));
  }
  return rules::is_over(play.game.ending());
}

void end_at_turn_limit(Play& play) {
  const std::string turns = counted(play.numbers().game.turns, "turn");
  end_game(play, defender, fmt::format("After {}: {}.", turns, standing(play.battle()).reason()));
}

std::string turn_text(const Battle& battle) {
  return fmt::format("Turn {} of {}", battle.game.turn(), battle.numbers().game.turns);
}

}  // namespace sandtable::island
