#pragma once

#include "common/digest.hpp"

namespace sandtable::record {

using sandtable::base64_of;

}  // namespace sandtable::record
