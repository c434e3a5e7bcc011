#include "client/terminal/draw/diagram.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace sandtable::terminal {
namespace {

struct Column {
  int value = 0;
  bool is_reading = false;
};

// By their place on the `across` axis.
std::map<int, Column> columns_of(const wire::Diagram& diagram) {
  std::map<int, Column> columns;
  for (const char* role : {"main", "reading"}) {
    for (const wire::Trace& trace : diagram.traces()) {
      for (const wire::Point& point : trace.points()) {
        if (trace.role() == role) {
          columns[point.x()] = {point.y(), trace.role() == "reading"};
        }
      }
    }
  }
  return columns;
}

void add_figure(Line& scale, int figure, bool is_reading) {
  const std::string text = is_reading ? fmt::format("[{}]", figure) : std::to_string(figure);
  scale.add(fmt::format("{:>{}}", text, is_reading ? 6 : 4), is_reading ? Style::strong : Style::plain);
}

}  // namespace

Lines draw_diagram(const wire::Diagram& diagram, const std::string& indent) {
  if (diagram.traces().empty()) {
    return {};
  }

  const std::size_t width = std::max(diagram.across().label().size(), diagram.up().label().size());
  Line across(fmt::format("{}  {:<{}}", indent, diagram.across().label(), width), Style::faint);
  Line up(fmt::format("{}  {:<{}}", indent, diagram.up().label(), width), Style::faint);
  for (const auto& [place, column] : columns_of(diagram)) {
    add_figure(across, place, column.is_reading);
    add_figure(up, column.value, column.is_reading);
  }

  Line title(indent + diagram.title());
  for (const wire::Trace& trace : diagram.traces()) {
    if (trace.role() == "limit" && !trace.points().empty()) {
      title.add(fmt::format(" ({} {})", trace.points(0).y(), trace.label()), Style::faint);
    }
  }
  return {title, across, up};
}

}  // namespace sandtable::terminal
