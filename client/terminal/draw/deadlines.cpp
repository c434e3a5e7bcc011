#include "client/terminal/draw/deadlines.hpp"

#include <fmt/chrono.h>

#include <algorithm>

namespace sandtable::terminal {
namespace {

bool may_chase(const Game& game, std::uint32_t late) {
  const auto sits_on = [&](std::uint32_t side) {
    return std::ranges::any_of(game.company.seats(), [&](const wire::Seat& seat) {
      return !seat.umpire() && seat.side() == side && game.holds(seat);
    });
  };
  return sits_on(1 - late) && !sits_on(late);
}

Line deadline_line(const Game& game, const wire::Deadline& deadline) {
  const std::string side(game.side_name(deadline.side()));
  if (deadline.overdue()) {
    const bool is_opponent = may_chase(game, deadline.side());
    return Line(fmt::format("Time is up for {}.{}", side,
                            is_opponent ? R"( You can wait, or type "chase move" or "chase claim".)" : ""),
                Style::warning);
  }

  const std::uint32_t back_at = deadline.holiday_until();
  return Line(fmt::format("{}'s move is due by {}{}.", side, day_and_hour(deadline.due_at()),
                          back_at == 0 ? "" : ", after a holiday until " + day_and_hour(back_at)),
              Style::faint);
}

}  // namespace

std::string day_and_hour(std::uint32_t time) {
  const std::tm local = fmt::localtime(static_cast<std::time_t>(time));
  return fmt::format("{0:%a} {1} {0:%b}, {0:%H:%M}", local, local.tm_mday);
}

Lines draw_deadlines(const Game& game) {
  Lines lines;
  for (const wire::Deadline& deadline : game.company.deadlines()) {
    lines.push_back(deadline_line(game, deadline));
  }
  return lines;
}

}  // namespace sandtable::terminal
