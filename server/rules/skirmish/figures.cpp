#include "rules/skirmish/figures.hpp"

#include <cmath>
#include <numbers>

#include "common/refusal.hpp"
#include "rules/core/parts.hpp"
#include "rules/core/state.hpp"
#include "rules/skirmish/knowledge.hpp"

namespace sandtable::skirmish {

const Figure& figure_in_play(const Field& field, PieceId id) {
  require(id != 0, "That order must name a piece.");
  require(id <= static_cast<PieceId>(field.figures_size()), "There is no piece {}.", id);

  const Figure& figure = figure_of(field, id);
  require(!figure.unseen(), "{} is not in sight.", figure.name());
  require(!figure.gone(), "{} is out of the battle.", figure.name());
  return figure;
}

const Figure& ordered_figure(const Field& field, const rules::Form& form) {
  const Figure& figure = figure_in_play(field, form.actor());
  require(figure.side() == form.side(), "{} is the enemy's, and takes no orders from you.", figure.name());
  return figure;
}

std::vector<PieceId> figures_of_side(const Field& field, Side side) {
  std::vector<PieceId> ids;
  for (const Figure& figure : field.figures()) {
    if (figure.side() == side && !figure.gone()) {
      ids.push_back(figure.id());
    }
  }
  return ids;
}

std::vector<PieceId> figures_of_team(const Field& field, Side side, std::uint32_t team) {
  std::vector<PieceId> ids = figures_of_side(field, side);
  std::erase_if(ids, [&](PieceId id) { return figure_of(field, id).team() != team; });
  return ids;
}

int range_between(const Figure& one, const Figure& other) {
  return distance(point_of(one), point_of(other)) / inch;
}

bool within_angle(Point from, Point one, Point other, int degrees) {
  // The sine and cosine of a whole angle, in millionths, are the same on every machine. The rest is exact.
  const double radians = degrees * std::numbers::pi / 180;
  const std::int64_t sine = std::llround(std::sin(radians) * 1e6);
  const std::int64_t cosine = std::llround(std::cos(radians) * 1e6);

  const Point a = one - from;
  const Point b = other - from;
  const std::int64_t dot = std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y;
  const std::int64_t cross = std::abs(std::int64_t{a.x} * b.y - std::int64_t{a.y} * b.x);
  return sine * dot >= cosine * cross;
}

void face(Figure& figure, Point towards) {
  if (towards != point_of(figure)) {
    figure.set_facing(bearing(point_of(figure), towards));
  }
}

std::string_view pose_name(Pose pose) {
  switch (pose) {
    case state::POSE_STANDING:
      return "standing";
    case state::POSE_KNEELING:
      return "kneeling";
    case state::POSE_PRONE:
      return "prone";
    default:
      return "down";
  }
}

void require_targetable(Pose target, bool cover) {
  require(target != state::POSE_DOWN || !cover, "A man who is down behind cover cannot be fired at.");
}

Pose read_pose_key(rules::OddsKeys& keys, std::string_view key, bool may_be_down) {
  std::vector<Pose> poses(chosen_poses.begin(), chosen_poses.end());
  if (may_be_down) {
    poses.push_back(state::POSE_DOWN);
  }

  std::vector<std::string> names;
  names.reserve(poses.size());
  for (const Pose pose : poses) {
    names.emplace_back(pose_name(pose));
  }
  return poses[keys.choice(key, names, 0)];
}

std::string_view pose_change(Pose pose) {
  switch (pose) {
    case state::POSE_STANDING:
      return "stands up";
    case state::POSE_KNEELING:
      return "kneels";
    default:
      return "goes prone";
  }
}

std::uint32_t figure_token(const Field& field, const Figure& figure, int acts) {
  return rules::token_of({field.step(), figure.at().x(), figure.at().y(), figure.pose(), acts});
}

void check_field(const Battlefield& battlefield, const Field& field) {
  const terrain::Ground& ground = battlefield.ground();
  rules::invariant(field.ready_size() == 2, "each side is ready or not");
  rules::invariant(field.turn() <= static_cast<std::uint32_t>(battlefield.numbers().turns), "the turn is in the limit");

  check_knowledge(battlefield, field);

  // Sides that set up unseen may choose the same spot, and are parted when the battle begins.
  const bool sides_may_overlap = has_hidden_movement(field) && field.turn() == 0;

  PieceId expected_id = 1;
  for (const Figure& figure : field.figures()) {
    rules::invariant(figure.id() == expected_id++, "figures are numbered in order");
    if (figure.gone()) {
      continue;
    }

    const auto building = ground.building_at(point_of(figure));
    rules::invariant(ground.is_on_table(point_of(figure)), "a figure is on the table");
    rules::invariant(!figure.on_roof() || (building && ground.has_flat_roof(*building)), "a roof is under a man on it");

    for (const Figure& other : field.figures()) {
      const bool same_level = other.id() < figure.id() && !other.gone() && other.on_roof() == figure.on_roof();
      const bool may_overlap = !same_level || (sides_may_overlap && other.side() != figure.side());
      rules::invariant(may_overlap || !within(point_of(figure), point_of(other), battlefield.numbers().base - 1),
                       "bases do not overlap");
    }
  }
}

}  // namespace sandtable::skirmish
