#pragma once

#include <optional>
#include <string>
#include <string_view>

// The mistakes that people make in typing TOML, most of which look right to whoever typed them.
namespace sandtable::scenarios {

struct Slip {
  std::string text;
  std::string mend;

  // Where it starts, in the line's bytes.
  std::size_t start = 0;

  // The line as it was meant, if that is plain.
  std::optional<std::string> mended;
};

// `fault` is where in the line the parser stopped, and `complaint` is what it said.
Slip slip_in(const std::string& line, std::size_t fault, std::string_view complaint);

// It is a key and its value, or an item of a list, and the lines after it do not depend on it.
bool can_be_left_out(std::string_view line);

// The length of the string that the text starts with, quotes included.
std::size_t toml_string_length(std::string_view text);

}  // namespace sandtable::scenarios
