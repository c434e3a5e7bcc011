#pragma once

#include "rules/fire_teams/battle.hpp"

// What follows a hit: injury, reaction and recovery.
namespace sandtable::fire_teams {

// The CE that an injury roll costs a man who has so much left.
int injury_loss(const Numbers& numbers, int roll, int combat_efficiency);

// Adds the outcomes of an injury roll, each counted `weight` times: 100 x weight ways in all.
void add_injury_outcomes(wire::Preview& preview, const Numbers& numbers, int combat_efficiency, int weight);

// The CE that a hit costs a man who has so much left, on average.
double average_injury(const Numbers& numbers, int combat_efficiency);

// An attack on one man, once it is known whether it hits. `chance` is from 0 to 1.
struct Strike {
  PieceId attacker = 0;
  PieceId target = 0;
  std::string_view weapon;
  double chance = 0;
  bool hit = false;
};

// Injures the target if he is hit. His reaction is left to the caller.
void take_strike(Play& play, const Strike& strike);

// Does nothing for a man who is dead or already down.
void test_reaction(Play& play, PieceId man);

wire::Preview ask_recover(const Battle& battle, Form& form);
void apply_recover(Play& play, Form& form);

}  // namespace sandtable::fire_teams
