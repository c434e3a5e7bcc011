#include "client/terminal/draw/company.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text.hpp"

namespace sandtable::terminal {

Lines draw_company(const Game& game) {
  std::vector<Lines> rows;
  for (const wire::Seat& seat : game.company.seats()) {
    Lines& row = rows.emplace_back(Lines{Line(game.side_name(seat.side()), side_style(seat.side()))});
    if (seat.has_holder()) {
      append(row, {Line(seat.holder().name()), Line(seat.online() ? "online" : "away", Style::faint)});
    } else {
      row.emplace_back("nobody yet", Style::faint);
    }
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
    if (seat.online() != was_online) {
      lines.emplace_back(fmt::format("{} ({}) is {}.", seat.holder().name(), game.side_name(seat.side()),
                                     seat.online() ? "online" : "away"),
                         Style::faint);
    }
  }
  return lines;
}

}  // namespace sandtable::terminal
