#pragma once

#include "rules/core/rules.hpp"

namespace sandtable::island {

const rules::System& system();

}  // namespace sandtable::island
