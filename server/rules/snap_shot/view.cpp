#include "rules/snap_shot/view.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/core/parts.hpp"
#include "rules/skirmish/clips.hpp"
#include "rules/skirmish/common_deck.hpp"
#include "rules/skirmish/field_view.hpp"
#include "rules/skirmish/setting_up.hpp"
#include "rules/snap_shot/actions.hpp"
#include "rules/snap_shot/facing.hpp"
#include "rules/snap_shot/sequence.hpp"

namespace sandtable::snap_shot {
namespace {

std::string instruction(const Battle& battle) {
  const std::string& name = man_drawn(battle).name();
  if (!is_card_used(battle.game)) {
    return fmt::format("{}'s card: he moves or fires.", name);
  }
  if (may_shift(battle.game)) {
    return fmt::format("{} may still take any pose and facing. Then end his go.", name);
  }
  return fmt::format("{} has used his card. End his go.", name);
}

const char* rank_of(const Battle& battle, PieceId man) {
  return battle.sheet(man).cards() > battle.numbers.cards.recruit ? "Veteran" : "Recruit";
}

wire::Piece piece_of(const Battle& battle, const Figure& man) {
  const bool drawn = battle.game.deck().in_play() == man.id();
  wire::Piece piece =
      skirmish::soldier_piece(battle.battlefield, man, name_of(battle.sheet(man.id()).weapon()).art, drawn);

  // There are no teams.
  piece.clear_badge();
  if (!man.gone()) {
    piece.set_text(fmt::format("{}, facing {}", piece.text(), compass_name(man.facing())));
  }
  return piece;
}

int cards_to_come(const Battle& battle, PieceId man) {
  const rules::Bag& bag = battle.game.deck().bag();
  return skirmish::is_setting_up(battle.field()) ? battle.sheet(man).cards()
                                                 : static_cast<int>(std::count(bag.begin(), bag.end(), man));
}

wire::Sheet data_sheet(const Battle& battle, const Figure& man) {
  const Sheet& sheet = battle.sheet(man.id());
  const int to_come = cards_to_come(battle, man.id());

  wire::Sheet shown;
  shown.set_piece(man.id());
  shown.set_caption(man.gone() ? "killed" : std::string(skirmish::pose_name(man.pose())));
  *shown.add_stats() = rules::make_stat("pips", "Cards", to_come, sheet.cards(), std::to_string(to_come));
  *shown.add_stats() = rules::make_stat("meter", "CE", sheet.combat_efficiency(), battle.numbers.man.combat_efficiency,
                                        std::to_string(sheet.combat_efficiency()));
  *shown.add_stats() = skirmish::clip_stat(battle, man.id(), name_of(sheet.weapon()).label);
  return shown;
}

}  // namespace

wire::View view_around_figures(const Battle& battle, rules::Audience audience) {
  wire::View view = skirmish::field_view(battle.battlefield, battle.field(), audience);

  if (const auto acting = acting_side(battle.game)) {
    skirmish::show_wait(
        view, battle.battlefield, *acting, audience, instruction(battle),
        fmt::format("{} is playing {}'s card.", battle.battlefield.name_of(*acting), man_drawn(battle).name()));
  }

  *view.add_hands() =
      skirmish::common_hand(battle.field(), battle.game.deck(), [&](const char* role, const Figure& man) {
        return rules::make_card(role, man.side(), rank_of(battle, man.id()), man.name(), role);
      });
  return view;
}

void draw_figure(wire::View& view, const Battle& battle, const Figure& man) {
  *view.add_pieces() = piece_of(battle, man);
  *view.add_sheets() = data_sheet(battle, man);
}

void add_card_facts(rules::Facts& facts, const Battle& battle, const Figure& man) {
  facts.add(battle.game.deck().in_play() == man.id() ? 1 : 0);
  facts.add(cards_to_come(battle, man.id()));
}

}  // namespace sandtable::snap_shot
