#pragma once

#include <toml++/toml.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wire/draft.pb.h"

namespace sandtable::scenarios {

// In UTF-8.
inline bool starts_a_character(char byte) {
  return (byte & 0xC0) != 0x80;
}

// Mending a slip has moved the rest of its line, which now starts at `rest`, so many columns to the right.
struct ColumnShift {
  toml::source_position rest;
  int columns = 0;
};

struct ParsedToml {
  // Set if the text is TOML, or would be but for slips whose meaning is plain.
  std::optional<toml::table> document;

  // In the order of the file.
  std::vector<wire::Problem> mistakes;

  // In the order of the mends.
  std::vector<ColumnShift> shifts;

  // Moves a problem from its place in the mended text, which the document's places are in, to where it was typed.
  wire::Problem as_typed(wire::Problem problem) const;
};

// Refuses what is not UTF-8, or is too large.
ParsedToml parse_toml(std::string_view text);

void require_scenario_size(std::size_t bytes);

wire::Problem problem_at(toml::source_position place, std::string_view text, std::string_view mend);

// The text in double quotes, as TOML writes it.
std::string toml_string(std::string_view text);

}  // namespace sandtable::scenarios
