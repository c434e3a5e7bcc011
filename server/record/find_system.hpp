#pragma once

#include <functional>
#include <string_view>

namespace sandtable::rules {
struct System;
}

namespace sandtable::record {

// rules::find_system, unless a test wants rules that misbehave.
using FindSystem = std::function<const rules::System&(std::string_view name)>;

}  // namespace sandtable::record
