#include "client/terminal/draw/preview.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/terminal/draw/diagram.hpp"
#include "client/terminal/draw/grids.hpp"
#include "client/terminal/draw/log.hpp"

namespace sandtable::terminal {
namespace {

Line figure_cell(const std::string& figure, Style style = Style::plain) {
  return Line(fmt::format("{:>6}", figure), style);
}

std::vector<Lines> rows_of(const wire::Preview& preview) {
  std::vector<Lines> rows;
  for (const wire::Term& term : preview.terms()) {
    rows.push_back({Line(term.label()), figure_cell(term_figure(term))});
  }
  if (!preview.total().empty()) {
    rows.push_back({Line(preview.total_label(), Style::strong), figure_cell(preview.total(), Style::strong)});
  }
  return rows;
}

// "Odds: miss 42%, wounded 52.2%, killed 5.8%". Labels that have commas of their own are parted by semicolons.
Line odds_of(const wire::Preview& preview) {
  const bool has_commas = std::ranges::any_of(
      preview.outcomes(), [](const wire::Outcome& outcome) { return outcome.label().find(',') != std::string::npos; });

  Line line("  Odds:", Style::faint);
  const char* joint = " ";
  for (const wire::Outcome& outcome : preview.outcomes()) {
    line.add(fmt::format("{}{} {:.3g}%", joint, outcome.label(), 100.0 * outcome.ways() / preview.out_of()));
    joint = has_commas ? "; " : ", ";
  }
  return line;
}

// Each with its own odds, to compare.
Lines draw_alternatives(const wire::Preview& preview) {
  Lines lines;
  for (const wire::Alternative& alternative : preview.alternatives()) {
    wire::Preview odds;
    *odds.mutable_outcomes() = alternative.outcomes();
    odds.set_out_of(alternative.out_of());

    lines.push_back(
        Line("  As ", Style::faint).add(alternative.label(), Style::strong).add(": " + alternative.summary()));
    lines.push_back(Line("  ").add(odds_of(odds)));
  }
  return lines;
}

}  // namespace

Lines draw_preview(const wire::Preview& preview) {
  Line title(preview.title(), Style::strong);
  Lines lines = {title.add(preview.subtitle().empty() ? "" : " (" + preview.subtitle() + ")")};

  append(lines, aligned(rows_of(preview)));
  if (preview.has_grid()) {
    append(lines, draw_grid(preview.grid()));
  }
  if (preview.outcomes_size() > 0 && preview.out_of() > 0) {
    lines.push_back(odds_of(preview));
  }
  append(lines, draw_alternatives(preview));
  for (const std::string& note : preview.notes()) {
    lines.emplace_back("  " + note);
  }
  append(lines, draw_diagram(preview.diagram(), "  "));
  for (const std::string& warning : preview.warnings()) {
    lines.emplace_back("  Warning: " + warning, Style::warning);
  }
  return lines;
}

}  // namespace sandtable::terminal
