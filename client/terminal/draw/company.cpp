#include "client/terminal/draw/company.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text.hpp"

namespace sandtable::terminal {
namespace {

Line post_of(const wire::Seat& seat, const Game& game) {
  return seat.umpire() ? Line("Umpire", Style::strong) : Line(game.side_name(seat.side()), side_style(seat.side()));
}

bool shares_side(const wire::Seat& seat, const Game& game) {
  return !seat.umpire() && std::ranges::any_of(game.company.seats(), [&](const wire::Seat& other) {
    return !other.umpire() && other.side() == seat.side() && other.id() != seat.id();
  });
}

// The seats may be a moment older than the view.
bool is_awaited(const wire::Seat& seat, const Game& game) {
  const auto& sides = game.view().waiting_for();
  return seat.waited_for() && std::ranges::find(sides, seat.side()) != sides.end();
}

Lines sitter_cells(const wire::Seat& seat) {
  if (seat.has_holder()) {
    return {Line(seat.holder().name()), Line(seat.online() ? "online" : "away", Style::faint)};
  }
  return seat.bot().empty() ? Lines{Line("nobody yet", Style::faint), Line()}
                            : Lines{Line("the computer"), Line(seat.bot(), Style::faint)};
}

}  // namespace

Lines draw_company(const Game& game) {
  std::vector<Lines> rows;
  for (const wire::Seat& seat : game.company.seats()) {
    Lines& row = rows.emplace_back(Lines{Line(std::to_string(seat.id() + 1), Style::faint), post_of(seat, game)});
    append(row, sitter_cells(seat));

    const bool shared = shares_side(seat, game);
    row.push_back(Line(shared ? seat.name() : "").add(shared && seat.leader() ? " (leader)" : "", Style::faint));
    row.emplace_back(is_awaited(seat, game) ? "to play" : "", Style::warning);
  }

  Lines lines = aligned(rows);
  if (game.company.onlookers() > 0) {
    lines.emplace_back("  " + counted(static_cast<int>(game.company.onlookers()), "onlooker"));
  }
  return lines;
}

Lines draw_arrivals(const wire::Company& before, const Game& game) {
  Lines lines;
  for (const wire::Seat& seat : game.company.seats()) {
    const bool was_online = std::any_of(before.seats().begin(), before.seats().end(),
                                        [&](const wire::Seat& old) { return old.id() == seat.id() && old.online(); });
    if (seat.has_holder() && seat.online() != was_online) {
      lines.emplace_back(fmt::format("{} ({}) is {}.", seat.holder().name(), post_of(seat, game).text(),
                                     seat.online() ? "online" : "away"),
                         Style::faint);
    }
  }
  return lines;
}

Line draw_own_part(const Game& game) {
  if (game.is_umpire()) {
    const std::string seen = game.eyes ? fmt::format("only what {} does", game.side_name(*game.eyes)) : "everything";
    return Line(fmt::format("You are the umpire, and see {}. \"umpire\" lists your acts.", seen), Style::strong);
  }

  std::vector<std::string> parts;
  for (const wire::Seat& seat : game.company.seats()) {
    if (game.holds(seat)) {
      parts.push_back(game.side_name(seat.side()) + (shares_side(seat, game) ? "'s " + seat.name() : ""));
    }
  }
  return Line(parts.empty() ? "You are looking on." : fmt::format("You command {}.", listed(parts)), Style::strong);
}

Lines draw_awaited(const Game& game) {
  std::vector<std::string> names;
  for (const wire::Seat& seat : game.company.seats()) {
    const std::string other =
        seat.bot().empty() ? fmt::format("someone to take seat {}", seat.id() + 1) : "the computer";
    const std::string name = seat.has_holder() ? seat.holder().name() : other;
    if (is_awaited(seat, game) && std::ranges::find(names, name) == names.end()) {
      names.push_back(name);
    }
  }
  return names.empty() ? Lines{} : Lines{Line(fmt::format("Waiting for {}.", listed(names)), Style::faint)};
}

}  // namespace sandtable::terminal
