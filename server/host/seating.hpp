#pragma once

#include "host/change.hpp"

// Drawing up changes to who sits where.
namespace sandtable::host {

// The seats of a new game, with each side's commands dealt in turn. `creator` is not set for a newcomer.
void seat_new_game(store::GameRecord& game, const wire::CreateGame& create,
                   const std::optional<store::Member>& creator);

// Whether he may say who is to have the seat: by passing it on, or with a new invitation.
bool may_fill(const store::GameRecord& game, const std::string& member, const store::Seat& seat);

// Who is to have a seat. With neither, it is left open.
struct Successor {
  std::optional<store::Member> member;
  std::string bot;

  // "Ann", "the computer" or "a latecomer".
  std::string name() const;
};

// Its invitation stops working, and whoever held it may take it back. The caller tells of it.
void hand_over(Change& change, std::uint32_t seat_id, const Successor& successor);

// Gives the member a seat that is open. Its invitation goes on working for him alone.
void fill_seat(Change& change, std::uint32_t seat_id, const store::Member& member);

// For seats that were filled from outside the game: their holders become its sitters.
void admit_holders(store::GameRecord& game);

// After seats were changed from outside the game.
void note_everyones_eyes(Change& change);

// With no umpire to lift them, they would stop the game for good.
void lift_umpires_measures(stored::Conduct& conduct);

// Makes the change an entry, and tells everyone of it.
wire::Event& tell_of_seats(Change& change, std::string text);

}  // namespace sandtable::host
