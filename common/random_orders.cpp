#include "common/random_orders.hpp"

#include <algorithm>
#include <vector>

#include "common/length.hpp"
#include "common/limits.hpp"

namespace sandtable {
namespace {

// Not std::uniform_int_distribution, whose results differ between standard libraries.
int random_between(int least, int most, std::mt19937_64& random) {
  return least + static_cast<int>(random() % static_cast<std::uint64_t>(most - least + 1));
}

Point random_point(const wire::Blank& blank, std::mt19937_64& random) {
  while (true) {
    const Length east = random_between(-blank.radius(), blank.radius(), random);
    const Length south = random_between(-blank.radius(), blank.radius(), random);
    if (within({}, {east, south}, blank.radius())) {
      return from_wire(blank.centre()) + Point{east, south};
    }
  }
}

std::optional<wire::Answer> random_option(const wire::Blank& blank, std::mt19937_64& random) {
  std::vector<const wire::Option*> open;
  for (const wire::Option& option : blank.options()) {
    if (option.refusal().empty()) {
      open.push_back(&option);
    }
  }

  if (open.empty()) {
    return std::nullopt;
  }
  return open[random() % open.size()]->answer();
}

std::optional<wire::Answer> random_answer(const wire::Blank& blank, std::mt19937_64& random) {
  wire::Answer answer;
  switch (blank.kind()) {
    case wire::BLANK_KIND_POINT:
      *answer.mutable_point() = to_wire(random_point(blank, random));
      return answer;
    case wire::BLANK_KIND_FACING:
      answer.set_facing(random_between(0, 359, random));
      return answer;
    case wire::BLANK_KIND_NUMBER: {
      const int step = std::max(1, blank.step());
      answer.set_number(blank.least() + step * random_between(0, (blank.most() - blank.least()) / step, random));
      return answer;
    }
    default:
      return random_option(blank, random);
  }
}

// Answers every blank, those with a default too.
std::optional<wire::Order> fill_at_random(const wire::Offer& offer, const AskFunction& ask, std::mt19937_64& random) {
  wire::Order order = begin_order(offer);

  while (order.answers_size() <= limits::answers_in_order) {
    const wire::Advice advice = ask(order);
    if (advice.blanks_size() <= order.answers_size()) {
      return advice.has_preview() ? std::optional(order) : std::nullopt;
    }

    const auto answer = random_answer(advice.blanks(order.answers_size()), random);
    if (!answer) {
      break;
    }
    *order.add_answers() = *answer;
  }
  return std::nullopt;
}

}  // namespace

wire::Order begin_order(const wire::Offer& offer) {
  wire::Order order;
  order.set_verb(offer.verb());
  order.set_side(offer.side());
  order.set_piece(offer.piece());
  order.set_token(offer.token());
  return order;
}

std::optional<wire::Order> random_order(std::span<const wire::Offer> offers, const AskFunction& ask,
                                        std::mt19937_64& random) {
  constexpr int tries_an_offer = 3;

  std::vector<const wire::Offer*> tries;
  for (const wire::Offer& offer : offers) {
    if (offer.kind() != wire::OFFER_KIND_ASIDE) {
      tries.insert(tries.end(), tries_an_offer, &offer);
    }
  }

  while (!tries.empty()) {
    std::swap(tries[random() % tries.size()], tries.back());
    if (auto order = fill_at_random(*tries.back(), ask, random)) {
      return order;
    }
    tries.pop_back();
  }
  return std::nullopt;
}

}  // namespace sandtable
