#include "client/terminal/play/narrator.hpp"

#include <utility>

#include "client/terminal/draw/cards.hpp"
#include "client/terminal/draw/company.hpp"
#include "client/terminal/draw/log.hpp"
#include "client/terminal/draw/offers.hpp"
#include "client/terminal/draw/status.hpp"

namespace sandtable::terminal {

Lines Narrator::news(const Game& game) {
  if (std::exchange(edition_, game.edition) != game.edition) {
    constexpr std::size_t recap = 8;
    events_told_ = game.log.size() - std::min(game.log.size(), recap);
    chat_told_ = game.chat.size() - std::min(game.chat.size(), recap);
    company_ = game.company;
  }

  Lines lines = draw_arrivals(company_, game);
  company_ = game.company;

  append(lines, draw_events(std::span(game.log).subspan(events_told_)));
  events_told_ = game.log.size();

  for (; chat_told_ < game.chat.size(); ++chat_told_) {
    lines.push_back(draw_chat(game.chat[chat_told_]));
  }
  return lines;
}

Lines Narrator::new_prompt(const Game& game, int columns) {
  const std::string prompt = game.view().stage() + "\n" + game.view().prompt() + "\n" + game.view().notice();
  if (std::exchange(prompt_, prompt) == prompt || game.is_over()) {
    return {};
  }

  Lines lines = draw_prompt(game.view());
  if (game.waits_for_viewer()) {
    append(lines, draw_cards_in_use(game.now, columns));
    append(lines, draw_offers_briefly(game, columns));
  }
  return lines;
}

}  // namespace sandtable::terminal
