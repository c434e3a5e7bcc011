#pragma once

#include "bots/core/tactics.hpp"
#include "bots/field/shortlist.hpp"

namespace sandtable::bots::field {

// What the tactics of every free-table system have in common. It keeps the scenario's positions when it sets up.
class FieldTactics : public Tactics {
 public:
  wire::Order choose(const rules::State& known, const Charge& charge, Random& random) const final;
  std::vector<wire::Order> candidates(const rules::State& known, const Charge& charge, Random& random) const final;
  double worth(const rules::State& state, Side side) const final { return size_up(state).worth(side); }

 protected:
  FieldTactics(const skirmish::Battlefield& battlefield, Gunnery gunnery, bool has_vehicles = false)
      : survey_(battlefield, std::move(gunnery), has_vehicles) {}

  const Survey& survey() const { return survey_; }

 private:
  virtual Situation size_up(const rules::State& state) const = 0;

  virtual bool repays_a_search(const rules::State& /*known*/) const { return true; }

  // Lists nothing if the go is best ended.
  virtual void list_orders(Shortlist& list, const rules::State& known, const Situation& situation, const Charge& charge,
                           Random& random) const = 0;

  std::vector<wire::Order> best_orders(std::size_t most, const rules::State& known, const Charge& charge,
                                       Random& random) const;

  Survey survey_;
};

// Whether the piece should be given another order in this go. One that was left with an action to spare had nothing
// to spend it on, unless it was a teammate's order that came between.
inline bool is_still_to_order(const Charge& charge, PieceId piece, bool has_acted, PieceId last_actor) {
  return charge.commands(piece) && (!has_acted || piece == last_actor || charge.pieces.has_value());
}

}  // namespace sandtable::bots::field
