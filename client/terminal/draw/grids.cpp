#include "client/terminal/draw/grids.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace sandtable::terminal {
namespace {

// Plain tokens are "o o o". Others are named, and those that are alike are counted: "A man of Grey 2 (x3)".
Line draw_tokens(const wire::Cell& cell) {
  const auto& tokens = cell.tokens();

  Line line;
  for (auto token = tokens.begin(); token != tokens.end(); ++token) {
    const auto is_alike = [&](const wire::Token& other) { return other.text() == token->text(); };
    const bool is_first = line.width() == 0;

    if (token->figure().empty()) {
      line.add(is_first ? "o" : " o", side_style(token->side()));
    } else if (std::none_of(tokens.begin(), token, is_alike)) {
      const auto count = std::count_if(token, tokens.end(), is_alike);
      line.add(is_first ? "" : ", ").add(token->text(), side_style(token->side()));
      line.add(count > 1 ? fmt::format(" (x{})", count) : "");
    }
  }
  return line;
}

Line draw_cell(const wire::Cell& cell, bool in_lit_row) {
  Line line = draw_tokens(cell);
  line.add(line.width() > 0 && !cell.text().empty() ? ", " : "");

  if (cell.lit()) {
    return line.add("[" + cell.text() + "]", Style::prize);
  }
  return line.add(cell.text(), in_lit_row ? Style::strong : cell.heading() ? Style::faint : Style::plain);
}

}  // namespace

Lines draw_grid(const wire::Grid& grid) {
  std::vector<Lines> rows;
  for (const wire::GridRow& row : grid.rows()) {
    Lines& cells = rows.emplace_back(Lines{Line(row.lit() ? ">" : " ", Style::strong)});
    for (const wire::Cell& cell : row.cells()) {
      cells.push_back(draw_cell(cell, row.lit()));
    }
  }

  Lines lines = {
      Line("  " + grid.title()).add(grid.caption().empty() ? "" : " (" + grid.caption() + ")", Style::faint)};
  append(lines, aligned(rows));
  return lines;
}

}  // namespace sandtable::terminal
