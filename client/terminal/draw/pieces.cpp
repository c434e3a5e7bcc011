#include "client/terminal/draw/pieces.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/terminal/draw/sheets.hpp"
#include "common/answer_notation.hpp"

namespace sandtable::terminal {
namespace {

const wire::Area* area_of(const wire::Piece& piece, const wire::Table& table) {
  const auto area = std::find_if(table.areas().begin(), table.areas().end(),
                                 [&](const wire::Area& candidate) { return candidate.id() == piece.area(); });
  return area == table.areas().end() ? nullptr : &*area;
}

}  // namespace

bool has_role(const wire::Piece& piece, std::string_view role) {
  return std::find(piece.roles().begin(), piece.roles().end(), role) != piece.roles().end();
}

std::optional<Point> position_of(const wire::Piece& piece, const wire::Table& table) {
  if (has_role(piece, "gone")) {
    return std::nullopt;
  }
  if (const wire::Area* area = area_of(piece, table)) {
    return from_wire(area->centre());
  }
  return piece.has_at() ? std::optional(from_wire(piece.at())) : std::nullopt;
}

std::string whereabouts(const wire::Piece& piece, const wire::Table& table) {
  if (!position_of(piece, table)) {
    return has_role(piece, "gone") ? "gone" : "off the table";
  }
  const wire::Area* area = area_of(piece, table);
  return area != nullptr ? area->name() : point_text(piece.at());
}

Line piece_name(std::uint32_t id, const wire::View& view) {
  for (const wire::Piece& piece : view.pieces()) {
    if (piece.id() == id) {
      return Line(piece.name(), side_style(piece.side()));
    }
  }
  return {};
}

Lines draw_piece(const wire::Piece& piece, const Game& game) {
  Line heading = piece_name(piece.id(), game.view());
  heading.add(fmt::format(" ({}) {}", game.side_name(piece.side()), whereabouts(piece, game.table)));
  if (piece.has_at() && piece.area() == 0 && !has_role(piece, "gone")) {
    heading.add(fmt::format(", facing {}", piece.facing()));
  }

  Lines lines = {heading.add(piece.text().empty() ? "" : ": " + piece.text())};
  append(lines, aligned({stat_cells(piece.id(), game.view())}));
  return lines;
}

Lines draw_sight(const wire::Sight& sight, const wire::View& view) {
  std::vector<Lines> rows;
  for (const wire::Sighting& seen : sight.seen()) {
    rows.push_back({piece_name(seen.piece(), view), Line(seen.text())});
  }

  Lines lines = {Line(sight.text())};
  append(lines, aligned(rows));
  return lines;
}

}  // namespace sandtable::terminal
