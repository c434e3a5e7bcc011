#include "rules/snap_shot/actions.hpp"

#include "common/refusal.hpp"
#include "rules/skirmish/clips.hpp"
#include "rules/skirmish/field_view.hpp"
#include "rules/skirmish/orders.hpp"
#include "rules/skirmish/poses.hpp"
#include "rules/skirmish/walking.hpp"
#include "rules/snap_shot/facing.hpp"
#include "rules/snap_shot/sequence.hpp"

namespace sandtable::snap_shot {
namespace {

constexpr const char* whole_card = "1 card";

struct MoveOrder {
  skirmish::Move move;

  // As he will be at the end of it.
  Figure arrived;
};

MoveOrder read_move(const Battle& battle, Form& form) {
  const Figure& man = able_man(battle, form);
  const skirmish::Stride stride{.allowance = battle.numbers.move.of(man.pose()), .may_clamber = true};
  const skirmish::Move move = skirmish::read_move(battle.battlefield, battle.field(), man, stride, form);

  Figure arrived = skirmish::moved(man, move);
  arrived.set_pose(skirmish::read_ending_pose(man, form));
  arrived.set_facing(form.facing({"Facing", {}, move.end(), watchful_facing(battle, arrived)}));
  return {move, arrived};
}

const Figure& shifting_man(const Battle& battle, const Form& form) {
  return may_shift(battle.game) ? ordered_man(battle, form) : able_man(battle, form);
}

std::string cost_of_shift(const Battle& battle) {
  return is_card_used(battle.game) ? "Part of the move" : fmt::format("{}, as a move", whole_card);
}

// The man as he will be.
Figure read_turn(const Battle& battle, Form& form) {
  Figure turned = shifting_man(battle, form);
  const int facing = form.facing({"Facing", "Face which way?", skirmish::point_of(turned)});
  require(facing != turned.facing(), "{} already faces that way.", turned.name());

  turned.set_facing(facing);
  return turned;
}

std::string turn_text(const Figure& turned) {
  return fmt::format("{} turns to face {}", turned.name(), compass_name(turned.facing()));
}

}  // namespace

bool may_shift(const Game& game) {
  return !is_card_used(game) || game.use() == Game::USE_MOVE;
}

wire::Preview ask_move(const Battle& battle, Form& form) {
  const auto [move, arrived] = read_move(battle, form);
  wire::Preview preview = skirmish::move_preview(battle.battlefield, battle.field(), move, whole_card);
  preview.set_subtitle(fmt::format("{}, {}, facing {}", preview.subtitle(), skirmish::pose_name(arrived.pose()),
                                   compass_name(arrived.facing())));
  skirmish::pose_ghost(preview, move.piece, arrived.pose(), name_of(battle.sheet(move.piece).weapon()).art)
      .set_facing(arrived.facing());
  *preview.add_marks() = front_arc(battle.numbers, arrived);
  return preview;
}

void apply_move(Play& play, Form& form) {
  const auto [move, arrived] = read_move(play.battle(), form);
  play.game.set_use(Game::USE_MOVE);

  skirmish::make_move(play.scene(), move);
  skirmish::take_pose(play.field(), move.piece, arrived.pose(), play.journal);
  play.man(move.piece).set_facing(arrived.facing());
}

wire::Preview ask_pose(const Battle& battle, Form& form) {
  const Figure& man = shifting_man(battle, form);
  return skirmish::pose_preview(man.name(), skirmish::read_pose(man, form), cost_of_shift(battle));
}

void apply_pose(Play& play, Form& form) {
  const Figure& man = play.man(form.actor());
  play.game.set_use(Game::USE_MOVE);
  skirmish::take_pose(play.field(), man.id(), skirmish::read_pose(man, form), play.journal);
}

wire::Preview ask_face(const Battle& battle, Form& form) {
  const Figure turned = read_turn(battle, form);
  wire::Preview preview = skirmish::plain_preview(turn_text(turned), cost_of_shift(battle), "Turn");
  *preview.add_marks() = front_arc(battle.numbers, turned);
  return preview;
}

void apply_face(Play& play, Form& form) {
  const Figure& man = play.man(form.actor()) = read_turn(play.battle(), form);
  play.game.set_use(Game::USE_MOVE);
  skirmish::tell_witnesses(play.field(), man, play.journal, "pose", turn_text(man))
      .actor(man.id())
      .mark(front_arc(play.numbers, man));
}

wire::Preview ask_climb(const Battle& battle, Form& form) {
  return skirmish::climb_preview(battle.battlefield, battle.field(), able_man(battle, form), whole_card);
}

void apply_climb(Play& play, Form& form) {
  play.game.set_use(Game::USE_CLIMB);
  skirmish::climb(play.battlefield, play.field(), form.actor(), play.journal);
}

wire::Preview ask_reload(const Battle& battle, Form& form) {
  return skirmish::reload_preview(battle, able_man(battle, form), whole_card);
}

void apply_reload(Play& play, Form& form) {
  play.game.set_use(Game::USE_RELOAD);
  skirmish::reload(play, form.actor());
}

}  // namespace sandtable::snap_shot
