#include "client/terminal/draw/cards.hpp"

#include "client/terminal/draw/sheets.hpp"

namespace sandtable::terminal {
namespace {

// "[Team 2, now]".
Line draw_card(const wire::Card& card) {
  const char* const gap = card.title().empty() || card.face().empty() ? "" : " ";
  const std::string name = card.title() + gap + card.face();

  Line line("[");
  line.add(name.empty() ? "?" : name, card.role() == "now" ? Style::strong : Style::plain);
  line.add(card.caption().empty() ? "" : ", " + card.caption(), Style::faint);
  for (const wire::Stat& stat : card.lines()) {
    line.add(", ").add(draw_stat(stat));
  }
  return line.add("]");
}

}  // namespace

Lines draw_cards(const wire::View& view, int columns) {
  Lines lines;
  for (const wire::Hand& hand : view.hands()) {
    Lines cards;
    for (const wire::Card& card : hand.cards()) {
      if (card.role() != "slot") {
        cards.push_back(draw_card(card));
      }
    }

    const Line title((hand.title().empty() ? "Cards" : hand.title()) + ":", side_style(hand.side()));
    append(lines, flowed(cards, columns, title));
  }
  return lines;
}

}  // namespace sandtable::terminal
