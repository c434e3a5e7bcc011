#pragma once

#include <array>

#include "bots/island/reckoner.hpp"
#include "bots/island/temper.hpp"

namespace sandtable::island::bot {

// A division on the map.
struct Stand {
  PieceId id;
  Side side;
  AreaId area;
  Condition condition;
};

// A game as one side sizes it up before an order. It holds nothing that is secret.
class Survey {
 public:
  Survey(const Battle& seen, const Reckoner& odds, Side own_side);

  const std::vector<Stand>& stands(Side of) const { return stands_.at(of); }
  int reserves(Side of) const { return reserves_.at(of); }

  // Null if the side has no division there.
  const Stand* stand_in(AreaId area, Side of) const;

  const std::vector<AreaId>& standing_hqs() const { return standing_hqs_; }
  bool is_standing_hq(AreaId area) const { return is_among(standing_hqs_, area); }
  bool gives_cover(AreaId area, Side to) const { return to == defender && is_standing_hq(area); }

  // Those that the invader has yet to take, and the turns that are left, this one among them. Each is 1 or more.
  int hqs_needed() const;
  int turns_left() const;

  // What taking an HQ, or saving one, is worth now.
  double hq_prize() const { return hq_prize_; }

  // What is left of a pull or a threat at a distance, from 1 down to 0.
  double faded(int steps) const { return faded_.at(std::min<std::size_t>(steps, faded_.size() - 1)); }

  // What the first gains, or loses, from a melee with the second in an area.
  double melee_gain(Side own_side, const Condition& own, const Condition& enemy, AreaId area) const;

  // What a division would be worth to its side where it stands, if it were in that condition.
  double value_of(const Stand& stand, const Condition& condition) const;

  const Battle battle;
  const Reckoner& reckoner;
  const Side side;
  const Temper& temper;

 private:
  double cost_of_defeat(Side loser, const Condition& condition, AreaId area) const;
  double importance_of(const Stand& stand) const;

  std::array<std::vector<Stand>, 2> stands_;
  std::array<int, 2> reserves_{};
  std::vector<AreaId> standing_hqs_;
  double hq_prize_ = 0;
  std::array<double, 24> faded_{};
};

}  // namespace sandtable::island::bot
