#pragma once

#include "scenarios/toml_section.hpp"
#include "wire/table.pb.h"

namespace sandtable::scenarios {

// Adds the file's [[area]] sections to the table, numbered from 1 in their order.
void read_areas(const Section& file, wire::Table& table);

}  // namespace sandtable::scenarios
