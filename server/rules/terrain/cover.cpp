#include "rules/terrain/cover.hpp"

namespace sandtable::terrain {
namespace {

bool is_in_woods_or_rough(const Landscape& landscape, Point at) {
  return landscape.patches().any(
      Vicinity(at), [&](const Patch& patch) { return is_slow(patch.kind) && encloses(patch.outline, at); });
}

// The line runs from the target to the firer, and touches the edge.
bool is_cover(const Landscape& landscape, const Edge& edge, const Segment& line) {
  switch (edge.kind) {
    case Kind::low_wall:
    case Kind::hedge:
    case Kind::obstacle:
      return touches_within(line, edge.line, landscape.numbers().cover_distance);
    case Kind::door:
    case Kind::window:
      return landscape.is_at_window(line.from, edge);
    default:
      return false;
  }
}

bool is_rest(const Landscape& landscape, const Edge& edge, const Footing& firer) {
  const bool is_at_hand = is_within(firer.at, edge.line, landscape.numbers().rest_distance);
  if (firer.roof != nullptr) {
    return edge.patch == firer.roof && is_at_hand;
  }

  const bool is_window = edge.kind == Kind::window || (firer.room != nullptr && edge.patch == firer.room);
  return is_window ? landscape.is_at_window(firer.at, edge) : edge.kind == Kind::low_wall && is_at_hand;
}

}  // namespace

bool has_cover(const Landscape& landscape, const Footing& target, const Footing& firer, const EdgesMet& met) {
  if (target.roof != nullptr) {
    return firer.level < target.level;
  }
  if (target.room != nullptr ? target.room != firer.room : is_in_woods_or_rough(landscape, target.at)) {
    return true;
  }

  const Segment line{target.at, firer.at};
  return std::ranges::any_of(met, [&](const Edge* edge) { return is_cover(landscape, *edge, line); });
}

bool has_rest(const Landscape& landscape, const Footing& firer, const EdgesMet& met) {
  return std::ranges::any_of(met, [&](const Edge* edge) { return is_rest(landscape, *edge, firer); });
}

bool is_shielded(const Landscape& landscape, const Footing& man, const Footing& burst) {
  if (man.roof != burst.roof || man.room != burst.room) {
    return true;
  }
  if (man.roof != nullptr) {
    return false;
  }

  const Segment line{burst.at, man.at};
  return landscape.edges().any(Vicinity(line), [&](const Edge& edge) {
    const bool is_other_building = edge.kind == Kind::building && edge.patch != man.room;
    return (edge.kind == Kind::high_wall || is_opening(edge.kind) || is_other_building) && touches(line, edge.line);
  });
}

std::optional<Share> first_high_wall(const Landscape& landscape, const Segment& line) {
  std::optional<Share> first;
  landscape.edges().each(Vicinity(line), [&](const Edge& edge) {
    if (edge.kind != Kind::high_wall && (!is_opening(edge.kind) || landscape.is_at_window(line.from, edge))) {
      return;
    }
    if (const std::optional<Span> part = touching_part(line, edge.line)) {
      first = std::min(first.value_or(whole_way), part->start);
    }
  });
  return first;
}

}  // namespace sandtable::terrain
