#include "rules/campaign/view.hpp"

#include <fmt/format.h>

#include "common/text.hpp"
#include "rules/campaign/battles.hpp"
#include "rules/campaign/fielding.hpp"
#include "rules/campaign/forces.hpp"
#include "rules/campaign/losses.hpp"
#include "rules/campaign/marching.hpp"
#include "rules/campaign/planning.hpp"
#include "rules/campaign/sequence.hpp"
#include "rules/campaign/winning.hpp"
#include "rules/core/parts.hpp"

namespace sandtable::campaign {
namespace {

constexpr Length force_width = 3 * inch;

// A side's forces stand in a row through the middle of the region. In a battle the rows face each other.
Point place_of(const War& war, const Force& force) {
  constexpr Length pitch = force_width + inch / 2;
  const std::vector<PieceId> row = forces_in(war.game, force.region(), force.side());
  const auto place = static_cast<int>(std::ranges::find(row, force.id()) - row.begin());

  Point at = war.map().centre(force.region());
  at.x += place * pitch - (static_cast<int>(row.size()) - 1) * pitch / 2;
  if (!forces_in(war.game, force.region(), rules::enemy_of(force.side())).empty()) {
    at.y += force.side() == 0 ? -force_width / 2 : force_width / 2;
  }
  return at;
}

std::string whereabouts(const War& war, const Force& force) {
  if (force.disbanded()) {
    return "disbanded";
  }
  return force.region() == 0 ? "unseen" : "in " + war.map().name(force.region());
}

bool has_to_act(const War& war, const Force& force) {
  if (!force.has_books() || force.disbanded() || !waits_for(war, force.side())) {
    return false;
  }
  if (is_planning(war.game)) {
    return force.books().intent() == Game::INTENT_UNSPECIFIED;
  }

  const Battle* battle = battle_of(war.game, force);
  return battle != nullptr ? awaits(*battle, force.side()) : force_to_retreat(war) == &force;
}

wire::Piece force_piece(const War& war, const Force& force, int number) {
  wire::Piece piece;
  piece.set_id(force.id());
  piece.set_side(force.side());
  piece.set_name(force.name());
  piece.set_figure("force");
  piece.set_base(force_width);
  piece.set_badge(std::to_string(number));

  const bool shows_strength = force.has_books() && !force.disbanded();
  piece.set_text(whereabouts(war, force) +
                 (shows_strength ? fmt::format(", strength {}", force.books().strength()) : ""));

  if (force.region() != 0) {
    piece.set_area(force.region());
    *piece.mutable_at() = to_wire(place_of(war, force));
  }
  if (force.disbanded()) {
    piece.add_roles("gone");
  }
  if (has_to_act(war, force)) {
    piece.add_roles("active");
  }
  return piece;
}

wire::Sheet force_sheet(const War& war, const Force& force) {
  wire::Sheet sheet;
  sheet.set_piece(force.id());
  sheet.set_caption(whereabouts(war, force));
  if (!force.has_books() || force.disbanded()) {
    return sheet;
  }

  const Game::Books& books = force.books();
  const auto add = [&](std::string_view role, const char* label, int value, int most) {
    *sheet.add_stats() = rules::make_stat(role, label, value, most, std::to_string(value));
  };
  add("meter", "Strength", books.strength(), war.numbers().force.strength);
  add("text", "Men", books.roll_size(), war.numbers().size.men);
  if (is_planning(war.game)) {
    *sheet.add_stats() = rules::make_stat("order", "Order", 0, 0, order_text(war, force));
  }
  return sheet;
}

wire::Grid roll_grid(const War& war, const Force& force) {
  wire::Grid grid;
  grid.set_role("chart");
  grid.set_title(force.name());

  wire::GridRow& headings = *grid.add_rows();
  for (const char* heading : {"Name", "Battles", "Kills", "Cards", "Fell"}) {
    rules::add_heading(headings, heading);
  }

  for (const auto* men : {&force.books().roll(), &force.books().fallen()}) {
    for (const Game::Man& man : *men) {
      wire::GridRow& row = *grid.add_rows();
      rules::add_heading(row, man.name());
      for (const std::uint32_t count : {man.battles(), man.kills(), man.cards()}) {
        rules::add_cell(row, std::to_string(count));
      }

      wire::Cell& fell = rules::add_cell(row);
      if (man.fell_in() != 0) {
        const Battle& last = war.game.battles().at(static_cast<int>(man.fell_in()) - 1);
        fell.set_text(fmt::format("{}, turn {}", war.map().name(last.region()), last.turn()));
      }
    }
  }
  return grid;
}

void show_rolls(wire::View& view, const War& war) {
  wire::Panel panel;
  panel.set_id("rolls");
  panel.set_role("book");
  panel.set_title("The men");

  for (const Force& force : war.game.forces()) {
    if (force.has_books()) {
      *panel.add_grids() = roll_grid(war, force);
    }
  }
  if (!panel.grids().empty()) {
    *view.add_panels() = std::move(panel);
  }
}

std::string sides_awaited(const War& war, const auto& is_awaited) {
  std::vector<std::string> names;
  for (const Side side : rules::both_sides) {
    if (is_awaited(side)) {
      names.push_back(war.name_of(side));
    }
  }
  return listed(names);
}

std::string battle_text(const War& war, const Battle& battle) {
  const std::string awaited = sides_awaited(war, [&](Side side) { return awaits(battle, side); });
  const bool cut_short = rules::is_over(war.game.ending()) && is_under_way(battle);
  if (cut_short) {
    return "The campaign ended first.";
  }

  switch (battle.stage()) {
    case Game::STAGE_FIGHTING:
      return fmt::format("It is being fought {}. {}.", way_text(war, battle.way()), fielded_text(war, battle));
    case Game::STAGE_REPORTED:
      return fmt::format("Reported: {}. {} is to confirm it.", outcome_text(war, battle.outcome()), awaited);
    case Game::STAGE_WITH_UMPIRE:
      return fmt::format("Disputed: {}. The umpire is to rule.", outcome_text(war, battle.outcome()));
    case Game::STAGE_OVER:
      return outcome_text(war, battle.outcome()) + ".";
    case Game::STAGE_DECLINED:
      return fmt::format("{} retreated without a battle.", war.name_of(rules::enemy_of(battle.attacker())));
    default:
      return fmt::format("{} attacks. Waiting for {} to say how it is fought.", war.name_of(battle.attacker()),
                         awaited);
  }
}

std::string_view battle_role(const War& war, const Battle& battle) {
  if (rules::is_over(war.game.ending()) || !is_under_way(battle)) {
    return "over";
  }
  if (battle.stage() == Game::STAGE_UNSPECIFIED) {
    return "choosing";
  }
  if (host_of(battle.way())) {
    return "table";
  }
  return battle.way() == Game::WAY_BOTS ? "bots" : "online";
}

void show_battle(wire::View& view, const War& war, const Battle& battle) {
  wire::Battle& shown = *view.add_battles();
  shown.set_number(battle.number());
  shown.set_role(std::string(battle_role(war, battle)));
  shown.set_title(battle_title(war, battle));
  shown.set_subtitle(fmt::format("Turn {}, {}", battle.turn(), war.map().area(battle.region()).caption()));
  shown.set_text(battle_text(war, battle));
  shown.set_area(battle.region());
  if (shown.role() == "over") {
    return;
  }

  for (const Side side : rules::both_sides) {
    const std::vector<PieceId> forces = forces_in(war.game, battle.region(), side);
    shown.mutable_pieces()->Add(forces.begin(), forces.end());
  }

  wire::AreaState& region = *view.add_areas();
  region.set_area(battle.region());
  region.add_roles("contested");
  region.set_text("Battle");
}

void show_owners(wire::View& view, const War& war) {
  for (const Side side : rules::both_sides) {
    for (const RegionId id : war.headquarters(side).regions()) {
      wire::AreaState& region = *view.add_areas();
      region.set_area(id);
      region.add_roles("owned");
      region.set_side(side);
    }
  }
}

std::string prompt_of(const War& war, rules::Audience audience) {
  const std::string awaited = sides_awaited(war, [&](Side side) { return waits_for(war, side); });
  const bool own_go = std::ranges::any_of(
      rules::both_sides, [&](Side side) { return waits_for(war, side) && rules::knows_secrets_of(audience, side); });

  if (is_planning(war.game)) {
    return own_go ? "Order each force to march, hold or refit. Then send the orders."
                  : fmt::format("Waiting for orders from {}.", awaited);
  }
  if (const Force* beaten = force_to_retreat(war)) {
    return own_go ? fmt::format("{} are beaten. Choose where they retreat.", beaten->name())
                  : fmt::format("{} is to say where {} retreat.", awaited, beaten->name());
  }
  if (own_go) {
    return "A battle is waiting for your word.";
  }
  return awaited.empty() ? "The turn goes on when its battles are over. Go to any that is yours."
                         : fmt::format("A battle is waiting for {}.", awaited);
}

}  // namespace

wire::View view_of(const War& war, rules::Audience audience) {
  wire::View view;
  view.set_stage(turn_text(war));
  view.set_prompt(prompt_of(war, audience));
  view.mutable_score()->set_text(fmt::format("{} : {}", points_of(war, 0), points_of(war, 1)));
  view.mutable_score()->set_label("points");
  view.set_hidden_movement(!rules::is_over(war.game.ending()));

  for (const Side side : rules::both_sides) {
    if (waits_for(war, side)) {
      view.add_waiting_for(side);
    } else if (is_planning(war.game) && rules::knows_secrets_of(audience, side)) {
      view.set_notice(fmt::format("{}'s orders are sent.", war.name_of(side)));
    }
  }

  std::array<int, 2> numbered{};
  for (const Force& force : war.game.forces()) {
    *view.add_pieces() = force_piece(war, force, ++numbered.at(force.side()));
    *view.add_sheets() = force_sheet(war, force);
    if (force.books().bound_for() != 0) {
      *view.add_marks() = march_mark(war, force);
    }
  }

  show_owners(view, war);
  for (const Battle& battle : war.game.battles()) {
    show_battle(view, war, battle);
  }
  show_rolls(view, war);
  rules::show_ending(view, war.game.ending(), war.theatre.names);
  return view;
}

}  // namespace sandtable::campaign
