#pragma once

#include "host/seats.hpp"
#include "rules/core/rules.hpp"

// The rules offer orders to a side. This shares them among its seats, and says which seats the side waits for.
namespace sandtable::host {

// What the host needs to know of a wire::Offer.
struct SeatOffer {
  wire::OfferKind kind = wire::OFFER_KIND_UNSPECIFIED;
  std::string verb;
  rules::PieceId piece = 0;
  bool for_umpire = false;

  // The piece whose commander gives it, or 0 for the side's leader.
  rules::PieceId subject = 0;

  // As clients are given it.
  std::uint32_t token = 0;

  // Its place among the go's packed offers.
  std::uint32_t first_byte = 0;
  std::uint32_t bytes = 0;

  // Whose it is. The offer that ends the go is open to every seat that is waited for.
  std::uint32_t seat = 0;

  // Its seat has finished without taking it up.
  bool passed = false;

  bool ends_go() const { return kind == wire::OFFER_KIND_DONE; }
  bool is_aside() const { return kind == wire::OFFER_KIND_ASIDE; }
};

// What one side may do now. Only that side may know it.
struct Go {
  std::vector<SeatOffer> offers;

  // The same in full, as a serialised wire::Update. As messages they would lie scattered, and be slow to send and free.
  std::string packed;

  // Its token tells this go from the next.
  stored::GoMarks marks;

  // The seats that have something left to do, and those that are waited for now: a side's bots follow its people.
  SeatIds unfinished;
  SeatIds waited;

  // Null if there is none.
  const SeatOffer* offer_for(const wire::Order& order) const;

  bool waits_for_umpire() const;
  bool waits_for_any(const SeatIds& seats) const;
  bool is_open_to(const SeatOffer& offer, const SeatIds& seats) const;

  // When these seats finish, the go is over.
  bool ends_with(const SeatIds& seats) const;

  std::string_view packed_offer(const SeatOffer& offer) const;

  // As these seats are shown them. The second adds them to a serialised wire::Update.
  std::vector<wire::Offer> offers_to(const SeatIds& seats) const;
  void pack_offers_to(const SeatIds& seats, bool as_umpire, std::string& update) const;
};

// By side.
using Goes = std::array<Go, 2>;

struct Game;

Goes goes_in(const Game& game);

// Turns the rules' token into the one that clients are given, and back.
std::uint32_t swap_token(std::uint32_t token, const stored::Conduct& conduct);

// The seat that has the command. One that was dealt to nobody is the leader's.
const store::Seat& seat_with_command(const store::GameRecord& game, const wire::Command& command);

// The seats on a side for which the viewer can give orders now: his own, or for the umpire all of them.
SeatIds seats_acted_for(const store::GameRecord& game, const Viewer& viewer, rules::Side side);

}  // namespace sandtable::host
