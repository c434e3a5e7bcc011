#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sandtable {

// The text in quotes, with an apostrophe before whatever a spreadsheet would take for a formula.
std::string csv_cell(std::string_view text);

// A file that Excel opens as it is: UTF-8 with a byte order mark, and CR LF after each row.
std::string csv_file(const std::vector<std::vector<std::string>>& rows);

struct CsvRecord {
  // Its row in a spreadsheet, from 1. A cell may hold several lines.
  std::uint32_t row = 0;
  std::vector<std::string> cells;
};

// The rows that are not empty, from text whose lines end in "\n". A quote that does not enclose its whole cell is text.
std::vector<CsvRecord> read_csv(std::string_view text, char delimiter);

// Without the apostrophes that `csv_cell` adds.
std::string without_formula_guards(std::string_view cell);

// With one plain space for each run of spaces and line breaks of any kind, and none at either end.
std::string with_plain_spaces(std::string_view text);

}  // namespace sandtable
