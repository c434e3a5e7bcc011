#include "client/terminal/draw/offers.hpp"

#include "client/terminal/draw/pieces.hpp"
#include "common/notation.hpp"

namespace sandtable::terminal {
namespace {

Lines offer_row(const std::string& verb, const Game& game) {
  Line label;
  Line actors;
  for (const wire::Offer& offer : game.now.offers()) {
    if (offer.verb() != verb) {
      continue;
    }
    if (label.width() == 0) {
      label.add(offer.label());
    }

    if (offer.piece() != 0) {
      actors.add(actors.width() > 0 ? ", " : "").add(piece_name(offer.piece(), game.view()));
    } else if (game.own_sides.size() > 1) {
      actors.add(actors.width() > 0 ? ", " : "").add(game.side_name(offer.side()), side_style(offer.side()));
    }
  }
  return {Line(verb, Style::strong), label, actors};
}

}  // namespace

Lines draw_offers(const Game& game) {
  std::vector<Lines> rows;
  for (const std::string& verb : offered_verbs(game.now)) {
    rows.push_back(offer_row(verb, game));
  }
  return rows.empty() ? Lines{Line("No order is on offer now.")} : aligned(rows);
}

}  // namespace sandtable::terminal
