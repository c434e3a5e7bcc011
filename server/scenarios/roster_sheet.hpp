#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "wire/library.pb.h"

// The rows of a roster's file.
namespace sandtable::scenarios {

// A piece's cells, tidied. A side or team left blank is that of the row above, as under a merged cell.
struct RosterRow {
  std::uint32_t row = 0;
  std::string side;
  std::string team;
  std::string name;
  std::string kind;
  std::string cards;
};

struct RosterSheet {
  std::vector<RosterRow> rows;
  bool has_cards = false;
};

// The text follows "Row 7 ".
void add_row_problem(wire::DraftReport& report, std::uint32_t row, const std::string& text, const std::string& mend);

// Reports the rows that it cannot make out, and notes what it passes over. Refuses a file that has no such table.
RosterSheet read_roster_sheet(const wire::SystemKit& kit, std::string_view bytes, wire::DraftReport& report);

}  // namespace sandtable::scenarios
