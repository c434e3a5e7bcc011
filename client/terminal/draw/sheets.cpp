#include "client/terminal/draw/sheets.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "client/terminal/draw/pieces.hpp"
#include "common/answer_notation.hpp"

namespace sandtable::terminal {
namespace {

const wire::Sheet& sheet_of(std::uint32_t piece, const wire::View& view) {
  const auto sheet = std::find_if(view.sheets().begin(), view.sheets().end(),
                                  [&](const wire::Sheet& candidate) { return candidate.piece() == piece; });
  return sheet == view.sheets().end() ? wire::Sheet::default_instance() : *sheet;
}

// For each place on a sheet, the label that every sheet has there, or nothing if they differ.
std::vector<std::string> shared_labels(const wire::View& view) {
  std::vector<std::string> labels;
  for (const wire::Sheet& sheet : view.sheets()) {
    for (std::size_t index = 0; std::cmp_less(index, sheet.stats_size()); ++index) {
      const std::string& label = sheet.stats(static_cast<int>(index)).label();
      if (index == labels.size()) {
        labels.push_back(label);
      } else if (labels[index] != label) {
        labels[index].clear();
      }
    }
  }
  return labels;
}

Lines heading_row(std::uint32_t side, const Game& game, const std::vector<std::string>& labels) {
  Lines row = {Line(), Line(game.side_name(side), side_style(side)), Line(), Line()};
  for (const std::string& label : labels) {
    row.emplace_back(label, Style::faint);
  }
  return row;
}

Lines sheet_row(const wire::Piece& piece, const Game& game, const std::vector<std::string>& labels) {
  const wire::Sheet& sheet = sheet_of(piece.id(), game.view());
  Lines row = {Line(piece.badge(), Style::faint),
               piece_name(piece.id(), game.view()).add(has_role(piece, "active") ? "*" : "", Style::strong),
               Line(whereabouts(piece, game.table)), Line(sheet.caption())};

  for (int index = 0; index < sheet.stats_size() && !has_role(piece, "gone"); ++index) {
    wire::Stat stat = sheet.stats(index);
    if (!labels[index].empty()) {
      stat.clear_label();
    }
    row.push_back(draw_stat(stat));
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
  const std::vector<std::string> labels = shared_labels(game.view());

  std::map<std::uint32_t, std::vector<Lines>> rows_of_side;
  for (const wire::Piece& piece : game.view().pieces()) {
    rows_of_side[piece.side()].push_back(sheet_row(piece, game, labels));
  }

  std::vector<Lines> rows;
  for (const auto& [side, own_rows] : rows_of_side) {
    rows.push_back(heading_row(side, game, labels));
    rows.insert(rows.end(), own_rows.begin(), own_rows.end());
  }

  Lines lines = aligned(rows);
  for (const wire::Mark& mark : game.view().marks()) {
    if (mark.role() == "last-seen" && !mark.points().empty()) {
      lines.emplace_back("Last seen at " + point_text(mark.points(0)) + ": " + mark.label(), Style::faint);
    }
  }
  return lines;
}

}  // namespace sandtable::terminal
