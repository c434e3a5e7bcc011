#include "rules/terrain/going.hpp"

namespace sandtable::terrain {
namespace {

template <typename Where>
bool is_on_road(const Where& where, const std::vector<Passage>& passages) {
  return std::ranges::any_of(
      passages, [&](const Passage& passage) { return passage.patch->kind == Kind::road && passage.span.holds(where); });
}

bool overlaps(const Circle& circle, Point at) {
  return distance_squared(circle.centre, at) < std::int64_t{circle.radius} * circle.radius;
}

std::string_view too_near(Kind kind) {
  switch (kind) {
    case Kind::hedge:
      return "That is on the hedge. Choose one side of it.";
    case Kind::door:
      return "That is in the doorway. Choose one side of it.";
    case Kind::window:
      return "That is in the window. Choose one side of it.";
    case Kind::obstacle:
      return "That is too near the obstacle.";
    case Kind::water:
      return "That is too near the water.";
    default:
      return "That is on the wall. Choose one side of it.";
  }
}

}  // namespace

Going::Going(const Landscape& landscape, const Walker& walker)
    : landscape_(landscape),
      walker_(walker),
      clearance_(landscape.numbers().clearance),
      roof_(walker.from.on_roof ? landscape.patch_at(walker.from.at, Kind::building) : nullptr) {
  // An enemy that it overlaps already is left out, or it could never move.
  for (const Base& enemy : walker.enemies) {
    const Circle circle = circle_of(enemy);
    if (within(start(), circle.centre, farthest_step() + circle.radius) && !overlaps(circle, start())) {
      enemies_.push_back(circle);
    }
  }

  landscape.patches().each(Vicinity(start()), [&](const Patch& patch) {
    const bool is_barred = patch.kind == Kind::obstacle || (patch.kind == Kind::building && !walker.on_foot) ||
                           (patch.kind == Kind::water && landscape.patch_at(start(), Kind::road) == nullptr);
    if (is_barred && !is_on_roof() && encloses(patch.outline, start())) {
      stranded_in_.push_back(&patch);
    }
  });
}

std::optional<Length> Going::toll(const Edge& edge) const {
  if (is_on_roof()) {
    return edge.patch == roof_ ? std::optional(impassable) : std::nullopt;
  }

  const TerrainNumbers& numbers = landscape_.numbers();
  switch (edge.kind) {
    case Kind::low_wall:
      return numbers.low_wall_cost;
    case Kind::hedge:
      return numbers.hedge_cost;
    case Kind::door:
      return walker_.on_foot ? numbers.door_cost : impassable;
    case Kind::window:
      return walker_.on_foot ? numbers.window_cost : impassable;
    case Kind::building:
      return walker_.on_foot ? numbers.building_cost : impassable;
    case Kind::hill:
      return std::nullopt;
    default:
      return impassable;
  }
}

std::optional<std::string_view> Going::why_not_stand(Point at) const {
  if (!landscape_.is_on_table(at)) {
    return "That is off the table.";
  }
  if (const auto reason = what_is_there(at)) {
    return reason;
  }
  if (const auto reason = what_is_too_near(at)) {
    return reason;
  }
  if (is_on_another_piece(at)) {
    return "Another piece is in the way there.";
  }
  return std::nullopt;
}

std::optional<std::string_view> Going::what_is_there(Point at) const {
  if (is_on_roof()) {
    if (landscape_.patch_at(at, Kind::building) != roof_) {
      return "That is off the roof. Climb down first.";
    }
    return std::nullopt;
  }

  if (landscape_.patch_at(at, Kind::obstacle) != nullptr) {
    return "That is on an obstacle.";
  }
  if (!walker_.on_foot && landscape_.patch_at(at, Kind::building) != nullptr) {
    return "Only men on foot can enter a building.";
  }
  if (landscape_.patch_at(at, Kind::water) != nullptr && landscape_.patch_at(at, Kind::road) == nullptr) {
    return "That is in the water.";
  }
  return std::nullopt;
}

std::optional<std::string_view> Going::what_is_too_near(Point at) const {
  std::optional<Kind> found;
  landscape_.edges().each(Vicinity(at, clearance_), [&](const Edge& edge) {
    if (toll(edge) && is_nearer(at, edge.line, clearance_) &&
        (edge.kind != Kind::water || landscape_.patch_at(at, Kind::road) == nullptr)) {
      found = std::min(found.value_or(edge.kind), edge.kind);
    }
  });

  if (!found) {
    return std::nullopt;
  }
  return is_on_roof() ? "That is too near the edge of the roof." : too_near(*found);
}

bool Going::is_on_another_piece(Point at) const {
  const auto is_there = [&](const Base& other) { return overlaps(circle_of(other), at); };
  return std::ranges::any_of(walker_.friends, is_there) || std::ranges::any_of(walker_.enemies, is_there);
}

std::optional<Leg> Going::leg(const Segment& line) const {
  if (std::ranges::any_of(enemies_, [&](const Circle& enemy) { return is_nearer(enemy.centre, line, enemy.radius); })) {
    return std::nullopt;
  }

  std::vector<Crossing> crossings;
  bool is_by_water = false;
  const bool is_stopped = landscape_.edges().any(Vicinity(line, clearance_), [&](const Edge& edge) {
    const std::optional<Length> extra = toll(edge);
    if (!extra) {
      return false;
    }
    if (edge.kind == Kind::water) {
      is_by_water = true;
      return false;
    }
    if (*extra == impassable) {
      return is_stopped_by(edge, line);
    }

    // A leg that starts on a wall follows one that paid to get there.
    if (const std::optional<Span> part = touching_part(line, edge.line); part && part->start > 0) {
      crossings.push_back({part->start, *extra, edge.kind == Kind::low_wall || edge.kind == Kind::hedge});
    }
    return false;
  });
  if (is_stopped) {
    return std::nullopt;
  }

  Leg leg{distance_rounded_up(line.from, line.to)};
  if (is_on_roof()) {
    return leg;
  }

  const std::vector<Passage> passages =
      landscape_.passages(line, [](Kind kind) { return is_slow(kind) || kind == Kind::road || kind == Kind::water; });
  const auto is_water = [](const Passage& passage) { return passage.patch->kind == Kind::water; };
  if ((is_by_water || std::ranges::any_of(passages, is_water)) && !keeps_dry(line, passages)) {
    return std::nullopt;
  }

  leg.cost += slowing(leg.cost, passages);
  pay_tolls(crossings, passages, leg);
  return leg;
}

// A walker that starts too near something may stay too near it for one leg, but may not cross it.
// On a road it is never too near the water.
bool Going::is_stopped_by(const Edge& edge, const Segment& line) const {
  if (!is_nearer(line, edge.line, clearance_) || is_escaping(edge.patch, line)) {
    return false;
  }
  if (line.from != start() || !is_nearer(start(), edge.line, clearance_)) {
    return true;
  }
  if (edge.kind == Kind::water && landscape_.patch_at(start(), Kind::road) != nullptr) {
    return true;
  }
  return touches(line, edge.line) && !is_within(start(), edge.line, 0);
}

bool Going::is_escaping(const Patch* patch, const Segment& line) const {
  return line.from == start() && std::ranges::find(stranded_in_, patch) != stranded_in_.end();
}

bool Going::keeps_dry(const Segment& line, const std::vector<Passage>& passages) const {
  for (const Span& part : cut_at(passages)) {
    if (is_on_road(part, passages)) {
      continue;
    }

    const auto is_wading = [&](const Passage& passage) {
      return passage.patch->kind == Kind::water && passage.span.holds(part) && !is_escaping(passage.patch, line);
    };
    const Segment off_road{point_at(line, part.start), point_at(line, part.end)};
    const auto is_too_near = [&](const Edge& edge) {
      return edge.kind == Kind::water && !is_escaping(edge.patch, line) && is_stopped_by(edge, off_road);
    };
    if (std::ranges::any_of(passages, is_wading) ||
        landscape_.edges().any(Vicinity(off_road, clearance_), is_too_near)) {
      return false;
    }
  }
  return true;
}

// What woods and rough ground add to a leg of that length. Where they overlap, the dearer counts.
Length Going::slowing(Length length, const std::vector<Passage>& passages) const {
  if (std::ranges::none_of(passages, [](const Passage& passage) { return is_slow(passage.patch->kind); })) {
    return 0;
  }

  const TerrainNumbers& numbers = landscape_.numbers();
  Share extra = 0;
  for (const Span& part : cut_at(passages)) {
    int percent = 100;
    for (const auto& [span, patch] : passages) {
      if (is_slow(patch->kind) && span.holds(part)) {
        percent = std::max(percent, patch->kind == Kind::woods ? numbers.woods_percent : numbers.rough_percent);
      }
    }
    extra += is_on_road(part, passages) ? 0 : (part.end - part.start) * (percent - 100) / 100;
  }
  return static_cast<Length>(share_of(length, extra));
}

// Walls that meet where the leg crosses them are one crossing, at the dearest toll.
void Going::pay_tolls(std::vector<Crossing>& crossings, const std::vector<Passage>& passages, Leg& leg) {
  std::sort(crossings.begin(), crossings.end(),
            [](const Crossing& a, const Crossing& b) { return a.at != b.at ? a.at < b.at : a.toll > b.toll; });

  Share last_paid = 0;
  for (const Crossing& crossing : crossings) {
    if (crossing.at != last_paid && !(crossing.yields_to_road && is_on_road(crossing.at, passages))) {
      leg.cost += crossing.toll;
      ++leg.crossings;
      last_paid = crossing.at;
    }
  }
}

}  // namespace sandtable::terrain
