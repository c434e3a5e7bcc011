#include "client/terminal/draw/offers.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "client/terminal/draw/pieces.hpp"
#include "common/notation.hpp"

namespace sandtable::terminal {
namespace {

// Each piece that has an offer, or that has one with this verb; and each side, for someone who plays both.
Lines actors_of(const Game& game, const std::optional<std::string>& verb = {}) {
  Lines actors;
  std::set<std::uint32_t> pieces;
  for (const wire::Offer& offer : game.now.offers()) {
    if (verb && offer.verb() != verb) {
      continue;
    }

    if (offer.piece() != 0 && pieces.insert(offer.piece()).second) {
      actors.push_back(piece_name(offer.piece(), game.view()));
    } else if (offer.piece() == 0 && verb && game.own_sides.size() > 1) {
      actors.emplace_back(game.side_name(offer.side()), side_style(offer.side()));
    }
  }
  return actors;
}

const wire::Offer& first_offer(const std::string& verb, const Game& game) {
  return *std::ranges::find(game.now.offers(), verb, &wire::Offer::verb);
}

Lines offer_row(const std::string& verb, const Game& game) {
  const wire::Offer& offer = first_offer(verb, game);
  const Lines actors = actors_of(game, verb);

  Line who;
  if (offer.piece() != 0 && actors.size() > 1 && actors.size() == actors_of(game).size()) {
    who.add("any of them", Style::faint);
  } else {
    for (const Line& actor : actors) {
      who.add(who.width() > 0 ? ", " : "").add(actor);
    }
  }
  return {Line(verb, Style::strong), Line(offer.label()), who};
}

Lines draw_actors(const Game& game, int columns) {
  return flowed(actors_of(game), columns, Line("To act:", Style::faint));
}

}  // namespace

Lines draw_offers(const Game& game, int columns) {
  std::vector<Lines> rows;
  for (const std::string& verb : offered_verbs(game.now)) {
    rows.push_back(offer_row(verb, game));
  }

  Lines lines = draw_actors(game, columns);
  append(lines, aligned(rows));
  return lines.empty() ? Lines{Line("No order is on offer now.")} : lines;
}

Lines draw_offers_briefly(const Game& game, int columns) {
  Lines verbs;
  for (const std::string& verb : offered_verbs(game.now)) {
    if (first_offer(verb, game).kind() != wire::OFFER_KIND_ASIDE) {
      verbs.emplace_back(verb);
    }
  }

  Lines lines = draw_actors(game, columns);
  append(lines, flowed(verbs, columns, Line("Orders:", Style::faint)));
  return lines;
}

}  // namespace sandtable::terminal
