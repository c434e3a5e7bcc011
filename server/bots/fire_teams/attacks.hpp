#pragma once

#include "bots/field/shortlist.hpp"
#include "rules/fire_teams/battle.hpp"

namespace sandtable::bots::fire_teams {

namespace book = sandtable::fire_teams;
using book::Battle;
using book::Numbers;

struct Attack {
  enum class Kind { fire, spray, grenade, melee };

  Kind kind = Kind::fire;
  const state::Figure* target = nullptr;

  // As a share of a whole man.
  double value = 0;

  int rounds = 0;

  // Where a spray ends.
  const state::Figure* last = nullptr;
};

// What a hit costs on average, as a share of a whole man.
double harm_of_a_hit(const Numbers& numbers);

// What he is taken to fire when a shot is only being weighed.
int usual_rounds(const book::WeaponNumbers& weapon);

// His share for one attack of all the rounds that he carries, spread over the attacks that he can expect.
int rounds_to_spare(const Battle& battle, const field::Fighter& man);

// The legal attacks that are worth making, the best first. None can catch a friend. `harm` is that of a hit.
std::vector<Attack> attacks_of(const Battle& battle, const field::Situation& situation, const field::Fighter& man,
                               double harm);

wire::Order order_for(const state::Figure& man, const Attack& attack);

}  // namespace sandtable::bots::fire_teams
