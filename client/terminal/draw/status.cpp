#include "client/terminal/draw/status.hpp"

#include <fmt/format.h>

#include "client/terminal/draw/briefings.hpp"
#include "client/terminal/draw/company.hpp"
#include "client/terminal/draw/house_rules.hpp"

namespace sandtable::terminal {

Lines draw_opening(const Game& game) {
  Lines lines = {Line(game.scenario.title(), Style::strong).add(fmt::format(" ({})", game.scenario.system_title()))};
  append(lines, paragraphs(game.scenario.briefing()));
  if (!game.campaign.game().empty()) {
    lines.emplace_back(fmt::format("This is a battle of {}. Type \"campaign\" to go there.", game.campaign.title()));
  }

  lines.push_back(draw_own_part(game));
  append(lines, draw_secret_briefings(game));
  append(lines, draw_seated_owner(game));
  append(lines, draw_house_rules(game.house_rules));
  return lines;
}

Lines draw_prompt(const wire::View& view) {
  const std::string score = view.has_score() ? fmt::format(", {} {}", view.score().text(), view.score().label()) : "";

  Lines lines = {Line(fmt::format("[{}{}] ", view.stage(), score), Style::faint).add(view.prompt(), Style::strong)};
  if (!view.notice().empty()) {
    lines.emplace_back(view.notice(), Style::warning);
  }
  return lines;
}

Lines draw_result(const Game& game) {
  const wire::Result& result = game.view().result();

  std::vector<Lines> rows;
  for (const wire::SideResult& side : result.sides()) {
    const auto index = static_cast<std::uint32_t>(rows.size());
    rows.push_back({Line(game.side_name(index), side_style(index)),
                    Line(fmt::format("{} {}", side.points(), result.points_unit())),
                    Line(fmt::format("lost {} of {} {} ({}%)", side.strength_lost(), side.strength_at_start(),
                                     result.strength_unit(), side.percent_lost()))});
  }

  Lines lines = {Line("Result: ").add(result.headline(), Style::strong).add(". ").add(result.reason())};
  append(lines, aligned(rows));
  return lines;
}

}  // namespace sandtable::terminal
