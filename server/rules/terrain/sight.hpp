#pragma once

#include <array>

#include "rules/terrain/landscape.hpp"

namespace sandtable::terrain {

// The lines of sight between two places. What lies between them is found once, for heads of any height.
class Sighting {
 public:
  // The landscape must outlive it.
  Sighting(const Landscape& landscape, const Footing& one, const Footing& other)
      : landscape_(landscape), ends_{one, other} {}

  // Each height is above its own footing. It is mutual.
  bool is_clear(Length one_height, Length other_height);

  const EdgesMet& edges_met();

 private:
  const Landscape& landscape_;
  std::array<Footing, 2> ends_;
  std::optional<EdgesMet> met_;

  // By the end that the line is drawn from.
  std::array<std::optional<std::vector<Passage>>, 2> hills_and_woods_;
};

}  // namespace sandtable::terrain
