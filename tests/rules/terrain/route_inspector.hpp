#pragma once

#include <gtest/gtest.h>

#include "rules/terrain/ground.hpp"

namespace sandtable::terrain {

// Checks a route under the book's numbers by pacing it out in floating point, with none of the geometry under test.
// It must keep clear of what cannot be crossed, and cost no less than its length and slow ground come to.
testing::AssertionResult passes_inspection(const wire::Table& table, const Walker& walker, const Route& route);

}  // namespace sandtable::terrain
