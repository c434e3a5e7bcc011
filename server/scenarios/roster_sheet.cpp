#include "scenarios/roster_sheet.hpp"

#include <algorithm>
#include <map>

#include "common/csv.hpp"
#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "scenarios/roster_header.hpp"
#include "scenarios/roster_words.hpp"
#include "scenarios/vocabulary.hpp"

namespace sandtable::scenarios {
namespace {

// "3, 4 and 9", or the first few of many.
std::string few_of(std::vector<std::string> items) {
  constexpr std::size_t most = 8;
  if (items.size() > most) {
    const std::size_t others = items.size() - (most - 1);
    items.resize(most - 1);
    items.push_back(fmt::format("{} more", others));
  }
  return listed(items);
}

void note_rows(wire::DraftReport& report, const std::vector<std::string>& rows, std::string_view what) {
  if (!rows.empty()) {
    report.add_notes(fmt::format("{} {} {}.", what, rows.size() == 1 ? "row" : "rows", few_of(rows)));
  }
}

class RosterBodyReader {
 public:
  RosterBodyReader(const RosterGrid& grid, const RosterColumns& columns, wire::DraftReport& report)
      : delimiter_(grid.delimiter), header_(grid.header), columns_(columns), report_(report) {}

  // Sorting a sheet can carry its header down among the pieces, and those above it must not pass for a title.
  void check_above_header(const CsvRecord& record, const wire::SystemKit& kit) {
    const RosterRow row = cells_of(record);
    if (!row.name.empty() && !kinds_meant(kit, row.kind).empty()) {
      add_row_problem(report_, row.row, fmt::format("has {} above the header.", in_quotes(row.name)),
                      fmt::format("Move row {} to the top.", header_.record.row));
    }
  }

  void read(const CsvRecord& record) {
    if (RosterHeader again = as_roster_header(record, columns_); again.is_beyond_doubt()) {
      if (check_roster_header(again, columns_, report_)) {
        header_ = std::move(again);
      }
      return;
    }

    RosterRow row = cells_of(record);
    if (is_remark(record, row)) {
      passed_over_.push_back(std::to_string(row.row));
    } else if (is_well_formed(record)) {
      fill_from_above(row);
      note_other_columns(record);
      if (!row.name.empty() || !row.kind.empty()) {
        rows_.push_back(std::move(row));
      } else {
        passed_over_.push_back(std::to_string(row.row));
      }
    }
  }

  std::vector<RosterRow> finish() {
    if (!other_columns_.empty()) {
      std::vector<std::string> names;
      names.reserve(other_columns_.size());
      for (const auto& [place, name] : other_columns_) {
        names.push_back(name);
      }
      report_.add_notes(fmt::format("Ignored the {} {}.", names.size() == 1 ? "column" : "columns", few_of(names)));
    }
    note_rows(report_, passed_over_, "Found no piece in");
    note_rows(report_, filled_, "Took a blank side or team from the row above in");
    return std::move(rows_);
  }

 private:
  RosterRow cells_of(const CsvRecord& record) const {
    RosterRow row{record.row};
    for (std::size_t index = 0; index < columns_.size(); ++index) {
      if (const auto place = header_.places[index]; place && *place < record.cells.size()) {
        row.*columns_[index].cell = without_formula_guards(with_plain_spaces(record.cells[*place]));
      }
    }
    return row;
  }

  // A total, a comment, or a sentence on a row of its own.
  static bool is_remark(const CsvRecord& record, const RosterRow& row) {
    std::vector<std::string> cells(record.cells.size());
    std::ranges::transform(record.cells, cells.begin(), with_plain_spaces);
    std::erase(cells, "");

    const std::string key = roster_key(cells.front());
    const bool has_kind = std::ranges::any_of(row.kind, [](char letter) { return letter >= 'A'; });
    const bool is_sentence = cells.size() == 1 && cells.front().size() > limits::name_characters;
    return is_sentence || (!has_kind && (cells.front().starts_with('#') || key.starts_with("total") ||
                                         key.starts_with("subtotal") || key.starts_with("grandtotal")));
  }

  bool is_well_formed(const CsvRecord& record) {
    for (std::size_t place = 0; place < record.cells.size(); ++place) {
      const std::string& cell = record.cells[place];
      if (place >= header_.keys.size() && !with_plain_spaces(cell).empty()) {
        add_row_problem(report_, record.row, fmt::format("has more cells than the header: {}.", in_quotes(cell)),
                        "Give that column a heading, or put quotes round a name that was split in two.");
        return false;
      }
      if (std::ranges::count(cell, delimiter_) >= 3 && cell.find('\n') != std::string::npos &&
          std::ranges::count(header_.places, place) > 0) {
        add_row_problem(report_, record.row, "opens a quote that runs on into the rows below.", "Close or delete it.");
        return false;
      }
    }
    return true;
  }

  void fill_from_above(RosterRow& row) {
    const bool is_same_side = row.side.empty() || lower_case(row.side) == lower_case(above_.side);
    const bool takes_side = row.side.empty() && !above_.side.empty();
    const bool takes_team = row.team.empty() && is_same_side && !above_.team.empty();

    row.side = takes_side ? above_.side : row.side;
    row.team = takes_team ? above_.team : row.team;
    if ((takes_side || takes_team) && !row.name.empty()) {
      filled_.push_back(std::to_string(row.row));
    }
    above_ = row;
  }

  void note_other_columns(const CsvRecord& record) {
    for (std::size_t place = 0; place < std::min(record.cells.size(), header_.keys.size()); ++place) {
      if (std::ranges::count(header_.places, place) == 0 && !with_plain_spaces(record.cells[place]).empty()) {
        const std::string heading = with_plain_spaces(header_.record.cells[place]);
        other_columns_.try_emplace(place, heading.empty() ? fmt::format("number {}", place + 1) : in_quotes(heading));
      }
    }
  }

  char delimiter_;
  RosterHeader header_;
  const RosterColumns& columns_;
  wire::DraftReport& report_;

  RosterRow above_;
  std::vector<RosterRow> rows_;
  std::vector<std::string> passed_over_;
  std::vector<std::string> filled_;
  std::map<std::size_t, std::string> other_columns_;
};

}  // namespace

void add_row_problem(wire::DraftReport& report, std::uint32_t row, const std::string& text, const std::string& mend) {
  wire::Problem& problem = *report.add_problems();
  problem.set_line(row);
  problem.set_text(fmt::format("Row {} {}", row, text));
  problem.set_mend(mend);
}

RosterSheet read_roster_sheet(const wire::SystemKit& kit, std::string_view bytes, wire::DraftReport& report) {
  const RosterColumns columns = roster_columns(kit);
  const RosterGrid grid = roster_grid(bytes, columns);
  require(grid.header.found() > 1,
          "No row heads the roster's columns. Above the {}, put a row with the headings side, team, name and {}.",
          kit.pieces(), kind_key(kit));
  require(grid.records.size() <= limits::roster_rows, "A roster can have {} rows at most, for {} {} a side.",
          limits::roster_rows, limits::pieces_a_side, kit.pieces());
  if (!check_roster_header(grid.header, columns, report)) {
    return {};
  }

  RosterBodyReader reader(grid, columns, report);
  for (const CsvRecord& record : grid.records) {
    if (record.row < grid.header.record.row) {
      reader.check_above_header(record, kit);
    } else if (record.row > grid.header.record.row) {
      reader.read(record);
    }
  }
  return {reader.finish(), grid.header.places.back().has_value()};
}

}  // namespace sandtable::scenarios
