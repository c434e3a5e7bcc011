#pragma once

#include "rules/terrain/landscape.hpp"

namespace sandtable::terrain {

// A head, with what is under it.
struct Eye {
  Footing footing;

  // Above the table.
  std::int64_t level = 0;
};

Eye eye_of(const Landscape& landscape, const Head& head);

// It is mutual.
bool is_in_sight(const Landscape& landscape, const Eye& one, const Eye& other);

}  // namespace sandtable::terrain
