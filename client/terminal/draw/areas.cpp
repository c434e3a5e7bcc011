#include "client/terminal/draw/areas.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/terminal/draw/pieces.hpp"
#include "common/text.hpp"

namespace sandtable::terminal {
namespace {

Lines area_row(const wire::Area& area, const Game& game) {
  Line pieces;
  for (const wire::Piece& piece : game.view().pieces()) {
    if (piece.area() == area.id()) {
      pieces.add(pieces.width() > 0 ? ", " : "").add(piece_name(piece.id(), game.view()));
    }
  }
  return {Line(fmt::format("{:>2}", area.id()), Style::faint), Line(area.name()), Line(features_of(area, game)),
          pieces};
}

}  // namespace

std::string features_of(const wire::Area& area, const Game& game) {
  const auto has = [](const auto& roles, std::string_view role) { return std::ranges::count(roles, role) > 0; };
  bool has_standing_hq = has(area.roles(), "hq");

  std::vector<std::string> features;
  if (has(area.roles(), "beach")) {
    features.emplace_back("beach");
  }
  for (const wire::AreaState& state : game.view().areas()) {
    if (state.area() == area.id()) {
      features.push_back(state.has_side() ? game.side_name(state.side()) + "'s" : state.text());
      has_standing_hq = has_standing_hq && !has(state.roles(), "destroyed");
    }
  }
  if (has_standing_hq) {
    features.emplace_back("HQ");
  }
  if (area.has_base_of()) {
    features.emplace_back("base");
  }
  if (area.points() > 0) {
    features.push_back(fmt::format("{}, {}", counted(area.points(), "point"), area.caption()));
  }
  return fmt::format("{}", fmt::join(features, ", "));
}

Lines draw_areas(const Game& game) {
  std::vector<Lines> rows = {{Line(), Line("Area", Style::faint), Line(), Line(), Line("Next to", Style::faint)}};
  for (const wire::Area& area : game.table.areas()) {
    rows.emplace_back(area_row(area, game)).emplace_back(fmt::format("{}", fmt::join(area.neighbours(), " ")));
  }
  return aligned(rows);
}

Lines draw_area(const wire::Area& area, const Game& game) {
  std::vector<Lines> rows = {area_row(area, game), {Line(), Line("is next to", Style::faint)}};
  for (const wire::Area& other : game.table.areas()) {
    if (std::ranges::count(area.neighbours(), other.id()) > 0) {
      rows.push_back(area_row(other, game));
    }
  }
  return aligned(rows);
}

}  // namespace sandtable::terminal
