#pragma once

#include "scenarios/toml_section.hpp"
#include "wire/table.pb.h"

namespace sandtable::scenarios {

// Adds the sections to the table as its areas, numbered from 1 in their order.
void read_areas(const std::vector<Section>& sections, wire::Table& table);

}  // namespace sandtable::scenarios
