#include "client/terminal/draw/cards.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/terminal/draw/grids.hpp"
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

Line title_of(const wire::Hand& hand) {
  return Line((hand.title().empty() ? "Cards" : hand.title()) + ":", side_style(hand.side()));
}

// Cards with lines are a table, a card a row.
Lines draw_hand_as_table(const wire::Hand& hand, const wire::Card& model) {
  std::vector<Lines> rows = {{Line()}};
  for (const wire::Stat& stat : model.lines()) {
    rows[0].emplace_back(stat.label(), Style::faint);
  }

  int face_down = 0;
  for (const wire::Card& card : hand.cards()) {
    if (card.lines().empty()) {
      ++face_down;
      continue;
    }

    const Style style = card.role() == "played" ? Style::faint : Style::plain;
    Lines& row = rows.emplace_back(Lines{Line(card.title(), style)});
    for (const wire::Stat& stat : card.lines()) {
      row.push_back(stat.lit() ? Line("[" + stat.text() + "]", Style::prize) : Line(stat.text(), style));
    }
    row.emplace_back(card.caption(), Style::faint);
  }

  Lines lines = {title_of(hand).add(face_down > 0 ? fmt::format(" {} face down", face_down) : "")};
  append(lines, aligned(rows));
  return lines;
}

Lines draw_hand(const wire::Hand& hand, int columns) {
  const auto with_lines = std::ranges::find_if(hand.cards(), [](const auto& card) { return !card.lines().empty(); });
  if (hand.role() == "hand" && with_lines != hand.cards().end()) {
    return draw_hand_as_table(hand, *with_lines);
  }

  Lines cards;
  for (const wire::Card& card : hand.cards()) {
    if (card.role() != "slot") {
      cards.push_back(draw_card(card));
    }
  }
  return flowed(cards, columns, title_of(hand));
}

Lines draw_panel(const wire::Panel& panel, int columns) {
  Lines lines = {Line(panel.title(), Style::strong).add(panel.subtitle().empty() ? "" : ". " + panel.subtitle())};
  for (const wire::Grid& grid : panel.grids()) {
    append(lines, draw_grid(grid));
  }
  for (const wire::Hand& hand : panel.hands()) {
    append(lines, draw_hand(hand, columns));
  }
  return lines;
}

}  // namespace

Lines draw_cards(const wire::View& view, int columns) {
  Lines lines;
  for (const wire::Hand& hand : view.hands()) {
    append(lines, draw_hand(hand, columns));
  }
  for (const wire::Panel& panel : view.panels()) {
    append(lines, draw_panel(panel, columns));
  }
  return lines;
}

Lines draw_cards_in_use(const wire::Update& update, int columns) {
  const wire::View& view = update.view();
  if (const auto contest = std::ranges::find(view.panels(), "contest", &wire::Panel::role);
      contest != view.panels().end()) {
    return draw_panel(*contest, columns);
  }

  const auto card_offer = std::ranges::find(update.offers(), wire::OFFER_KIND_CARD, &wire::Offer::kind);
  Lines lines;
  for (const wire::Hand& hand : view.hands()) {
    if (hand.role() != "hand" || (card_offer != update.offers().end() && card_offer->side() == hand.side())) {
      append(lines, draw_hand(hand, columns));
    }
  }
  return lines;
}

}  // namespace sandtable::terminal
