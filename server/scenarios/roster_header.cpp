#include "scenarios/roster_header.hpp"

#include <utility>

#include "common/encoding.hpp"
#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "scenarios/roster_words.hpp"
#include "scenarios/vocabulary.hpp"

namespace sandtable::scenarios {
namespace {

// The delimiter is the one that gives a row with most headings.
RosterGrid find_roster_grid(std::string_view text, std::string_view delimiters, const RosterColumns& columns) {
  RosterGrid best;
  for (const char delimiter : delimiters) {
    RosterGrid grid{delimiter, read_csv(text, delimiter)};
    for (std::size_t index = 0; index < std::min(grid.records.size(), limits::roster_rows_above_header); ++index) {
      if (RosterHeader header = as_roster_header(grid.records[index], columns); header.found() > grid.header.found()) {
        grid.header = std::move(header);
      }
      if (grid.header.is_beyond_doubt()) {
        break;
      }
    }
    if (grid.header.found() > best.header.found()) {
      best = std::move(grid);
    }
  }
  return best;
}

std::string text_of_roster(std::string_view bytes) {
  const bool is_zip = bytes.starts_with("PK\x03\x04");
  require(
      !is_zip && !bytes.starts_with("\xD0\xCF\x11\xE0"),
      "This is a spreadsheet program's own file, such as .xlsx or .ods. Open it, and save it as CSV with File, Save "
      "As. Or copy its cells and paste them.");
  require(bytes.size() <= limits::roster_bytes, "A roster can have {} MB at most. Save only the rows that list pieces.",
          limits::roster_bytes / 1024 / 1024);
  return text_of_file(bytes);
}

}  // namespace

RosterColumns roster_columns(const wire::SystemKit& kit) {
  return {{
      {&RosterRow::side, true, {"side", "sides", "army", "force", "faction"}},
      {&RosterRow::team, false, {"team", "teams", "teamno", "teamnumber", "fireteam", "squad", "section"}},
      {&RosterRow::name, true, {"name", "names", "surname", "man", "soldier", "figure", "unit"}},
      {&RosterRow::kind,
       true,
       {std::string(kind_key(kit)), "weapon", "weapons", "weapontype", "armament", "type", "unittype"}},
      {&RosterRow::cards, false, {"cards", "card"}},
  }};
}

RosterHeader as_roster_header(const CsvRecord& record, const RosterColumns& columns) {
  RosterHeader header{record};
  std::ranges::transform(record.cells, std::back_inserter(header.keys), roster_key);

  for (const RosterColumn& column : columns) {
    std::optional<std::size_t>& place = header.places.emplace_back();
    for (const std::string& heading : column.headings) {
      if (const auto key = std::ranges::find(header.keys, heading); !place && key != header.keys.end()) {
        place = key - header.keys.begin();
      }
    }
  }
  return header;
}

RosterGrid roster_grid(std::string_view bytes, const RosterColumns& columns) {
  const std::string file = text_of_roster(bytes);
  std::string_view text = file;
  std::string delimiters = "\t;,|";

  // Excel obeys such a first line, and does not count it as a row.
  const std::string first_line = lower_case(text.substr(0, text.find('\n')));
  if (const std::size_t at = first_line.find("sep="); at <= 1 && at + 4 < first_line.size()) {
    delimiters.insert(0, 1, first_line[at + 4]);
    std::erase(delimiters, '"');
    text.remove_prefix(std::min(first_line.size() + 1, text.size()));
  }

  RosterGrid grid = find_roster_grid(text, delimiters, columns);
  if (grid.header.found() > 1) {
    return grid;
  }

  // A spreadsheet that expected another delimiter has each whole line in one cell, and saves it so.
  std::string unwrapped;
  std::uint32_t row = 1;
  for (const CsvRecord& record : read_csv(text, '\t')) {
    unwrapped.append(record.row - std::exchange(row, record.row), '\n');
    unwrapped += fmt::format("{}", fmt::join(record.cells, "\t"));
  }
  return find_roster_grid(unwrapped, delimiters, columns);
}

bool check_roster_header(const RosterHeader& header, const RosterColumns& columns, wire::DraftReport& report) {
  const int problems = report.problems_size();
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const std::string& heading = columns[index].headings.front();
    const std::optional<std::size_t> place = header.places[index];
    const std::optional<std::string> misspelt = nearest(heading, header.keys);
    const auto is_taken = [&](const std::optional<std::size_t>& at) { return at && header.keys[*at] == misspelt; };

    if (place && std::ranges::count(header.keys, header.keys[*place]) > 1) {
      add_row_problem(report, header.record.row,
                      fmt::format("heads two columns {}.", in_quotes(header.record.cells[*place])),
                      "Rename or delete one. If they are two tables, put one under the other.");
    } else if (!place && columns[index].is_needed) {
      add_row_problem(report, header.record.row, fmt::format("has no column headed \"{}\".", heading),
                      misspelt && std::ranges::none_of(header.places, is_taken)
                          ? fmt::format("If {} is meant for it, correct that.", in_quotes(*misspelt))
                          : "Add one.");
    }
  }
  return report.problems_size() == problems;
}

}  // namespace sandtable::scenarios
