#include "client/terminal/draw/battles.hpp"

#include <fmt/format.h>

namespace sandtable::terminal {
namespace {

Lines battle_lines(const wire::Battle& battle) {
  Line heading(fmt::format("{}. {}", battle.number(), battle.title()), Style::strong);
  Line text("  " + battle.text());
  if (!battle.game().empty()) {
    text.add(fmt::format(" Type \"battle {}\" to open it.", battle.number()), Style::faint);
  }
  return {heading.add(fmt::format(" ({})", battle.subtitle())), text};
}

}  // namespace

Lines draw_battles(const wire::View& view) {
  Lines lines;
  for (const wire::Battle& battle : view.battles()) {
    append(lines, battle_lines(battle));
  }
  return lines;
}

Lines draw_present_battles(const wire::View& view) {
  Lines lines;
  for (const wire::Battle& battle : view.battles()) {
    append(lines, battle.role() == "over" ? Lines{} : battle_lines(battle));
  }
  return lines;
}

}  // namespace sandtable::terminal
