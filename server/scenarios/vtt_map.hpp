#pragma once

#include <string>
#include <string_view>

#include "common/length.hpp"
#include "wire/library.pb.h"

namespace sandtable::scenarios {

struct VttMap {
  wire::ImportedMap map;

  // Empty if the file has none, and then the table has no backdrop.
  std::string picture;
};

// A Universal VTT file, with squares of the given side: two inches if that is 0. Refuses with the cause.
VttMap read_vtt_map(std::string_view bytes, Length square = 0);

}  // namespace sandtable::scenarios
