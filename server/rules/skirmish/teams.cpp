#include "rules/skirmish/teams.hpp"

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/skirmish/orders.hpp"
#include "rules/skirmish/poses.hpp"

namespace sandtable::skirmish {

std::string team_name(std::string_view word, std::uint32_t team) {
  return fmt::format("{} {}", capitalised(word), team);
}

std::string actions_text(int actions) {
  return counted(actions, "action");
}

std::vector<Move> team_moves(const Battlefield& battlefield, const Field& field, const Move& lead,
                             std::vector<Mover> team, std::string_view word) {
  std::erase_if(team, [&](const Mover& mover) { return mover.piece == lead.piece; });
  require(!team.empty(), "Nobody else in {}'s {} can move.", figure_of(field, lead.piece).name(), word);
  return follow(battlefield, field, lead, team);
}

wire::Preview team_moves_preview(const Field& field, const std::vector<Move>& moves, std::string_view word) {
  const Move& lead = moves.front();
  const std::string label = fmt::format("{} · {}", cost_text(lead), actions_text(lead.moves));

  wire::Preview preview = plain_preview(
      fmt::format("{} moves {}", team_name(word, figure_of(field, lead.piece).team()), cost_text(lead)),
      fmt::format("{} moving", counted(static_cast<int>(moves.size()), "man", "men")), fmt::format("Move {}", word));
  for (const Move& move : moves) {
    show_move(preview, move, move.piece == lead.piece ? label : "");
  }
  return preview;
}

PoseChange read_team_pose(const Field& field, const std::vector<PieceId>& team, std::string_view word,
                          rules::Form& form) {
  require(team.size() > 1, "Nobody else in that {} can change pose.", word);

  const auto change_to = [&](Pose pose) {
    PoseChange change{pose, team};
    std::erase_if(change.men, [&](PieceId id) { return figure_of(field, id).pose() == pose; });
    return change;
  };

  rules::ChoiceBlank blank{"Pose", fmt::format("Which pose is the {} to take?", word)};
  for (const Pose pose : chosen_poses) {
    rules::Option option{pose_label(pose)};
    if (change_to(pose).men.empty()) {
      option.refusal = fmt::format("They are already {}.", pose_name(pose));
    }
    blank.choices.push_back({std::string(pose_verb(pose)), option});
  }
  return change_to(pose_of_verb(form.choice(blank)));
}

wire::Preview end_go_preview(std::string_view team, const std::vector<std::string>& idle) {
  wire::Preview preview =
      plain_preview(fmt::format("End {}'{} go?", team, team.ends_with('s') ? "" : "s"), {}, "End go");
  if (!idle.empty()) {
    preview.add_warnings(fmt::format("{} {} not acted.", listed(idle), idle.size() == 1 ? "has" : "have"));
    preview.set_confirm(true);
  }
  return preview;
}

}  // namespace sandtable::skirmish
