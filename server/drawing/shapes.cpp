#include "drawing/shapes.hpp"

#include <fmt/format.h>

#include "common/text.hpp"
#include "drawing/html.hpp"

namespace sandtable::drawing {
namespace {

std::string points_text(const Points& points) {
  std::string text;
  for (const wire::Point& point : points) {
    text += fmt::format("{}{},{}", text.empty() ? "" : " ", point.x(), point.y());
  }
  return text;
}

}  // namespace

std::string_view side_colour(std::uint32_t side) {
  return side == 0 ? "#2a6cc2" : "#c23a26";
}

std::string side_shape(std::uint32_t side, double x, double y, double radius, std::string_view paint) {
  const std::string filled = fmt::format(R"(fill="{}" {})", side_colour(side), paint);
  if (side == 0) {
    return circle(x, y, radius, filled);
  }

  // Of the same area as the disc.
  const double reach = radius * 1.25;
  return fmt::format(R"(<path d="M{0:.1f} {1:.1f}l{2:.1f} {2:.1f} -{2:.1f} {2:.1f} -{2:.1f} -{2:.1f}z" {3}/>)", x,
                     y - reach, reach, filled);
}

std::string polygon(const Points& points, std::string_view paint) {
  return fmt::format(R"(<polygon points="{}" {}/>)", points_text(points), paint);
}

std::string polyline(const Points& points, std::string_view colour, double width, std::string_view paint) {
  return fmt::format(R"(<polyline points="{}" fill="none" stroke="{}" stroke-width="{:.0f}" {}/>)", points_text(points),
                     colour, width, paint);
}

std::string circle(double x, double y, double radius, std::string_view paint) {
  return fmt::format(R"(<circle cx="{:.0f}" cy="{:.0f}" r="{:.1f}" {}/>)", x, y, radius, paint);
}

std::string plate(double x, double y, double size, std::string_view text) {
  // The reader's font is unknown, so the text is made to fit a guess at its width.
  const double length = 0.55 * size * static_cast<double>(decode_utf8(printable(text)).value_or(U"").size());
  const double width = length + size;
  const double height = 1.6 * size;

  return fmt::format(R"(<rect x="{:.0f}" y="{:.0f}" width="{:.0f}" height="{:.0f}" rx="{:.0f}" fill="#161b19" )"
                     R"(opacity=".85"/><text x="{:.0f}" y="{:.0f}" font-size="{:.0f}" textLength="{:.0f}" )"
                     R"(lengthAdjust="spacingAndGlyphs" fill="#f4efe2">{}</text>)",
                     x - width / 2, y - height / 2, width, height, height / 2, x, y + 0.35 * size, size, length,
                     escaped(text));
}

std::string titled(std::string_view title, std::string_view markup) {
  return fmt::format("<g><title>{}</title>{}</g>\n", escaped(title), markup);
}

}  // namespace sandtable::drawing
