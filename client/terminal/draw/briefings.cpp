#include "client/terminal/draw/briefings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text.hpp"

namespace sandtable::terminal {

Lines draw_secret_briefings(const Game& game) {
  Lines lines;
  for (const wire::SecretBriefing& briefing : game.secret_briefings) {
    lines.emplace_back(fmt::format("Secret briefing for {}:", game.side_name(briefing.side())),
                       side_style(briefing.side()));
    append(lines, paragraphs(briefing.text()));
  }
  return lines;
}

Lines draw_seated_owner(const Game& game) {
  std::string name;
  std::vector<std::string> sides;
  for (const wire::Seat& seat : game.company.seats()) {
    const bool is_his = seat.has_holder() && seat.holder().id() == game.scenario.owner().id();
    if (is_his && !seat.umpire() && std::ranges::count(sides, game.side_name(seat.side())) == 0) {
      name = seat.holder().name();
      sides.push_back(game.side_name(seat.side()));
    }
  }

  if (sides.empty()) {
    return {};
  }
  return {Line(fmt::format("{}, who plays {}, wrote this scenario{}.", name, listed(sides),
                           game.scenario.has_secrets() ? " and knows its secrets" : ""),
               Style::warning)};
}

}  // namespace sandtable::terminal
