#include "rules/terrain/sight.hpp"

#include <tuple>

namespace sandtable::terrain {
namespace {

// A head, with what is under it.
struct Eye {
  const Footing& footing;

  // Above the table.
  std::int64_t level = 0;
};

// Hills can only raise what stands on them. Most long lines are blocked without that, and finding the hills is slow.
enum class Hills { left_out, counted };

class LineOfSight {
 public:
  LineOfSight(const Landscape& landscape, const Eye& first, const Eye& second,
              std::optional<std::vector<Passage>>& passages)
      : landscape_(landscape),
        first_(first),
        second_(second),
        line_{first.footing.at, second.footing.at},
        passages_(passages) {}

  // `met` is filled in, if it was not known, unless an edge blocks the line even with the hills left out.
  bool is_clear(std::optional<EdgesMet>& met) {
    if (is_through_ceiling(first_, second_) || is_through_ceiling(second_, first_)) {
      return false;
    }
    if (met ? is_blocked_by_any(*met, Hills::left_out) : finds_blocking_edge(met)) {
      return false;
    }
    if (!met->empty() && passes_over(Kind::hill) && is_blocked_by_any(*met, Hills::counted)) {
      return false;
    }
    return is_indoors() || depth_of_woods() <= landscape_.numbers().woods_depth;
  }

 private:
  static bool is_through_ceiling(const Eye& above, const Eye& below) {
    return above.footing.roof != nullptr && above.footing.roof == below.footing.room;
  }

  bool is_indoors() const { return first_.footing.room != nullptr && first_.footing.room == second_.footing.room; }

  template <typename Test>
  bool at_either_end(const Test& test) const {
    return test(first_.footing) || test(second_.footing);
  }

  bool finds_blocking_edge(std::optional<EdgesMet>& met) {
    EdgesMet passed;
    const bool is_blocked = landscape_.edges().any(Vicinity(line_), [&](const Edge& edge) {
      if (!touches(line_, edge.line)) {
        return false;
      }
      if (is_blocked_by(edge, Hills::left_out)) {
        return true;
      }
      passed.push_back(&edge);
      return false;
    });

    if (!is_blocked) {
      met = std::move(passed);
    }
    return is_blocked;
  }

  bool is_blocked_by_any(const EdgesMet& edges, Hills hills) {
    return std::ranges::any_of(edges, [&](const Edge* edge) { return is_blocked_by(*edge, hills); });
  }

  bool is_blocked_by(const Edge& edge, Hills hills) {
    const std::optional<Span> part = touching_part(line_, edge.line);
    return part && (is_blocked_at(part->start, edge, hills) ||
                    (part->end != part->start && is_blocked_at(part->end, edge, hills)));
  }

  bool is_blocked_at(Share share, const Edge& edge, Hills hills) {
    switch (edge.kind) {
      case Kind::low_wall:
      case Kind::hedge:
      case Kind::obstacle:
        return level_at(share) <= (hills == Hills::counted ? ground_at(share) : 0) + edge.height;
      case Kind::high_wall:
        return !is_over_a_roof(share);
      case Kind::door:
      case Kind::window:
        return !at_either_end([&](const Footing& end) { return is_at_opening(end, edge); }) && !is_over_a_roof(share);
      case Kind::building:
        return is_blocked_by_building(share, edge);
      case Kind::hill:
        return !is_indoors() && level_at(share) <= (hills == Hills::counted ? ground_at(share) : edge.patch->height) &&
               !at_either_end([&](const Footing& end) { return is_on_crest(end, edge); });
      default:
        return false;
    }
  }

  bool is_blocked_by_building(Share share, const Edge& wall) const {
    const bool first_is_inside = first_.footing.room == wall.patch;
    const bool second_is_inside = second_.footing.room == wall.patch;
    if (first_is_inside && second_is_inside) {
      return false;
    }
    if (first_is_inside || second_is_inside) {
      return !landscape_.is_at_window(first_is_inside ? line_.from : line_.to, wall);
    }

    return level_at(share) <= wall.patch->roof_level &&
           !at_either_end([&](const Footing& end) { return end.roof == wall.patch && is_near_edge(end, wall); });
  }

  bool is_at_opening(const Footing& end, const Edge& opening) const {
    return end.roof == nullptr && landscape_.is_at_window(end.at, opening);
  }

  bool is_near_edge(const Footing& end, const Edge& edge) const {
    return is_within(end.at, edge.line, landscape_.numbers().crest_distance);
  }

  bool is_on_crest(const Footing& end, const Edge& edge) const {
    return is_near_edge(end, edge) && encloses(edge.patch->outline, end.at);
  }

  // The walls within a building end at its roof.
  bool is_over_a_roof(Share share) const {
    const Point at = point_at(line_, share);
    const Patch* building = landscape_.patch_at(at, Kind::building);
    if (building == nullptr || at_either_end([&](const Footing& end) { return end.room == building; })) {
      return false;
    }
    return level_at(share) > building->roof_level ||
           at_either_end([&](const Footing& end) { return end.roof == building; });
  }

  std::int64_t level_at(Share share) const { return first_.level + share_of(second_.level - first_.level, share); }

  // The higher of the ground just before and just after, so that two hills side by side do not stack where they meet.
  std::int64_t ground_at(Share share) {
    std::int64_t before = 0;
    std::int64_t after = 0;
    for (const auto& [span, patch] : hills_and_woods()) {
      if (patch->kind == Kind::hill && span.holds(share)) {
        const bool is_grazed = span.start == span.end;
        before += is_grazed || span.start < share ? patch->height : 0;
        after += is_grazed || share < span.end ? patch->height : 0;
      }
    }
    return std::max(before, after);
  }

  std::int64_t depth_of_woods() {
    if (!passes_over(Kind::woods)) {
      return 0;
    }

    Share among_trees = 0;
    for (const Span& part : cut_at(hills_and_woods())) {
      std::int64_t ground = 0;
      Length trees = 0;
      for (const auto& [span, patch] : hills_and_woods()) {
        if (span.holds(part) && patch->kind == Kind::hill) {
          ground += patch->height;
        } else if (span.holds(part)) {
          trees = std::max(trees, patch->height);
        }
      }
      among_trees += trees > 0 ? share_not_above(ground + trees, part) : 0;
    }

    // Stretched first, so that the rounding of the line's length does not show.
    constexpr Length stretch = 16;
    const Point direction = line_.direction();
    return share_of(distance({}, {direction.x * stretch, direction.y * stretch}), among_trees / stretch);
  }

  // How much of that part of the line is at the level or below it. The line never falls.
  Share share_not_above(std::int64_t level, const Span& part) const {
    const std::int64_t rise = second_.level - first_.level;
    if (rise == 0) {
      return first_.level <= level ? part.end - part.start : 0;
    }
    return std::clamp((level - first_.level) * whole_way / rise, part.start, part.end) - part.start;
  }

  bool passes_over(Kind kind) {
    return std::ranges::any_of(hills_and_woods(), [&](const Passage& over) { return over.patch->kind == kind; });
  }

  // Many lines are blocked before these are needed.
  const std::vector<Passage>& hills_and_woods() {
    if (!passages_) {
      passages_ = landscape_.passages(line_, [](Kind kind) { return kind == Kind::hill || kind == Kind::woods; });
    }
    return *passages_;
  }

  const Landscape& landscape_;
  const Eye& first_;
  const Eye& second_;
  Segment line_;
  std::optional<std::vector<Passage>>& passages_;
};

}  // namespace

bool Sighting::is_clear(Length one_height, Length other_height) {
  const std::array<Eye, 2> eyes{{{ends_[0], ends_[0].level + one_height}, {ends_[1], ends_[1].level + other_height}}};

  // The line is drawn from the lower head whoever asks, so that it is rounded the same way for both.
  const auto order = [](const Eye& eye) { return std::tuple(eye.level, eye.footing.at.x, eye.footing.at.y); };
  const std::size_t first = order(eyes[0]) < order(eyes[1]) ? 0 : 1;
  return LineOfSight(landscape_, eyes[first], eyes[1 - first], hills_and_woods_[first]).is_clear(met_);
}

const EdgesMet& Sighting::edges_met() {
  if (!met_) {
    met_ = landscape_.edges_met({ends_[0].at, ends_[1].at});
  }
  return *met_;
}

}  // namespace sandtable::terrain
