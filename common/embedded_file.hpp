#pragma once

#include <span>
#include <string_view>

namespace sandtable {

// A file that was built into the program; see cmake/embed.cmake.
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

}  // namespace sandtable
