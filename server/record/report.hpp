#pragma once

#include "record/archive.hpp"

namespace sandtable::record {

// The battle report: one HTML page that needs no other file, and holds only what the audience knows.
std::string write_report(Archive& archive, rules::Audience audience);

}  // namespace sandtable::record
