#pragma once

#include <cstdio>

#include "client/terminal/draw/line.hpp"

namespace sandtable::terminal {

// Standard output or standard error. On a terminal, lines are wrapped, and coloured unless NO_COLOR is set.
class Screen {
 public:
  explicit Screen(std::FILE* stream);

  bool is_terminal() const { return is_terminal_; }

  // The terminal's size as it is now, or a usual size when there is no terminal.
  int columns() const;
  int rows() const;

  void print(const Lines& lines) const;
  void print(std::string_view text, Style style = Style::plain) const { print({Line(text, style)}); }

 private:
  std::string bytes_of(const Line& line) const;

  std::FILE* stream_;
  bool is_terminal_;
  bool coloured_;
};

}  // namespace sandtable::terminal
