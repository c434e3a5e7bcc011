#include "lab/charts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "drawing/html.hpp"
#include "drawing/shapes.hpp"
#include "lab/figures.hpp"
#include "rules/core/audience.hpp"

namespace sandtable::lab {
namespace {

constexpr double chart_width = 480;
constexpr std::string_view ink = "#23241c";
constexpr std::string_view faint = "#e6ddc4";

std::string chart(double height, std::string_view description, std::string_view markup) {
  return fmt::format(
      "<svg viewBox=\"0 0 {} {}\" role=\"img\" aria-label=\"{}\" font-size=\"16\" fill=\"{}\">\n{}</svg>\n",
      chart_width, height, drawing::escaped(description), ink, markup);
}

std::string box(double x, double y, double width, double height, std::string_view colour) {
  return fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="3" fill="{}"/>)", x, y, width,
                     height, colour);
}

std::string rule(double x1, double y1, double x2, double y2, std::string_view colour, double width = 2) {
  return fmt::format(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="{}" stroke-width="{}"/>)", x1, y1, x2, y2,
                     colour, width);
}

std::string caption(double x, double y, std::string_view anchor, std::string_view text) {
  return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" text-anchor=\"{}\">{}</text>\n", x, y, anchor,
                     drawing::escaped(text));
}

std::string whisker(double from, double to, double y) {
  return rule(from, y, to, y, ink) + rule(from, y - 6, from, y + 6, ink) + rule(to, y - 6, to, y + 6, ink);
}

// Labels would run into each other if there were too many, so then only every so many is written.
template <typename Labelled>
std::string axis_labels(const std::vector<Labelled>& items, double left, double step, double y) {
  std::size_t longest = 0;
  for (const Labelled& item : items) {
    longest = std::max(longest, item.label.size());
  }
  const auto every = 1 + static_cast<std::size_t>(8.0 * static_cast<double>(longest + 1) / step);

  std::string svg;
  for (std::size_t index = 0; index < items.size(); index += every) {
    svg += caption(left + step * (static_cast<double>(index) + 0.5), y, "middle", items[index].label);
  }
  return svg;
}

constexpr double trend_left = 50;
constexpr double trend_bottom = 260;

double trend_height_of(double share) {
  return trend_bottom - 245 * share;
}

std::string trend_grid(bool fair_band) {
  std::string svg;
  if (fair_band) {
    const double top = trend_height_of(1 - least_fair_share);
    svg += box(trend_left, top, chart_width - trend_left, trend_height_of(least_fair_share) - top, "#e2ebcf");
  }
  for (const int percent : {0, 25, 50, 75, 100}) {
    const double y = trend_height_of(percent / 100.0);
    svg += rule(trend_left, y, chart_width, y, "#cfc5a8", 1);
    svg += caption(trend_left - 6, y + 5, "end", fmt::format("{}%", percent));
  }
  return svg;
}

// The sides stand a little apart, so that neither hides the other.
std::string trend_of_side(const std::vector<Reading>& readings, rules::Side side, double step) {
  const std::string_view colour = drawing::side_colour(side);
  std::string svg;
  double x = trend_left + step / 2 + (side == 0 ? -3 : 3);

  for (std::size_t index = 0; index < readings.size(); ++index, x += step) {
    const wire::Share& share = readings[index].shares.at(side);
    const double y = trend_height_of(share.share());
    if (index + 1 < readings.size()) {
      svg += rule(x, y, x + step, trend_height_of(readings[index + 1].shares.at(side).share()), colour);
    }

    svg += rule(x, trend_height_of(share.least()), x, trend_height_of(share.most()), colour, 3);
    svg += drawing::titled(fmt::format("{}: {:.1f}%", readings[index].label, 100 * share.share()),
                           drawing::side_shape(side, x, y, 6, R"(stroke="#fff")"));
  }
  return svg;
}

}  // namespace

std::string bar_chart(const std::vector<Bar>& bars, double full, std::string_view description) {
  const double scale = full > 0 ? (chart_width - 2) / full : 0;
  std::string svg;
  double top = 0;

  for (const Bar& bar : bars) {
    svg += caption(0, top + 18, "start", bar.label) + caption(chart_width, top + 18, "end", bar.text);
    svg += box(0, top + 25, chart_width, 20, faint) + box(0, top + 25, bar.value * scale, 20, bar.colour);
    if (bar.interval) {
      svg += whisker(1 + bar.interval->first * scale, 1 + bar.interval->second * scale, top + 35);
    }
    top += 54;
  }
  return chart(top, description, svg);
}

std::string column_chart(const std::vector<Bar>& columns, std::string_view description) {
  constexpr double bottom = 150;
  const double step = chart_width / static_cast<double>(std::max<std::size_t>(columns.size(), 1));
  double tallest = 0;
  for (const Bar& column : columns) {
    tallest = std::max(tallest, column.value);
  }

  std::string svg;
  double left = 0;
  for (const Bar& column : columns) {
    const double height = tallest > 0 ? (bottom - 24) * column.value / tallest : 0;
    svg += drawing::titled(column.text, box(left + 0.1 * step, bottom - height, 0.8 * step, height, column.colour));
    if (column.value > 0 && (step >= 40 || column.value == tallest)) {
      svg += caption(std::clamp(left + step / 2, 22.0, chart_width - 22), bottom - height - 6, "middle", column.text);
    }
    left += step;
  }

  svg += rule(0, bottom, chart_width, bottom, ink, 1) + axis_labels(columns, 0, step, bottom + 20);
  return chart(bottom + 26, description, svg);
}

std::string trend_chart(const std::vector<Reading>& readings, bool fair_band, std::string_view description) {
  const double step = (chart_width - trend_left) / static_cast<double>(readings.size());
  return chart(trend_bottom + 32, description,
               trend_grid(fair_band) + trend_of_side(readings, 0, step) + trend_of_side(readings, 1, step) +
                   axis_labels(readings, trend_left, step, trend_bottom + 25));
}

}  // namespace sandtable::lab
