#include "client/terminal/play/campaigning.hpp"

#include <algorithm>

#include "client/terminal/draw/battles.hpp"
#include "client/terminal/draw/company.hpp"
#include "client/terminal/draw/status.hpp"
#include "client/terminal/play/naming.hpp"

namespace sandtable::terminal {

void show_battles(Desk& desk) {
  const Lines lines = draw_battles(desk.session.game().view());
  desk.dialogue.show(lines.empty() ? Lines{Line("No battle has been called in this game.")} : lines);
}

void enter_battle(Desk& desk) {
  const std::uint32_t number = take_count(desk.words, "The battle's number");
  require_no_more(desk.words);

  const auto& battles = desk.session.game().view().battles();
  const auto battle = std::ranges::find(battles, number, &wire::Battle::number);
  require(battle != battles.end(), "There is no battle {}. \"battles\" lists them.", number);
  require(!battle->game().empty(), "{} has no game to open. {}", battle->title(), battle->text());

  desk.session.move_to(battle->game());
  show_arrival(desk.session.game(), desk.dialogue);
}

void enter_campaign(Desk& desk) {
  require(!desk.session.game().campaign.game().empty(), "This game is no campaign's battle.");
  desk.session.move_to(desk.session.game().campaign.game());
  show_arrival(desk.session.game(), desk.dialogue);
}

void show_arrival(const Game& game, Dialogue& dialogue) {
  dialogue.show(draw_opening(game));
  dialogue.show(map_for(dialogue.screen(), game));
  dialogue.show(draw_company(game));
}

bool return_from_battle(Session& session, Dialogue& dialogue) {
  if (!session.game().is_over() || !session.is_visiting_battle()) {
    return false;
  }

  dialogue.show(draw_result(session.game()));
  session.move_to(session.game().campaign.game());
  show_arrival(session.game(), dialogue);
  return true;
}

}  // namespace sandtable::terminal
