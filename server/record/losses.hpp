#pragma once

#include <string>

#include "record/archive.hpp"

namespace sandtable::record {

// As CSV: a row for each piece that the audience knows of, and for each man on a campaign's rolls.
std::string write_losses(Archive& archive, rules::Audience audience);

}  // namespace sandtable::record
