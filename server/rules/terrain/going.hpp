#pragma once

#include <limits>
#include <optional>
#include <string_view>
#include <vector>

#include "rules/terrain/landscape.hpp"

namespace sandtable::terrain {

// One straight part of a route.
struct Leg {
  Length cost = 0;
  int crossings = 0;
};

// Where another piece keeps the walker's centre out.
struct Circle {
  Point centre;
  Length radius = 0;
};

// The ground as one walker finds it: where it may stop, and what a straight leg costs.
class Going {
 public:
  static constexpr Length impassable = std::numeric_limits<Length>::max();

  // Both must outlive it.
  Going(const Landscape& landscape, const Walker& walker);

  const Landscape& landscape() const { return landscape_; }
  const Walker& walker() const { return walker_; }
  Point start() const { return walker_.from.at; }
  Length allowance() const { return std::clamp(walker_.allowance, 0, 2 * farthest); }
  bool is_on_roof() const { return roof_ != nullptr; }

  Circle circle_of(const Base& other) const { return {other.at, (other.width + walker_.base_width) / 2}; }

  // The enemies that a move might have to go round.
  const std::vector<Circle>& enemies_in_the_way() const { return enemies_; }

  // What crossing the edge adds, which may be `impassable`. Nothing if it is not in the walker's way at all.
  std::optional<Length> toll(const Edge& edge) const;

  // The reason, as a sentence.
  std::optional<std::string_view> why_not_stand(Point at) const;

  // Nothing if the walker cannot go that way.
  std::optional<Leg> leg(const Segment& line) const;

  // Whether the walker's base touches the edge, for clambering over it.
  bool is_touching(const Edge& edge) const { return is_within(start(), edge.line, touching_distance()); }

  // Far enough to end a base's width beyond the edge.
  Length clambering_distance() const { return 3 * touching_distance(); }
  Length farthest_step() const { return std::max(allowance(), clambering_distance()); }

 private:
  struct Crossing {
    Share at = 0;
    Length toll = 0;
    bool yields_to_road = false;
  };

  // A large clearance must not keep every base from touching.
  Length touching_distance() const { return std::max(walker_.base_width / 2, 2 * clearance_); }

  std::optional<std::string_view> what_is_there(Point at) const;
  std::optional<std::string_view> what_is_too_near(Point at) const;
  bool is_on_another_piece(Point at) const;

  bool is_stopped_by(const Edge& edge, const Segment& line) const;
  bool is_escaping(const Patch* patch, const Segment& line) const;
  bool keeps_dry(const Segment& line, const std::vector<Passage>& passages) const;
  Length slowing(Length length, const std::vector<Passage>& passages) const;
  static void pay_tolls(std::vector<Crossing>& crossings, const std::vector<Passage>& passages, Leg& leg);

  const Landscape& landscape_;
  const Walker& walker_;
  Length clearance_;
  const Patch* roof_;
  std::vector<Circle> enemies_;

  // What the walker starts in, though it could not have entered.
  std::vector<const Patch*> stranded_in_;
};

}  // namespace sandtable::terrain
