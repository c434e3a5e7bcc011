#include "client/terminal/draw/log.hpp"

#include <fmt/format.h>

#include <set>
#include <utility>

#include "client/terminal/draw/diagram.hpp"
#include "client/terminal/draw/grids.hpp"

namespace sandtable::terminal {
namespace {

// "Rifle 80, Range -20, 1 round +3".
std::string sum_of(const wire::Event& event) {
  std::vector<std::string> terms;
  for (const wire::Term& term : event.terms()) {
    terms.push_back(term.label() + " " + term_figure(term));
  }
  return fmt::format("{}", fmt::join(terms, ", "));
}

// Its headings and its lit row, since the whole chart after each shot would drown the log.
wire::Grid lit_part_of(const wire::Grid& chart) {
  wire::Grid part = chart;
  part.clear_rows();
  for (const wire::GridRow& row : chart.rows()) {
    if (part.rows().empty() || row.lit()) {
      *part.add_rows() = row;
    }
  }
  return part;
}

Line headline_of(const wire::Event& event) {
  const Style style = event.has_side() ? side_style(event.side()) : Style::plain;
  if (event.role() == "turn" || event.role() == "result") {
    return Line(fmt::format("== {} ==", event.text()), Style::strong);
  }
  if (event.role() == "card") {
    return Line("-- " + event.text(), style);
  }
  return Line("  * ", style).add(event.text());
}

// The updates whose events no longer stand.
std::set<std::uint32_t> taken_back(std::span<const wire::Event> events) {
  std::set<std::uint32_t> undone;
  for (const wire::Event& event : events) {
    if (event.undoes() != 0) {
      undone.insert(event.undoes());
    }
    if (event.back_to() == 0) {
      continue;
    }

    for (const wire::Event& earlier : events) {
      if (earlier.update() > event.back_to() && earlier.update() < event.update()) {
        undone.insert(earlier.update());
      }
    }
  }
  return undone;
}

// " to Blue".
std::string hearers_of(const wire::ChatLine& chat, const Game& game) {
  switch (chat.channel()) {
    case wire::CHANNEL_SIDE:
      return " to " + game.side_name(chat.channel_side());
    case wire::CHANNEL_UMPIRE:
      return chat.by_umpire() ? " to " + chat.channel_member().name() + " alone" : " to the umpire";
    default:
      return "";
  }
}

}  // namespace

std::string term_figure(const wire::Term& term) {
  return term.modifier() ? fmt::format("{:+}", term.value()) : std::to_string(term.value());
}

Lines draw_events(std::span<const wire::Event> events) {
  const std::set<std::uint32_t> undone = taken_back(events);

  Lines lines;
  for (const wire::Event& event : events) {
    Line& line = lines.emplace_back(headline_of(event));
    line.add(event.detail().empty() ? "" : " (" + event.detail() + ")", Style::faint);
    line.add(undone.contains(event.update()) ? " [undone]" : "", Style::warning);

    if (!event.reason().empty()) {
      lines.emplace_back("      Reason: " + event.reason());
    }
    if (event.terms_size() > 0) {
      lines.emplace_back("      " + sum_of(event), Style::faint);
    }
    append(lines, draw_diagram(event.diagram(), "      "));
    if (event.has_grid()) {
      append(lines, draw_grid(lit_part_of(event.grid())));
    }
  }
  return lines;
}

Lines draw_timeline(std::span<const wire::Event> events) {
  const std::set<std::uint32_t> undone = taken_back(events);

  std::vector<Lines> rows;
  std::uint32_t update = 0;
  for (const wire::Event& event : events) {
    if (std::exchange(update, event.update()) != event.update()) {
      rows.push_back({Line(std::to_string(update), Style::strong),
                      Line(event.text()).add(undone.contains(update) ? " [undone]" : "", Style::warning)});
    } else if (event.role() == "turn" && !rows.empty()) {
      rows.back().back().add(fmt::format(" == {} ==", event.text()), Style::strong);
    }
  }
  return aligned(rows);
}

Line draw_chat(const wire::ChatLine& chat, const Game& game) {
  return Line(chat.name(), chat.has_side() ? side_style(chat.side()) : Style::strong)
      .add(chat.by_umpire() ? " (umpire)" : "")
      .add(fmt::format(" says{}: ", hearers_of(chat, game)))
      .add(chat.text());
}

}  // namespace sandtable::terminal
