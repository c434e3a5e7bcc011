#include "common/csv.hpp"

#include <algorithm>
#include <optional>

#include "common/length.hpp"
#include "common/text.hpp"

namespace sandtable {
namespace {

// The last of these have no width.
constexpr std::string_view kinds_of_space[] = {
    " ",      "\t",     "\n",     "\r",     "\v",     "\u00A0", "\u2000", "\u2001", "\u2002", "\u2003", "\u2004",
    "\u2005", "\u2006", "\u2007", "\u2008", "\u2009", "\u200A", "\u202F", "\u205F", "\u3000", "\u200B", "\uFEFF"};

// With their full-width and small forms.
constexpr std::string_view formula_signs[] = {"=",      "+",      "-",      "@",      "\uFF1D", "\uFF0B",
                                              "\uFF0D", "\uFF20", "\uFE66", "\uFE62", "\uFE63", "\uFE6B"};

// The bytes of the space that the text starts with, or 0.
std::size_t leading_space(std::string_view text) {
  if (text.empty() || (text[0] > ' ' && text[0] <= '~')) {
    return 0;
  }
  const auto* space = std::ranges::find_if(kinds_of_space, [&](auto kind) { return text.starts_with(kind); });
  return space == std::end(kinds_of_space) ? 0 : space->size();
}

// A plain number is harmless. Text that already looks guarded is guarded again, so that it reads back the same.
bool needs_formula_guard(std::string_view text) {
  std::string_view rest = text;
  while (const std::size_t skipped = rest.starts_with('"') || rest.starts_with('\'') ? 1 : leading_space(rest)) {
    rest.remove_prefix(skipped);
  }
  return std::ranges::any_of(formula_signs, [&](auto sign) { return rest.starts_with(sign); }) && !parse_inches(text);
}

// In many countries a spreadsheet also begins a cell at each semicolon.
bool may_start_a_cell(std::string_view text, std::size_t at) {
  return at == 0 || text[at - 1] == ';';
}

std::optional<std::string> take_quoted_cell(std::string_view& text, char delimiter) {
  std::size_t at = text.find_first_not_of(' ');
  if (at == std::string_view::npos || text[at] != '"') {
    return std::nullopt;
  }

  std::string cell;
  for (++at; at < text.size(); ++at) {
    if (text.substr(at).starts_with("\"\"")) {
      ++at;
    } else if (text[at] == '"') {
      const std::size_t end = std::min(text.find_first_not_of(' ', at + 1), text.size());
      if (end < text.size() && text[end] != delimiter && text[end] != '\n') {
        return std::nullopt;
      }
      text.remove_prefix(end);
      return cell;
    }
    cell += text[at];
  }
  return std::nullopt;
}

// Leaves the delimiter or line end that follows it.
std::string take_csv_cell(std::string_view& text, char delimiter) {
  if (std::optional<std::string> quoted = take_quoted_cell(text, delimiter)) {
    return std::move(*quoted);
  }

  const char ends[] = {delimiter, '\n'};
  const std::string_view cell = text.substr(0, text.find_first_of(std::string_view(ends, 2)));
  text.remove_prefix(cell.size());
  return std::string(cell);
}

}  // namespace

std::string csv_cell(std::string_view text) {
  const std::string safe = printable(text);
  std::string cell = "\"";

  for (std::size_t at = 0; at < safe.size(); ++at) {
    if (may_start_a_cell(safe, at) && needs_formula_guard(std::string_view(safe).substr(at))) {
      cell += '\'';
    }
    cell.append(safe[at] == '"' ? 2 : 1, safe[at]);
  }
  return cell + '"';
}

std::string csv_file(const std::vector<std::vector<std::string>>& rows) {
  std::string text = "\uFEFF";
  for (const std::vector<std::string>& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      text += (column > 0 ? "," : "") + csv_cell(row[column]);
    }
    text += "\r\n";
  }
  return text;
}

std::vector<CsvRecord> read_csv(std::string_view text, char delimiter) {
  std::vector<CsvRecord> records;
  for (std::uint32_t row = 1; !text.empty(); ++row) {
    CsvRecord record{row, {take_csv_cell(text, delimiter)}};
    while (text.starts_with(delimiter)) {
      text.remove_prefix(1);
      record.cells.push_back(take_csv_cell(text, delimiter));
    }
    text.remove_prefix(text.empty() ? 0 : 1);

    if (!std::ranges::all_of(record.cells, [](const std::string& cell) { return with_plain_spaces(cell).empty(); })) {
      records.push_back(std::move(record));
    }
  }
  return records;
}

std::string without_formula_guards(std::string_view cell) {
  std::string text;
  for (std::size_t at = 0; at < cell.size(); ++at) {
    if (cell[at] != '\'' || !may_start_a_cell(cell, at) || !needs_formula_guard(cell.substr(at + 1))) {
      text += cell[at];
    }
  }
  return text;
}

std::string with_plain_spaces(std::string_view text) {
  std::string plain;
  bool after_space = false;
  while (!text.empty()) {
    const std::size_t space = leading_space(text);
    if (space == 0) {
      plain += after_space && !plain.empty() ? " " : "";
      plain += text.front();
      after_space = false;
    } else if (!text.starts_with("\u200B") && !text.starts_with("\uFEFF")) {
      after_space = true;
    }
    text.remove_prefix(std::max<std::size_t>(space, 1));
  }
  return plain;
}

}  // namespace sandtable
