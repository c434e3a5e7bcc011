#include "rules/burst_fire/view.hpp"

#include <fmt/format.h>

#include "rules/burst_fire/sequence.hpp"
#include "rules/core/parts.hpp"
#include "rules/skirmish/common_deck.hpp"
#include "rules/skirmish/field_view.hpp"
#include "rules/skirmish/teams.hpp"

namespace sandtable::burst_fire {
namespace {

std::string instruction(const Battle& battle) {
  const std::string squad = acting_squad(battle);
  const std::vector<PieceId> men = men_to_act(battle);
  if (men.empty()) {
    return fmt::format("{} {}. End its go.", squad,
                       skirmish::has_hidden_movement(battle.field()) ? "can do no more" : "has used its actions");
  }
  if (battle.sheet(men.front()).actions() == 0) {
    return fmt::format("Choose any pose for those who moved, then end {}'s go.", squad);
  }

  const PieceId last = battle.game.last_actor();
  if (last != 0 && battle.sheet(last).is_arriving()) {
    return fmt::format("{}: {} may still end his move in any pose.", squad, battle.man(last).name());
  }
  return fmt::format("{}: each man has {}, to move or fire.", squad,
                     skirmish::actions_text(battle.numbers.man.actions));
}

std::string_view caption_of(const Battle& battle, const Figure& man) {
  if (!man.gone()) {
    return skirmish::pose_name(man.pose());
  }
  return battle.sheet(man.id()).lost() == battle.numbers.man.loss_points ? "out" : "withdrew";
}

wire::Sheet data_sheet(const Battle& battle, const Figure& man) {
  const Sheet& sheet = battle.sheet(man.id());
  const auto& full = battle.numbers.man;
  const int left = full.loss_points - sheet.lost();

  wire::Sheet shown;
  shown.set_piece(man.id());
  shown.set_caption(std::string(caption_of(battle, man)));
  *shown.add_stats() =
      rules::make_stat("pips", "Actions", sheet.actions(), full.actions, std::to_string(sheet.actions()));
  *shown.add_stats() = rules::make_stat("meter", "LP", left, full.loss_points, std::to_string(left));
  *shown.add_stats() = rules::make_stat("text", std::string(name_of(sheet.weapon()).label), sheet.is_empty() ? 0 : 1, 1,
                                        sheet.is_empty() ? "empty" : "loaded");
  return shown;
}

wire::Card squad_card(const char* role, const Figure& first_man) {
  return rules::make_card(role, first_man.side(), "Squad", std::to_string(first_man.team()), role);
}

wire::Card side_card(const char* role, const Figure& first_man) {
  return rules::make_card(role, first_man.side(), "Squads", "All", role);
}

}  // namespace

wire::View view_around_figures(const Battle& battle, rules::Audience audience) {
  wire::View view = skirmish::field_view(battle.battlefield, battle.field(), audience);

  if (const auto acting = acting_side(battle.game)) {
    skirmish::show_wait(view, battle.battlefield, *acting, audience, instruction(battle),
                        fmt::format("{} is playing {}.", battle.battlefield.name_of(*acting),
                                    battle.numbers.together ? "every squad" : acting_squad(battle)));
  }

  *view.add_hands() =
      skirmish::common_hand(battle.field(), battle.game.deck(), battle.numbers.together ? side_card : squad_card);
  return view;
}

void draw_figure(wire::View& view, const Battle& battle, const Figure& man) {
  const Sheet& sheet = battle.sheet(man.id());
  *view.add_pieces() =
      skirmish::soldier_piece(battle.battlefield, man, name_of(sheet.weapon()).art, sheet.actions() > 0);
  *view.add_sheets() = data_sheet(battle, man);
}

}  // namespace sandtable::burst_fire
