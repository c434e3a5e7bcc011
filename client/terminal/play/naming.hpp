#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "client/terminal/net/game.hpp"
#include "common/words.hpp"

// The things that commands name. Each function takes the words that it needs, and refuses words that name nothing.
namespace sandtable::terminal {

// The index of one of the names. `what` is the kind of thing: "piece".
std::size_t take_one_of(Words& words, const std::vector<Name>& names, std::string_view what);

const wire::Piece& take_piece(Words& words, const Game& game);
const wire::Area& take_area(Words& words, const Game& game);
std::uint32_t take_side(Words& words, const Game& game);

// By its number in the list of who sits where.
const wire::Seat& take_seat(Words& words, const Game& game);

// From 1. `what` starts the refusal: "The moment".
std::uint32_t take_count(Words& words, std::string_view what);

// Takes the next word only if it is this one, in any letter case.
bool take_if(Words& words, std::string_view word);

void require_no_more(const Words& words);

std::vector<Name> side_names(const Game& game);

// Everyone who holds a seat, once each; and a name for each, in the same order.
std::vector<wire::Member> members_at_table(const Game& game);
std::vector<Name> member_names(const std::vector<wire::Member>& members);

// A line that may end with the umpire's "because REASON".
struct Reasoned {
  std::string what;
  std::string reason;
};

Reasoned split_reason(const std::string& line);

}  // namespace sandtable::terminal
