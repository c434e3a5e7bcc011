#include "rules/fire_teams/actions.hpp"

#include "common/refusal.hpp"
#include "rules/fire_teams/sequence.hpp"
#include "rules/skirmish/clips.hpp"
#include "rules/skirmish/orders.hpp"
#include "rules/skirmish/poses.hpp"
#include "rules/skirmish/teams.hpp"
#include "rules/skirmish/walking.hpp"

namespace sandtable::fire_teams {
namespace {

using skirmish::actions_text;
using skirmish::Move;

constexpr std::string_view team_word = "team";

skirmish::Stride stride_of(const Battle& battle, const Figure& man) {
  const int actions = battle.sheet(man.id()).actions();
  return {battle.numbers.move.of(man.pose()), actions, actions == battle.numbers.man.actions};
}

Move read_own_move(const Battle& battle, Form& form) {
  const Figure& man = able_man(battle, form);
  return skirmish::read_move(battle.battlefield, battle.field(), man, stride_of(battle, man), form);
}

std::vector<Move> read_advance(const Battle& battle, Form& form) {
  const Move lead = read_own_move(battle, form);

  std::vector<skirmish::Mover> team;
  for (const PieceId id : able_team_of(battle, battle.man(lead.piece))) {
    team.push_back({id, stride_of(battle, battle.man(id))});
  }
  return skirmish::team_moves(battle.battlefield, battle.field(), lead, team, team_word);
}

skirmish::Walked walk(Play& play, const Move& move) {
  spend_moving(play, move.piece, move.moves);
  return skirmish::make_move(play.scene(), move);
}

skirmish::PoseChange read_team_pose(const Battle& battle, Form& form) {
  return skirmish::read_team_pose(battle.field(), able_team_of(battle, able_man(battle, form)), team_word, form);
}

void change_pose(Play& play, PieceId id, state::Pose pose) {
  spend_moving(play, id, 1);
  skirmish::take_pose(play.field(), id, pose, play.journal);
}

}  // namespace

std::vector<PieceId> able_team_of(const Battle& battle, const Figure& man) {
  std::vector<PieceId> team = skirmish::figures_of_team(battle.field(), man.side(), man.team());
  std::erase_if(team, [&](PieceId id) { return battle.sheet(id).actions() == 0 || skirmish::is_down(battle.man(id)); });
  return team;
}

wire::Preview ask_move(const Battle& battle, Form& form) {
  const Move move = read_own_move(battle, form);
  return form.wants_preview()
             ? skirmish::move_preview(battle.battlefield, battle.field(), move, actions_text(move.moves))
             : wire::Preview();
}

void apply_move(Play& play, Form& form) {
  walk(play, read_own_move(play.battle(), form));
}

wire::Preview ask_advance(const Battle& battle, Form& form) {
  return skirmish::team_moves_preview(battle.field(), read_advance(battle, form), team_word);
}

void apply_advance(Play& play, Form& form) {
  for (const Move& move : read_advance(play.battle(), form)) {
    if (!walk(play, move).went_as_planned()) {
      break;
    }
  }
  play.game.set_last_actor(form.actor());
}

wire::Preview ask_pose(const Battle& battle, Form& form) {
  const Figure& man = able_man(battle, form);
  return skirmish::pose_preview(man.name(), skirmish::read_pose(man, form), actions_text(1));
}

void apply_pose(Play& play, Form& form) {
  change_pose(play, form.actor(), skirmish::read_pose(play.man(form.actor()), form));
}

wire::Preview ask_team_pose(const Battle& battle, Form& form) {
  const state::Pose pose = read_team_pose(battle, form).pose;
  return skirmish::pose_preview(skirmish::team_name(team_word, battle.man(form.actor()).team()), pose, actions_text(1));
}

void apply_team_pose(Play& play, Form& form) {
  const skirmish::PoseChange change = read_team_pose(play.battle(), form);
  for (const PieceId id : change.men) {
    change_pose(play, id, change.pose);
  }
  play.game.set_last_actor(form.actor());
}

wire::Preview ask_climb(const Battle& battle, Form& form) {
  return skirmish::climb_preview(battle.battlefield, battle.field(), able_man(battle, form), actions_text(1));
}

void apply_climb(Play& play, Form& form) {
  spend_moving(play, form.actor(), 1);
  skirmish::climb(play.battlefield, play.field(), form.actor(), play.journal);
}

wire::Preview ask_reload(const Battle& battle, Form& form) {
  return skirmish::reload_preview(battle, able_man(battle, form), actions_text(1));
}

void apply_reload(Play& play, Form& form) {
  spend_actions(play, form.actor(), 1);
  skirmish::reload(play, form.actor());
}

}  // namespace sandtable::fire_teams
