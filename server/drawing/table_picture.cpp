#include "drawing/table_picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "drawing/ground.hpp"
#include "drawing/html.hpp"
#include "drawing/shapes.hpp"

namespace sandtable::drawing {
namespace {

constexpr double pixels_across = 900;

bool is_in_role(const wire::Piece& piece, std::string_view role) {
  return std::find(piece.roles().begin(), piece.roles().end(), role) != piece.roles().end();
}

std::string edged(std::string_view colour, double width) {
  return fmt::format(R"(stroke="{}" stroke-width="{:.0f}")", colour, width);
}

std::string dashed(double length) {
  return fmt::format(R"(stroke-dasharray="{:.0f}")", length);
}

std::string tinted(const Points& outline, std::uint32_t side, double edge_width) {
  return polygon(outline, fmt::format(R"(fill="{}" fill-opacity=".2" {})", side_colour(side),
                                      edged(side_colour(side), edge_width)));
}

}  // namespace

TablePicture::TablePicture(const wire::Table& table)
    : table_(&table), pixel_(std::max(table.width(), table.depth()) / pixels_across) {}

void TablePicture::add_zones() {
  for (const wire::Zone& zone : table_->zones()) {
    added_ += tinted(zone.outline().points(), zone.side(), 1.5 * pixel_);
  }
}

void TablePicture::add_regions(const wire::View& view) {
  for (const wire::AreaState& state : view.areas()) {
    const auto region = std::ranges::find(table_->areas(), state.area(), &wire::Area::id);
    if (state.has_side() && region != table_->areas().end()) {
      added_ += tinted(region->outline().points(), state.side(), 3 * pixel_);
    }
  }

  // Clear of the forces, which stand in the middle.
  for (const wire::Area& region : table_->areas()) {
    added_ += plate(region.centre().x(), region.centre().y() + 50 * pixel_, 16 * pixel_,
                    fmt::format("{} · {}", region.name(), region.points()));
  }
}

void TablePicture::add_view(const wire::View& view) {
  for (int index = 0; index < std::min(view.holdings_size(), table_->objectives_size()); ++index) {
    if (view.holdings(index).has_side()) {
      added_ += tinted(table_->objectives(index).outline().points(), view.holdings(index).side(), 5 * pixel_);
    }
  }
  for (const wire::Mark& mark : view.marks()) {
    add_mark(mark);
  }

  // The fallen lie under the living.
  for (const bool gone : {true, false}) {
    for (const wire::Piece& piece : view.pieces()) {
      if (is_in_role(piece, "gone") == gone) {
        add_piece(piece);
      }
    }
  }
}

void TablePicture::add_piece(const wire::Piece& piece) {
  if (!piece.has_at()) {
    return;
  }
  const Point at = from_wire(piece.at());
  if (is_in_role(piece, "gone")) {
    add_cross(at, piece.side(), piece.name());
    return;
  }

  const double radius = std::max(piece.base() / 2.0, 10 * pixel_);
  const std::string shape = side_shape(piece.side(), at.x, at.y, radius, edged("#fff", 2 * pixel_));
  const std::string badge = fmt::format(R"(<text x="{}" y="{:.0f}" font-size="{:.0f}" fill="#fff">{}</text>)", at.x,
                                        at.y + 4.5 * pixel_, 13 * pixel_, escaped(piece.badge()));
  added_ += titled(piece.text().empty() ? piece.name() : piece.name() + ": " + piece.text(), shape + badge);
}

void TablePicture::add_mark(const wire::Mark& mark) {
  if (mark.points().empty()) {
    return;
  }
  const wire::Point& end = *mark.points().rbegin();

  if (mark.points_size() == 1) {
    added_ += circle(end.x(), end.y(), std::max<double>(mark.radius(), 6 * pixel_),
                     R"(fill="#f0c25e" fill-opacity=".45" )" + edged("#23241c", 1.5 * pixel_));
  } else {
    added_ += polyline(mark.points(), "#23241c", 4 * pixel_, R"(opacity=".7")");
    added_ += polyline(mark.points(), mark.role() == "route" ? "#f4efe2" : "#f0c25e", 2 * pixel_, dashed(6 * pixel_));
  }
  if (!mark.label().empty()) {
    added_ += plate(end.x(), end.y() - 26 * pixel_, 13 * pixel_, mark.label());
  }
}

void TablePicture::add_cross(Point at, std::uint32_t side, std::string_view title) {
  const double arm = 6 * pixel_;
  const auto cross = [&](std::string_view colour, double width) {
    return fmt::format(R"(<path d="M{0:.0f} {1:.0f}l{2:.0f} {2:.0f}m0 -{2:.0f}l-{2:.0f} {2:.0f}" {3}/>)", at.x - arm,
                       at.y - arm, 2 * arm, edged(colour, width));
  };
  added_ += titled(title, cross("#fff", 7 * pixel_) + cross(side_colour(side), 4 * pixel_));
}

void TablePicture::add_blot(Point at, std::uint32_t side, double size, std::string_view title) {
  const double radius = std::max(1.5, 20 * std::sqrt(size)) * pixel_;
  added_ += titled(title, side_shape(side, at.x, at.y, radius, R"(fill-opacity=".8" )" + edged("#fff", 0.7 * pixel_)));
}

std::string TablePicture::objective_names() const {
  std::string svg;
  for (const wire::Objective& objective : table_->objectives()) {
    const Points& outline = objective.outline().points();
    if (outline.empty()) {
      continue;
    }

    const auto [west, east] = std::ranges::minmax(outline, {}, &wire::Point::x);
    const double above = std::ranges::min(outline, {}, &wire::Point::y).y() - 20 * pixel_;
    svg += plate((west.x() + east.x()) / 2.0, std::max(above, 14 * pixel_), 14 * pixel_,
                 fmt::format("{} · {} VP", objective.name(), objective.points()));
  }
  return svg;
}

std::string TablePicture::svg(std::string_view description) const {
  std::string objectives;
  for (const wire::Objective& objective : table_->objectives()) {
    objectives += polygon(objective.outline().points(),
                          fmt::format(R"(fill="none" {} {})", edged("#f0c25e", 2 * pixel_), dashed(6 * pixel_)));
  }

  return fmt::format(R"(<svg class="table" viewBox="0 0 {} {}" role="img" aria-label="{}" stroke-linecap="round" )"
                     R"(stroke-linejoin="round" text-anchor="middle" font-family="system-ui, sans-serif" )"
                     "font-weight=\"600\">\n{}{}{}{}</svg>\n",
                     table_->width(), table_->depth(), escaped(description), draw_ground(*table_), objectives,
                     objective_names(), added_);
}

}  // namespace sandtable::drawing
