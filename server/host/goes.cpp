#include "host/goes.hpp"

#include "host/game.hpp"
#include "host/packing.hpp"
#include "rules/core/referee.hpp"
#include "wire/play.pb.h"

namespace sandtable::host {
namespace {

// A bot or an empty chair never concedes, so such choices fall to a person if the side has one.
const store::Seat& spokesman_of(const store::GameRecord& game, rules::Side side) {
  const store::Seat& leader = leader_of(game, side);
  const auto person =
      std::ranges::find_if(game.seats, [&](const store::Seat& seat) { return seat.side == side && seat.holder; });
  return leader.holder || person == game.seats.end() ? leader : *person;
}

std::uint32_t seat_for_offer(const store::GameRecord& game, const std::vector<wire::Command>& dealt, rules::Side side,
                             const SeatOffer& shared) {
  for (const wire::Command& command : dealt) {
    if (command.side() == side && is_among(command.pieces(), shared.subject)) {
      return seat_with_command(game, command).id;
    }
  }
  return (shared.is_aside() ? spokesman_of(game, side) : leader_of(game, side)).id;
}

// That of the offer that ends the go. Where none does, each decision is a go.
std::uint32_t token_of_go(const std::vector<wire::Offer>& offers) {
  const auto ending = std::ranges::find(offers, wire::OFFER_KIND_DONE, &wire::Offer::kind);
  if (ending != offers.end()) {
    return ending->token();
  }
  return offers.empty() ? 0 : offers.front().token();
}

stored::GoMarks marks_for_go(const stored::Conduct& conduct, rules::Side side, std::uint32_t token) {
  const int index = static_cast<int>(side);
  stored::GoMarks fresh;
  fresh.set_token(token);
  return index < conduct.marks_size() && conduct.marks(index).token() == token ? conduct.marks(index) : fresh;
}

SeatIds seats_waited_for(const store::GameRecord& game, rules::Side side, const Go& go) {
  SeatIds people = go.unfinished;
  std::erase_if(people, [&](std::uint32_t id) { return !find_seat(game, id).bot.empty(); });
  if (!go.unfinished.empty()) {
    return people.empty() ? go.unfinished : people;
  }

  // All that is left is to end the go. Whoever acted last may want to take that back first.
  if (go.marks.has_acted_last() && is_among(seats_of_side(game, side), go.marks.acted_last())) {
    return {go.marks.acted_last()};
  }
  return {spokesman_of(game, side).id};
}

SeatOffer& add_offer(Go& go, const wire::Offer& offer) {
  const auto first_byte = static_cast<std::uint32_t>(go.packed.size());
  append_field(go.packed, wire::Update::kOffersFieldNumber, offer);

  return go.offers.emplace_back(SeatOffer{.kind = offer.kind(),
                                          .verb = offer.verb(),
                                          .piece = offer.piece(),
                                          .for_umpire = offer.for_umpire(),
                                          .subject = offer.piece() != 0 ? offer.piece() : offer.concerns(),
                                          .token = offer.token(),
                                          .first_byte = first_byte,
                                          .bytes = static_cast<std::uint32_t>(go.packed.size()) - first_byte});
}

Go go_of_side(const Game& whole, rules::Side side) {
  const rules::Rules& rules = *whole.rules;
  const rules::State& state = whole.now.state;
  const store::GameRecord& game = whole.record;
  const stored::Conduct& conduct = whole.conduct();

  std::vector<wire::Offer> offers = rules.offers(whole.known_to(rules::audience_of(side)), side);
  const std::vector<wire::Command> dealt =
      seats_of_side(game, side).size() > 1 ? rules.commands(state) : std::vector<wire::Command>();

  Go go{.marks = marks_for_go(conduct, side, token_of_go(offers))};
  constexpr std::size_t usual_offer_bytes = 32;
  go.offers.reserve(offers.size());
  go.packed.reserve(offers.size() * usual_offer_bytes);

  for (wire::Offer& offer : offers) {
    offer.set_token(swap_token(offer.token(), conduct));
    SeatOffer& shared = add_offer(go, offer);
    shared.seat = seat_for_offer(game, dealt, side, shared);
    if (shared.ends_go() || shared.is_aside() || shared.for_umpire) {
      continue;
    }

    shared.passed = is_among(go.marks.passed(), shared.subject);
    if (!shared.passed && !is_among(go.unfinished, shared.seat)) {
      go.unfinished.push_back(shared.seat);
    }
  }

  if (const rules::Progress progress = rules.progress(state);
      progress.result == nullptr && progress.waits_for.at(side)) {
    go.waited = seats_waited_for(game, side, go);
  }
  return go;
}

}  // namespace

const SeatOffer* Go::offer_for(const wire::Order& order) const {
  const auto found = std::ranges::find_if(
      offers, [&](const SeatOffer& shared) { return rules::takes_up(order, shared.piece, shared.verb); });
  return found == offers.end() ? nullptr : &*found;
}

bool Go::waits_for_umpire() const {
  return std::ranges::any_of(offers, [](const SeatOffer& shared) { return shared.for_umpire; });
}

bool Go::waits_for_any(const SeatIds& seats) const {
  return std::ranges::any_of(waited, [&](std::uint32_t id) { return is_among(seats, id); });
}

bool Go::is_open_to(const SeatOffer& offer, const SeatIds& seats) const {
  return offer.ends_go() ? waits_for_any(seats) : !offer.passed && is_among(seats, offer.seat);
}

bool Go::ends_with(const SeatIds& seats) const {
  return waits_for_any(seats) && std::ranges::all_of(unfinished, [&](std::uint32_t id) { return is_among(seats, id); });
}

std::string_view Go::packed_offer(const SeatOffer& offer) const {
  return std::string_view(packed).substr(offer.first_byte, offer.bytes);
}

std::vector<wire::Offer> Go::offers_to(const SeatIds& seats) const {
  std::string bytes;
  pack_offers_to(seats, false, bytes);
  auto update = unpacked<wire::Update>(bytes);
  return {std::make_move_iterator(update.mutable_offers()->begin()),
          std::make_move_iterator(update.mutable_offers()->end())};
}

void Go::pack_offers_to(const SeatIds& seats, bool as_umpire, std::string& update) const {
  for (const SeatOffer& shared : offers) {
    if (shared.for_umpire ? !as_umpire : !is_open_to(shared, seats)) {
      continue;
    }

    if (shared.ends_go() && !ends_with(seats)) {
      auto reworded = unpacked<wire::Update>(packed_offer(shared));
      reworded.mutable_offers(0)->set_label("I am done");
      reworded.AppendToString(&update);
    } else {
      update += packed_offer(shared);
    }
  }
}

Goes goes_in(const Game& game) {
  return {go_of_side(game, 0), go_of_side(game, 1)};
}

std::uint32_t swap_token(std::uint32_t token, const stored::Conduct& conduct) {
  // Odd, so that no two counts give the same, and large, so that the result is no neighbouring token.
  constexpr std::uint32_t spread = 0x9E3779B9;
  return token ^ (conduct.interventions() * spread);
}

const store::Seat& seat_with_command(const store::GameRecord& game, const wire::Command& command) {
  const auto dealt = std::ranges::find_if(game.seats, [&](const store::Seat& seat) {
    return seat.side == command.side() && is_among(seat.commands, command.id());
  });
  return dealt == game.seats.end() ? leader_of(game, command.side()) : *dealt;
}

SeatIds seats_acted_for(const store::GameRecord& game, const Viewer& viewer, rules::Side side) {
  SeatIds seats = seats_of_side(game, side);
  std::erase_if(seats, [&](std::uint32_t id) { return !viewer.umpire && !is_among(viewer.seats, id); });
  return seats;
}

}  // namespace sandtable::host
