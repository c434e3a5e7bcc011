#pragma once

#include "client/terminal/draw/line.hpp"

namespace sandtable::terminal {

// Each line after a line break, so that an expected picture can start on a line of its own.
inline std::string text_of(const Lines& lines) {
  std::string text;
  for (const Line& line : lines) {
    text += "\n" + line.text();
  }
  return text;
}

}  // namespace sandtable::terminal
