#include "rules/fire_teams/actions.hpp"

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/fire_teams/sequence.hpp"
#include "rules/skirmish/moving.hpp"

namespace sandtable::fire_teams {
namespace {

using skirmish::Move;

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

  std::vector<skirmish::Mover> others;
  for (const PieceId id : able_team_of(battle, battle.man(lead.piece))) {
    if (id != lead.piece) {
      others.push_back({id, stride_of(battle, battle.man(id))});
    }
  }

  require(!others.empty(), "Nobody else in {}'s team can move.", battle.man(lead.piece).name());
  return skirmish::follow(battle.battlefield, battle.field(), lead, others);
}

std::string move_label(const Move& move) {
  return fmt::format("{} · {}", skirmish::cost_text(move), counted(move.moves, "action"));
}

void walk(Play& play, const Move& move) {
  spend_moving(play, move.piece, move.moves);
  skirmish::make_move(play.battlefield, play.field(), move, play.journal);
}

state::Pose pose_of_verb(std::string_view verb) {
  return *std::find_if(skirmish::chosen_poses.begin(), skirmish::chosen_poses.end(),
                       [&](state::Pose pose) { return pose_verb(pose) == verb; });
}

struct PoseChange {
  state::Pose pose;
  std::vector<PieceId> men;
};

PoseChange read_team_pose(const Battle& battle, Form& form) {
  const std::vector<PieceId> team = able_team_of(battle, able_man(battle, form));
  require(team.size() > 1, "Nobody else in that team can change pose.");

  const auto change_to = [&](state::Pose pose) {
    PoseChange change{pose, team};
    std::erase_if(change.men, [&](PieceId id) { return battle.man(id).pose() == pose; });
    return change;
  };

  rules::ChoiceBlank blank{"Pose", "Which pose is the team to take?"};
  for (const state::Pose pose : skirmish::chosen_poses) {
    rules::Option option{pose_label(pose)};
    if (change_to(pose).men.empty()) {
      option.refusal = fmt::format("They are already {}.", skirmish::pose_name(pose));
    }
    blank.choices.push_back({std::string(pose_verb(pose)), option});
  }
  return change_to(pose_of_verb(form.choice(blank)));
}

void change_pose(Play& play, PieceId id, state::Pose pose) {
  Figure& man = play.man(id);
  spend_moving(play, id, 1);
  man.set_pose(pose);
  play.journal.tell("pose", fmt::format("{} {}", man.name(), skirmish::pose_change(pose))).side(man.side()).actor(id);
}

wire::Preview one_action_preview(std::string title, std::string action) {
  wire::Preview preview;
  preview.set_title(std::move(title));
  preview.set_subtitle("1 action");
  preview.set_action(std::move(action));
  return preview;
}

}  // namespace

std::string_view pose_verb(state::Pose pose) {
  if (pose == state::POSE_STANDING) {
    return "stand";
  }
  return pose == state::POSE_KNEELING ? "kneel" : "prone";
}

std::string pose_label(state::Pose pose) {
  if (pose == state::POSE_STANDING) {
    return "Stand up";
  }
  return pose == state::POSE_KNEELING ? "Kneel" : "Go prone";
}

std::vector<PieceId> able_team_of(const Battle& battle, const Figure& man) {
  std::vector<PieceId> team = skirmish::figures_of_team(battle.field(), man.side(), man.team());
  std::erase_if(team, [&](PieceId id) { return battle.sheet(id).actions() == 0 || skirmish::is_down(battle.man(id)); });
  return team;
}

bool can_reload(const Battle& battle, PieceId man) {
  const Sheet& sheet = battle.sheet(man);
  return sheet.spare_clips() > 0 && sheet.rounds() < battle.numbers.of(sheet.weapon()).clip;
}

wire::Preview ask_move(const Battle& battle, Form& form) {
  const Move move = read_own_move(battle, form);
  const Figure& man = battle.man(move.piece);
  const std::string arrival = battle.battlefield.ground().describe({move.end(), man.on_roof()});

  wire::Preview preview;
  preview.set_title(fmt::format("{} moves {}", man.name(), skirmish::cost_text(move)));
  preview.set_subtitle(fmt::format("{} · ends {}", counted(move.moves, "action"), arrival));
  skirmish::show_move(preview, move, move_label(move));
  preview.set_action("Move");
  return preview;
}

void apply_move(Play& play, Form& form) {
  walk(play, read_own_move(play.battle(), form));
}

wire::Preview ask_advance(const Battle& battle, Form& form) {
  const std::vector<Move> moves = read_advance(battle, form);
  const Move& lead = moves.front();

  wire::Preview preview;
  preview.set_title(fmt::format("Team {} moves {}", battle.man(lead.piece).team(), skirmish::cost_text(lead)));
  preview.set_subtitle(fmt::format("{} moving", counted(static_cast<int>(moves.size()), "man", "men")));
  for (const Move& move : moves) {
    skirmish::show_move(preview, move, move.piece == lead.piece ? move_label(move) : "");
  }
  preview.set_action("Move team");
  return preview;
}

void apply_advance(Play& play, Form& form) {
  for (const Move& move : read_advance(play.battle(), form)) {
    walk(play, move);
  }
  play.game.set_last_actor(form.actor());
}

wire::Preview ask_pose(const Battle& battle, Form& form) {
  const Figure& man = able_man(battle, form);
  const state::Pose pose = pose_of_verb(form.verb());
  require(man.pose() != pose, "{} is already {}.", man.name(), skirmish::pose_name(pose));
  return one_action_preview(fmt::format("{} {}", man.name(), skirmish::pose_change(pose)), pose_label(pose));
}

void apply_pose(Play& play, Form& form) {
  change_pose(play, form.actor(), pose_of_verb(form.verb()));
}

wire::Preview ask_team_pose(const Battle& battle, Form& form) {
  const state::Pose pose = read_team_pose(battle, form).pose;
  return one_action_preview(fmt::format("Team {} {}", battle.man(form.actor()).team(), skirmish::pose_change(pose)),
                            pose_label(pose));
}

void apply_team_pose(Play& play, Form& form) {
  const PoseChange change = read_team_pose(play.battle(), form);
  for (const PieceId id : change.men) {
    change_pose(play, id, change.pose);
  }
  play.game.set_last_actor(form.actor());
}

wire::Preview ask_climb(const Battle& battle, Form& form) {
  const Figure climbed = skirmish::read_climb(battle.battlefield, battle.field(), able_man(battle, form));
  return one_action_preview(skirmish::climb_text(climbed), "Climb");
}

void apply_climb(Play& play, Form& form) {
  Figure& man = play.man(form.actor());
  spend_moving(play, man.id(), 1);
  man = skirmish::read_climb(play.battlefield, play.field(), man);
  play.journal.tell("pose", skirmish::climb_text(man)).side(man.side()).actor(man.id());
}

wire::Preview ask_reload(const Battle& battle, Form& form) {
  const Figure& man = able_man(battle, form);
  const Sheet& sheet = battle.sheet(man.id());
  require(sheet.spare_clips() > 0, "{} has no clip left.", man.name());
  require(can_reload(battle, man.id()), "{}'s clip is full.", man.name());

  wire::Preview preview = one_action_preview(fmt::format("{} loads a new clip", man.name()), "Reload");
  if (sheet.rounds() > 0) {
    preview.add_warnings(fmt::format("He throws away the {} in the old one.", counted(sheet.rounds(), "round")));
    preview.set_confirm(true);
  }
  return preview;
}

void apply_reload(Play& play, Form& form) {
  const Figure& man = play.man(form.actor());
  Sheet& sheet = play.sheet(man.id());
  spend_actions(play, man.id(), 1);

  rules::Telling telling = play.journal.tell("note", fmt::format("{} loads a new clip", man.name()));
  telling.side(man.side()).actor(man.id());
  if (sheet.rounds() > 0) {
    telling.detail(fmt::format("{} lost with the old one", counted(sheet.rounds(), "round")));
  }

  sheet.set_rounds(play.numbers.of(sheet.weapon()).clip);
  sheet.set_spare_clips(sheet.spare_clips() - 1);
}

}  // namespace sandtable::fire_teams
