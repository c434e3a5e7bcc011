#include "client/terminal/play/narrator.hpp"

#include <fmt/format.h>

#include <utility>

#include "client/terminal/draw/battles.hpp"
#include "client/terminal/draw/briefings.hpp"
#include "client/terminal/draw/cards.hpp"
#include "client/terminal/draw/company.hpp"
#include "client/terminal/draw/log.hpp"
#include "client/terminal/draw/offers.hpp"
#include "client/terminal/draw/proceedings.hpp"
#include "client/terminal/draw/status.hpp"

namespace sandtable::terminal {
namespace {

// The lines, unless they read as those last told did.
Lines if_changed(std::string& told, const Lines& lines) {
  std::string text;
  for (const Line& line : lines) {
    text += line.text() + "\n";
  }
  return std::exchange(told, text) == text ? Lines{} : lines;
}

}  // namespace

Lines Narrator::news(const Game& game) {
  if (std::exchange(edition_, game.edition) != game.edition) {
    constexpr std::size_t recap = 8;
    events_told_ = game.log.size() - std::min(game.log.size(), recap);
    chat_told_ = game.chat.size() - std::min(game.chat.size(), recap);
    company_ = game.company;
  }

  Lines lines = draw_arrivals(company_, game);
  company_ = game.company;

  // The opening has told him the first.
  const bool is_first = own_part_.empty();
  Lines own_part = if_changed(own_part_, {draw_own_part(game)});
  append(own_part, if_changed(briefings_, draw_secret_briefings(game)));
  append(own_part, if_changed(seated_owner_, draw_seated_owner(game)));
  append(lines, is_first ? Lines{} : own_part);

  append(lines, draw_events(std::span(game.log).subspan(events_told_)));
  events_told_ = game.log.size();

  for (; chat_told_ < game.chat.size(); ++chat_told_) {
    lines.push_back(draw_chat(game.chat[chat_told_], game));
  }

  append(lines, if_changed(battles_, draw_present_battles(game.view())));
  append(lines, if_changed(proceedings_, draw_proceedings(game)));
  return lines;
}

Lines Narrator::new_prompt(const Game& game, int columns) {
  if (game.is_over() || game.is_halted()) {
    prompt_.clear();
    return {};
  }

  const wire::View& view = game.view();
  const bool is_to_act = game.waits_for_viewer();
  const std::string prompt = fmt::format("{}\n{}\n{}\n{}", view.stage(), view.prompt(), view.notice(), is_to_act);

  Lines lines;
  if (std::exchange(prompt_, prompt) != prompt) {
    lines = draw_prompt(view);
    if (is_to_act) {
      append(lines, draw_cards_in_use(game.now, columns));
      append(lines, draw_offers_briefly(game, columns));
    }
  }

  // With a seat a side, the prompt has said it.
  if (game.company.seats_size() > game.scenario.sides_size()) {
    append(lines, if_changed(awaited_, is_to_act && !game.is_umpire() ? Lines{} : draw_awaited(game)));
  }
  return lines;
}

}  // namespace sandtable::terminal
