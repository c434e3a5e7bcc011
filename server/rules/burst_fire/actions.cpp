#include "rules/burst_fire/actions.hpp"

#include <algorithm>

#include "common/refusal.hpp"
#include "rules/burst_fire/sequence.hpp"
#include "rules/skirmish/field_view.hpp"
#include "rules/skirmish/orders.hpp"
#include "rules/skirmish/poses.hpp"
#include "rules/skirmish/teams.hpp"
#include "rules/skirmish/walking.hpp"

namespace sandtable::burst_fire {
namespace {

using skirmish::actions_text;
using skirmish::Move;

struct MoveOrder {
  // The man who was given the order comes first.
  std::vector<Move> moves;
  state::Pose ending;
};

const Figure& moving_man(const Battle& battle, const Form& form) {
  const Figure& man = able_man(battle, form);
  require(may_move(battle, man.id()), "{} fired as a man who stays where he is, so he cannot move now.", man.name());
  return man;
}

const Figure& posing_man(const Battle& battle, const Form& form) {
  const Figure& man = squad_man(battle, form);
  return battle.sheet(man.id()).is_arriving() ? man : moving_man(battle, form);
}

skirmish::Stride stride_of(const Battle& battle, PieceId man) {
  return {battle.numbers.move.of(battle.man(man).pose()), battle.sheet(man).actions(),
          has_whole_activation(battle, man)};
}

MoveOrder read_own_move(const Battle& battle, Form& form) {
  const Figure& man = moving_man(battle, form);
  const Move move = skirmish::read_move(battle.battlefield, battle.field(), man, stride_of(battle, man.id()), form);
  return {{move}, skirmish::read_ending_pose(man, form)};
}

MoveOrder read_advance(const Battle& battle, Form& form) {
  const MoveOrder lead = read_own_move(battle, form);

  std::vector<skirmish::Mover> squad;
  for (const PieceId id : men_who(may_move, battle, form.actor())) {
    squad.push_back({id, stride_of(battle, id)});
  }
  return {skirmish::team_moves(battle.battlefield, battle.field(), lead.moves.front(), squad, squad_word), lead.ending};
}

wire::Preview with_ending(wire::Preview preview, const Battle& battle, const MoveOrder& order) {
  preview.set_subtitle(fmt::format("{}, {}", preview.subtitle(), skirmish::pose_name(order.ending)));
  for (const Move& move : order.moves) {
    skirmish::pose_ghost(preview, move.piece, order.ending, name_of(battle.sheet(move.piece).weapon()).art);
  }
  return preview;
}

void spend_moving(Play& play, PieceId man, int actions) {
  spend_actions(play, man, actions);
  play.sheet(man).set_moves(true);
}

void walk(Play& play, const MoveOrder& order) {
  std::vector<PieceId> movers;
  for (const Move& move : order.moves) {
    spend_moving(play, move.piece, move.moves);
    play.sheet(move.piece).set_is_arriving(true);
    movers.push_back(move.piece);
    if (!skirmish::make_move(play.scene(), move).went_as_planned()) {
      break;
    }
  }

  for (const PieceId man : movers) {
    skirmish::take_pose(play.field(), man, order.ending, play.journal);
  }
  play.game.set_last_actor(order.moves.front().piece);
}

std::string cost_of_pose(const Battle& battle, const std::vector<PieceId>& men) {
  const bool free = std::all_of(men.begin(), men.end(), [&](PieceId id) { return battle.sheet(id).is_arriving(); });
  return free ? "Part of the move" : actions_text(1);
}

// On its own, a change of pose is a move that goes nowhere.
void change_pose(Play& play, PieceId man, state::Pose pose) {
  spend_moving(play, man, play.sheet(man).is_arriving() ? 0 : 1);
  play.sheet(man).set_is_arriving(true);
  skirmish::take_pose(play.field(), man, pose, play.journal);
}

skirmish::PoseChange read_squad_pose(const Battle& battle, Form& form) {
  posing_man(battle, form);
  return skirmish::read_team_pose(battle.field(), men_who(may_change_pose, battle, form.actor()), squad_word, form);
}

}  // namespace

bool may_change_pose(const Battle& battle, PieceId man) {
  return battle.sheet(man).is_arriving() || may_move(battle, man);
}

std::vector<PieceId> men_who(bool (*may)(const Battle&, PieceId), const Battle& battle, PieceId squadmate) {
  std::vector<PieceId> men =
      skirmish::figures_of_team(battle.field(), battle.man(squadmate).side(), battle.man(squadmate).team());
  std::erase_if(men, [&](PieceId id) { return !may(battle, id); });
  return men;
}

wire::Preview ask_move(const Battle& battle, Form& form) {
  const MoveOrder order = read_own_move(battle, form);
  const Move& move = order.moves.front();
  return with_ending(skirmish::move_preview(battle.battlefield, battle.field(), move, actions_text(move.moves)), battle,
                     order);
}

void apply_move(Play& play, Form& form) {
  walk(play, read_own_move(play.battle(), form));
}

wire::Preview ask_advance(const Battle& battle, Form& form) {
  const MoveOrder order = read_advance(battle, form);
  return with_ending(skirmish::team_moves_preview(battle.field(), order.moves, squad_word), battle, order);
}

void apply_advance(Play& play, Form& form) {
  walk(play, read_advance(play.battle(), form));
}

wire::Preview ask_pose(const Battle& battle, Form& form) {
  const Figure& man = posing_man(battle, form);
  return skirmish::pose_preview(man.name(), skirmish::read_pose(man, form), cost_of_pose(battle, {man.id()}));
}

void apply_pose(Play& play, Form& form) {
  change_pose(play, form.actor(), skirmish::read_pose(play.man(form.actor()), form));
}

wire::Preview ask_squad_pose(const Battle& battle, Form& form) {
  const skirmish::PoseChange change = read_squad_pose(battle, form);
  return skirmish::pose_preview(acting_squad(battle), change.pose, cost_of_pose(battle, change.men));
}

void apply_squad_pose(Play& play, Form& form) {
  const skirmish::PoseChange change = read_squad_pose(play.battle(), form);
  for (const PieceId id : change.men) {
    change_pose(play, id, change.pose);
  }
  play.game.set_last_actor(form.actor());
}

wire::Preview ask_climb(const Battle& battle, Form& form) {
  return skirmish::climb_preview(battle.battlefield, battle.field(), moving_man(battle, form), actions_text(1));
}

void apply_climb(Play& play, Form& form) {
  spend_moving(play, form.actor(), 1);
  skirmish::climb(play.battlefield, play.field(), form.actor(), play.journal);
}

wire::Preview ask_reload(const Battle& battle, Form& form) {
  const Figure& man = squad_man(battle, form);
  require(battle.sheet(man.id()).is_empty(), "{}'s weapon is loaded.", man.name());
  require(must_reload(battle, man.id()), "{} cannot reload until his next activation.", man.name());
  return skirmish::plain_preview(fmt::format("{} reloads", man.name()), actions_text(1), "Reload");
}

void apply_reload(Play& play, Form& form) {
  reload(play, form.actor());
}

}  // namespace sandtable::burst_fire
