#include "rules/skirmish/poses.hpp"

#include <algorithm>

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/skirmish/figures.hpp"
#include "rules/skirmish/knowledge.hpp"
#include "rules/skirmish/orders.hpp"

namespace sandtable::skirmish {

std::string_view pose_verb(Pose pose) {
  if (pose == state::POSE_STANDING) {
    return "stand";
  }
  return pose == state::POSE_KNEELING ? "kneel" : "prone";
}

Pose pose_of_verb(std::string_view verb) {
  return *std::find_if(chosen_poses.begin(), chosen_poses.end(), [&](Pose pose) { return pose_verb(pose) == verb; });
}

std::string pose_label(Pose pose) {
  if (pose == state::POSE_STANDING) {
    return "Stand up";
  }
  return pose == state::POSE_KNEELING ? "Kneel" : "Go prone";
}

Pose read_pose(const Figure& figure, const rules::Form& form) {
  const Pose pose = pose_of_verb(form.verb());
  require(figure.pose() != pose, "{} is already {}.", figure.name(), pose_name(pose));
  return pose;
}

Pose read_ending_pose(const Figure& figure, rules::Form& form) {
  rules::ChoiceBlank blank{.label = "Ends", .default_name = std::string(pose_verb(figure.pose()))};
  for (const Pose pose : chosen_poses) {
    blank.choices.push_back({std::string(pose_verb(pose)), {capitalised(pose_name(pose))}});
  }
  return pose_of_verb(form.choice(blank));
}

wire::Preview pose_preview(std::string_view who, Pose pose, std::string cost) {
  return plain_preview(fmt::format("{} {}", who, pose_change(pose)), std::move(cost), pose_label(pose));
}

void take_pose(Field& field, PieceId id, Pose pose, rules::Journal& journal) {
  Figure& figure = figure_of(field, id);
  if (figure.pose() != pose) {
    figure.set_pose(pose);
    tell_witnesses(field, figure, journal, "pose", fmt::format("{} {}", figure.name(), pose_change(pose)))
        .actor(figure.id());
  }
}

}  // namespace sandtable::skirmish
