#include "rules/island/view.hpp"

#include <fmt/format.h>

#include "common/text.hpp"
#include "rules/core/parts.hpp"
#include "rules/island/divisions.hpp"
#include "rules/island/fire.hpp"
#include "rules/island/moving.hpp"
#include "rules/island/panels.hpp"
#include "rules/island/rally.hpp"
#include "rules/island/sequence.hpp"
#include "rules/island/winning.hpp"

namespace sandtable::island {
namespace {

constexpr int men_on_a_stand = 3;

std::string moving_instruction(const Battle& battle) {
  if (divisions_to_move(battle).empty()) {
    return "You have made your moves. Say that you are done.";
  }

  const Side side = battle.game.active();
  const std::string_view entry = side == invader ? "Land or move" : "Bring out or move";
  return fmt::format("{} up to {}.", next_in_reserve(battle.game, side) != nullptr ? entry : "Move",
                     counted(moves_left(battle), "division"));
}

std::string firing_instruction(const Battle& battle) {
  const std::string shots = counted(shots_left(battle), "division");
  if (battle.game.firing().side() == battle.game.active()) {
    return fmt::format("Fire with up to {}.", shots);
  }
  return fmt::format("{}'s card lets you fire with up to {}.", battle.name_of(battle.game.active()), shots);
}

std::string rallying_instruction(const Battle& battle) {
  std::vector<std::string> things;
  if (const int men = men_to_rally(battle); men > 0) {
    things.push_back(counted(men, "man", "men") + " from the Rally Zone");
  }
  if (const int figures = figures_to_remove(battle); figures > 0) {
    things.push_back(counted(figures, "casualty figure"));
  }
  return things.empty() ? "You have rallied all that you may. Say that you are done."
                        : fmt::format("Take back {}.", listed(things));
}

std::string melee_instruction(const Battle& battle) {
  const Game::Melee& melee = battle.game.melee();
  if (melee.strike() == 0) {
    return "Strike with a card.";
  }
  return fmt::format("{} strikes with the {}. Answer with a card.", battle.name_of(melee.striker()), melee.strike());
}

std::string instruction(const Battle& battle) {
  switch (battle.game.waiting_case()) {
    case Game::kMoving:
      return moving_instruction(battle);
    case Game::kFiring:
      return firing_instruction(battle);
    case Game::kRallying:
      return rallying_instruction(battle);
    case Game::kChoosingMelee:
      return "Choose the melee to fight next.";
    case Game::kFighting:
      return melee_instruction(battle);
    case Game::kRetreating:
      return fmt::format("{} has lost the melee. Choose where it retreats.",
                         battle.division(battle.game.retreating().division()).name());
    default:
      return "Choose a card to play.";
  }
}

std::string prompt_of(const Battle& battle, Side awaited, rules::Audience audience) {
  if (audience == rules::Audience::all_seeing) {
    return fmt::format("{}. {}", battle.name_of(awaited), instruction(battle));
  }
  if (audience == rules::audience_of(awaited)) {
    return instruction(battle);
  }
  return fmt::format("{} is to {}.", battle.name_of(awaited), task_of(battle));
}

std::vector<PieceId> divisions_to_act(const Battle& battle) {
  if (battle.game.has_moving()) {
    return divisions_to_move(battle);
  }
  if (battle.game.has_retreating()) {
    return {battle.game.retreating().division()};
  }
  return battle.game.has_firing() ? divisions_to_fire(battle) : std::vector<PieceId>();
}

std::string whereabouts(const Battle& battle, const Division& division) {
  if (is_on_map(division)) {
    return "at " + battle.map().name(division.area());
  }
  if (is_destroyed(division)) {
    return "destroyed";
  }
  return division.side() == invader ? "offshore" : "in reserve";
}

std::string condition_of(const Battle& battle, const Division& division) {
  std::string text = whereabouts(battle, division);
  if (is_on_map(division)) {
    text += ", " + counted(division.men(), "man", "men");
  }
  if (division.casualty_figures() > 0) {
    text += ", " + counted(division.casualty_figures(), "casualty figure");
  }
  return division.suppressed() ? text + ", suppressed" : text;
}

void add_stands_and_figures(wire::Piece& piece, const Division& division) {
  for (int men = division.men(); men > 0; men -= men_on_a_stand) {
    const int on_stand = std::min(men, men_on_a_stand);
    wire::Token& stand = *piece.add_tokens() =
        rules::make_token(division.side(), fmt::format("stand-{}", on_stand), counted(on_stand, "man", "men"));
    stand.set_role("stand");
  }

  for (int count = 0; count < division.casualty_figures(); ++count) {
    wire::Token& figure = *piece.add_tokens() =
        rules::make_token(division.side(), "casualty", "A casualty figure on " + division.name());
    figure.set_role("marker");
    figure.set_piece(division.id());
    figure.set_verb(std::string(remove_figure_verb));
  }
}

wire::Piece division_piece(const Battle& battle, const Division& division, int number, bool active) {
  wire::Piece piece;
  piece.set_id(division.id());
  piece.set_side(division.side());
  piece.set_name(division.name());
  piece.set_figure(fmt::format("stand-{}", std::clamp(division.men(), 1, men_on_a_stand)));
  piece.set_base(stand_width);
  piece.set_badge(std::to_string(number));
  piece.set_text(condition_of(battle, division));
  add_stands_and_figures(piece, division);

  if (is_on_map(division)) {
    piece.set_area(division.area());
    *piece.mutable_at() = to_wire(place_in(battle, division.area(), division.side()));
  }
  if (is_destroyed(division)) {
    piece.add_roles("gone");
  }
  if (division.suppressed()) {
    piece.add_roles("down");
  }
  if (active) {
    piece.add_roles("active");
  }
  return piece;
}

wire::Sheet data_sheet(const Battle& battle, const Division& division) {
  const auto& full = battle.numbers().division;

  wire::Sheet sheet;
  sheet.set_piece(division.id());
  sheet.set_caption(division.suppressed() ? "suppressed" : whereabouts(battle, division));

  const auto add = [&](std::string_view role, const char* label, int value, int most) {
    *sheet.add_stats() = rules::make_stat(role, label, value, most, std::to_string(value));
  };
  add("meter", "Men", division.men(), full.men);
  add("text", "In Rally Zone", division.in_rally_zone(), full.men);
  add("text", "Casualty figures", division.casualty_figures(), full.most_figures);
  return sheet;
}

void show_areas(wire::View& view, const Battle& battle) {
  const auto add = [&](AreaId area, const char* role, const char* text) {
    wire::AreaState& shown = *view.add_areas();
    shown.set_area(area);
    shown.add_roles(role);
    shown.set_text(text);
  };

  for (const AreaId area : battle.game.destroyed_hqs()) {
    add(area, "destroyed", "HQ destroyed");
  }
  for (const AreaId area : contacts(battle.game)) {
    add(area, "contested", battle.game.has_fighting() && battle.game.melee().area() == area ? "Melee" : "Contact");
  }
}

}  // namespace

wire::View view_of(const Battle& battle, rules::Audience audience) {
  wire::View view;
  view.set_stage(turn_text(battle));
  view.mutable_score()->set_text(fmt::format("{} of {}", battle.game.destroyed_hqs_size(), hqs_to_win(battle)));
  view.mutable_score()->set_label("HQs taken");

  if (const auto awaited = awaited_side(battle.game)) {
    view.add_waiting_for(*awaited);
    view.set_prompt(prompt_of(battle, *awaited, audience));
  }

  const std::vector<PieceId> to_act = divisions_to_act(battle);
  std::array<int, 2> numbered{};
  for (const Division& division : battle.game.divisions()) {
    const int number = ++numbered.at(division.side());
    *view.add_pieces() = division_piece(battle, division, number, is_among(to_act, division.id()));
    *view.add_sheets() = data_sheet(battle, division);
  }

  for (const Side side : rules::both_sides) {
    *view.add_hands() = sequence_hand(battle, side);
  }
  *view.add_panels() = off_map_panel(battle);
  if (battle.game.has_fighting() || battle.game.melee().has_winner()) {
    *view.add_panels() = melee_panel(battle);
  }

  show_areas(view, battle);
  rules::show_ending(view, battle.game.ending(), battle.theatre.names);
  return view;
}

}  // namespace sandtable::island
