#include "client/terminal/draw/sheets.hpp"

#include <algorithm>
#include <map>

#include "client/terminal/draw/pieces.hpp"

namespace sandtable::terminal {
namespace {

const wire::Sheet& sheet_of(std::uint32_t piece, const wire::View& view) {
  const auto sheet = std::find_if(view.sheets().begin(), view.sheets().end(),
                                  [&](const wire::Sheet& candidate) { return candidate.piece() == piece; });
  return sheet == view.sheets().end() ? wire::Sheet::default_instance() : *sheet;
}

Lines sheet_row(const wire::Piece& piece, const Game& game) {
  Lines row = {Line(piece.badge(), Style::faint),
               piece_name(piece.id(), game.view()).add(has_role(piece, "active") ? "*" : "", Style::strong),
               Line(whereabouts(piece, game.table)), Line(sheet_of(piece.id(), game.view()).caption())};
  if (!has_role(piece, "gone")) {
    append(row, stat_cells(piece.id(), game.view()));
  }
  return row;
}

}  // namespace

Line draw_stat(const wire::Stat& stat) {
  Line line(stat.label().empty() ? "" : stat.label() + " ", Style::faint);
  line.add(stat.text().empty() ? std::to_string(stat.value()) : stat.text());
  return line.add(stat.note().empty() ? "" : " " + stat.note(), Style::faint);
}

Lines stat_cells(std::uint32_t piece, const wire::View& view) {
  Lines cells;
  for (const wire::Stat& stat : sheet_of(piece, view).stats()) {
    cells.push_back(draw_stat(stat));
  }
  return cells;
}

Lines draw_sheets(const Game& game) {
  std::map<std::uint32_t, std::vector<Lines>> rows_of_side;
  for (const wire::Piece& piece : game.view().pieces()) {
    rows_of_side[piece.side()].push_back(sheet_row(piece, game));
  }

  Lines lines;
  for (const auto& [side, rows] : rows_of_side) {
    lines.emplace_back(game.side_name(side), side_style(side));
    append(lines, aligned(rows));
  }
  return lines;
}

}  // namespace sandtable::terminal
