#include "common/notation.hpp"

#include <algorithm>

#include "common/answer_notation.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "common/words.hpp"

namespace sandtable {
namespace {

std::vector<wire::Offer> offers_of(const wire::Update& update, const std::string& verb) {
  std::vector<wire::Offer> offers;
  std::copy_if(update.offers().begin(), update.offers().end(), std::back_inserter(offers),
               [&](const wire::Offer& offer) { return offer.verb() == verb; });
  return offers;
}

// Who might be named after a verb, and the order that each would begin.
struct Actors {
  std::vector<Name> names;
  std::vector<wire::Order> orders;
};

// Pieces without the offer are there too, as unlikely ones, so that the server says why they cannot act.
Actors actors_of(const std::vector<wire::Offer>& offers, const OrderContext& context) {
  Actors actors;

  if (std::any_of(offers.begin(), offers.end(), [](const wire::Offer& offer) { return offer.piece() != 0; })) {
    actors.names = piece_names(context.update.view());
    for (const wire::Piece& piece : context.update.view().pieces()) {
      const auto offer = std::find_if(offers.begin(), offers.end(),
                                      [&](const wire::Offer& candidate) { return candidate.piece() == piece.id(); });
      actors.names[actors.orders.size()].likely = offer != offers.end();
      actors.orders.push_back(begin_order(offer != offers.end() ? *offer : offers.front()));
      actors.orders.back().set_piece(piece.id());
    }
  }

  for (const wire::Offer& offer : offers) {
    if (offer.piece() == 0 && offers.size() > 1 && offer.side() < context.sides.size()) {
      actors.names.push_back({.text = context.sides[offer.side()]});
      actors.orders.push_back(begin_order(offer));
    }
  }
  return actors;
}

// Reads one line, and notes on the way what could stand at each place in it.
class OrderReader {
 public:
  OrderReader(std::string_view line, const OrderContext& context) : words_(line), context_(context) {}

  wire::Advice read() {
    wire::Order order = take_actor(offers_of(context_.update, take_verb()));

    while (true) {
      wire::Advice advice = context_.ask(order);
      if (advice.blanks_size() <= order.answers_size()) {
        if (!advice.has_refusal() && !words_.empty()) {
          refuse("The order is whole without {}.", in_quotes(words_.peek()));
        }
        return advice;
      }

      const wire::Blank& blank = advice.blanks(order.answers_size());
      places_.push_back({words_.offset(), likely_names(option_names(blank)), blank});
      if (words_.empty()) {
        return advice;
      }
      *order.add_answers() = take_answer(words_, blank, context_.update.view());
    }
  }

  const std::vector<Completion>& places() const { return places_; }

 private:
  std::string take_verb() {
    const std::vector<std::string> verbs = offered_verbs(context_.update);
    places_.push_back({words_.offset(), verbs});
    require(!verbs.empty(), "No order is on offer now.");
    require(!words_.empty(), "An order starts with {}.", listed(verbs, "or"));

    const auto index = words_.take_name(plain_names(verbs));
    if (!index) {
      refuse("{} is not on offer now. {}", in_quotes(words_.peek()), suggestion(words_.peek(), verbs));
    }
    return verbs[*index];
  }

  wire::Order take_actor(const std::vector<wire::Offer>& offers) {
    const Actors actors = actors_of(offers, context_);
    places_.push_back({words_.offset(), likely_names(actors.names)});

    Words after = words_;
    const auto index = after.take_name(actors.names);
    if (index && !is_target(actors.orders[*index].piece(), offers)) {
      words_ = after;
      return actors.orders[*index];
    }

    // Nobody need be named when there is no choice, nor a side whose order is the first in line.
    if (offers.size() == 1 || offers.front().piece() == 0 || brings_on_reserve(offers.front())) {
      return begin_order(offers.front());
    }

    const std::vector<std::string> able = likely_names(actors.names);
    require(!words_.empty(), "Who is to {}? Choose {}.", offers.front().verb(), listed(able, "or"));
    refuse("There is no piece called {}. {}", in_quotes(words_.peek()), suggestion(words_.peek(), able));
  }

  // Pieces that wait to enter are alike, so the first is meant unless another is named.
  bool brings_on_reserve(const wire::Offer& offer) const {
    const auto& pieces = context_.update.view().pieces();
    return offer.kind() == wire::OFFER_KIND_MOVE &&
           std::any_of(pieces.begin(), pieces.end(),
                       [&](const wire::Piece& piece) { return piece.id() == offer.piece() && !piece.has_at(); });
  }

  // When only one piece can fire, an enemy named straight after the verb is what it fires at.
  bool is_target(std::uint32_t id, const std::vector<wire::Offer>& offers) const {
    const auto& pieces = context_.update.view().pieces();
    return offers.size() == 1 && offers.front().kind() == wire::OFFER_KIND_FIRE &&
           std::any_of(pieces.begin(), pieces.end(),
                       [&](const wire::Piece& piece) { return piece.id() == id && piece.side() != offers[0].side(); });
  }

  Words words_;
  const OrderContext& context_;
  std::vector<Completion> places_;
};

}  // namespace

std::vector<std::string> offered_verbs(const wire::Update& update) {
  std::vector<std::string> verbs;
  for (const wire::Offer& offer : update.offers()) {
    if (std::find(verbs.begin(), verbs.end(), offer.verb()) == verbs.end()) {
      verbs.push_back(offer.verb());
    }
  }
  return verbs;
}

wire::Advice read_order(std::string_view line, const OrderContext& context) {
  return OrderReader(line, context).read();
}

std::string write_order(const wire::Advice& advice, const OrderContext& context) {
  const wire::Order& order = advice.order();
  std::string line = order.verb();

  const Actors actors = actors_of(offers_of(context.update, order.verb()), context);
  for (std::size_t index = 0; index < actors.orders.size(); ++index) {
    if (actors.orders[index].piece() == order.piece() && actors.orders[index].side() == order.side()) {
      line += " " + as_one_word(actors.names[index].text);
    }
  }

  for (int index = 0; index < std::min(order.answers_size(), advice.blanks_size()); ++index) {
    line += " " + answer_text(order.answers(index), advice.blanks(index));
  }
  return line;
}

Completion complete_order(std::string_view line, const OrderContext& context) {
  OrderReader reader(line, context);
  try {
    reader.read();
  } catch (const Refusal&) {
    // A line that is still being typed seldom reads to its end. The places met so far are what is wanted.
  }

  for (const Completion& place : reader.places()) {
    const bool touches_last_word = place.from == line.size() && !line.empty() && !line.ends_with(' ');
    if (touches_last_word) {
      break;
    }

    Completion completion = complete_name(line, place.from, place.candidates);
    completion.blank = place.blank;
    if (!completion.candidates.empty() || (place.blank && place.from == line.size())) {
      return completion;
    }
  }
  return {.from = line.size()};
}

Completion complete_name(std::string_view line, std::size_t from, const std::vector<std::string>& names) {
  std::string typed = lower_case(line.substr(from));
  if (typed.starts_with('"')) {
    typed.erase(0, 1);
  }

  Completion completion{.from = from};
  std::copy_if(names.begin(), names.end(), std::back_inserter(completion.candidates),
               [&](const std::string& name) { return lower_case(name).starts_with(typed); });
  return completion;
}

}  // namespace sandtable
