#pragma once

#include <array>
#include <string>
#include <vector>

#include "rules/core/form.hpp"
#include "rules/core/journal.hpp"
#include "state/ending.pb.h"
#include "wire/edit.pb.h"
#include "wire/order.pb.h"

// The ways to end a game that every system shares: conceding, and agreeing to score it now. These are the asides.
namespace sandtable::rules {

using SideNames = std::array<std::string, 2>;

inline bool is_over(const state::Ending& ending) {
  return ending.has_result();
}

// Null until the game is over.
inline const wire::Result* result_in(const state::Ending& ending) {
  return is_over(ending) ? &ending.result() : nullptr;
}

void add_asides(std::vector<wire::Offer>& offers, const state::Ending& ending, Side side);

bool is_aside(std::string_view verb);

// `standing` is the result if the game were scored now, with a reason such as "6 points to 4".
wire::Preview ask_aside(const state::Ending& ending, const SideNames& names, const wire::Result& standing,
                        const Form& form);
void apply_aside(state::Ending& ending, const SideNames& names, wire::Result standing, const Form& form,
                 Journal& journal);

void apply_verdict(state::Ending& ending, const SideNames& names, wire::Result standing, const wire::Verdict& verdict,
                   Journal& journal);

// Giving an ordinary order turns down the other side's offer to score.
void play_on(state::Ending& ending, Side side);

// Ends the game, with a headline made from the result's winner.
void declare_result(state::Ending& ending, const SideNames& names, wire::Result result, Journal& journal);

// Puts the open offer or the result in the view.
void show_ending(wire::View& view, const state::Ending& ending, const SideNames& names);

wire::SideResult side_result(int points, int strength_lost, int strength_at_start);

}  // namespace sandtable::rules
