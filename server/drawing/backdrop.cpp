#include "drawing/backdrop.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "drawing/html.hpp"
#include "drawing/shapes.hpp"

namespace sandtable::drawing {
namespace {

// Light on dark, to show on any picture.
std::string traced(const Points& points, bool closed, double width) {
  const auto stroke = [&](std::string_view colour, double stroke_width) {
    return closed
               ? polygon(points, fmt::format(R"(fill="none" stroke="{}" stroke-width="{:.0f}")", colour, stroke_width))
               : polyline(points, colour, stroke_width);
  };
  return stroke("#23241c", 2.5 * width) + stroke("#f4efe2", width);
}

std::string tracing_of(const wire::Table& table) {
  const double width = std::max(2.0, std::max(table.width(), table.depth()) / 700.0);

  std::string svg;
  for (const wire::Feature& feature : table.features()) {
    svg += traced(feature.points(), feature.kind() > wire::TERRAIN_KIND_ROAD, width);
  }
  for (const wire::Area& area : table.areas()) {
    svg += traced(area.outline().points(), true, width);
  }
  return svg;
}

}  // namespace

std::string show_backdrop(const wire::Table& table) {
  return table.has_backdrop() ? R"(<use href="#backdrop"/>)" : "";
}

std::string define_backdrop(const wire::Table& table, std::string_view media_type, std::string_view base64) {
  const wire::Backdrop& backdrop = table.backdrop();
  return fmt::format(
      R"(<svg aria-hidden="true" style="position: absolute; width: 0; height: 0"><defs><g id="backdrop">)"
      R"(<image x="{}" y="{}" width="{}" height="{}" preserveAspectRatio="none" href="data:{};base64,{}"/>)"
      "<g opacity=\".6\">{}</g></g></defs></svg>\n",
      backdrop.corner().x(), backdrop.corner().y(), backdrop.width(), backdrop.depth(), escaped(media_type), base64,
      tracing_of(table));
}

}  // namespace sandtable::drawing
