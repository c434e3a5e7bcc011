#pragma once

#include <string_view>

#include "wire/library.pb.h"

namespace sandtable::scenarios {

// Its id, type and size, from its own bytes. Refuses what is not PNG, JPEG or WebP, or is past the limits.
wire::StoredPicture examine_picture(std::string_view bytes);

}  // namespace sandtable::scenarios
