#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "common/csv.hpp"
#include "scenarios/roster_sheet.hpp"

// Finding a roster's delimiter, and the row that heads its columns.
namespace sandtable::scenarios {

struct RosterColumn {
  std::string RosterRow::*cell;
  bool is_needed;

  // The first that a header has is the one meant.
  std::vector<std::string> headings;
};

using RosterColumns = std::array<RosterColumn, 5>;

// A row that may head the table.
struct RosterHeader {
  CsvRecord record;
  std::vector<std::string> keys;

  // For each of the roster's columns, the cell that heads it.
  std::vector<std::optional<std::size_t>> places;

  int found() const {
    return static_cast<int>(std::ranges::count_if(places, [](const auto& place) { return place.has_value(); }));
  }

  // With fewer headings, it may be a title or a man.
  bool is_beyond_doubt() const { return found() >= 3; }
};

struct RosterGrid {
  char delimiter = ',';
  std::vector<CsvRecord> records;
  RosterHeader header;
};

RosterColumns roster_columns(const wire::SystemKit& kit);

RosterHeader as_roster_header(const CsvRecord& record, const RosterColumns& columns);

// Refuses a file that is not text.
RosterGrid roster_grid(std::string_view bytes, const RosterColumns& columns);

// Reports each column that is missing or is there twice. True if there is none.
bool check_roster_header(const RosterHeader& header, const RosterColumns& columns, wire::DraftReport& report);

}  // namespace sandtable::scenarios
