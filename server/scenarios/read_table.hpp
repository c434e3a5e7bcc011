#pragma once

#include "scenarios/toml_section.hpp"
#include "wire/table.pb.h"

namespace sandtable::scenarios {

// A scenario's [table], [[terrain]] and [[objective]].
wire::Table read_table(const Section& file);

wire::Outline read_outline(const Section& section, std::string_view key);

}  // namespace sandtable::scenarios
