#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "rules/core/audience.hpp"
#include "rules/core/dice.hpp"
#include "rules/core/form.hpp"
#include "rules/core/house_rules.hpp"
#include "rules/core/journal.hpp"
#include "rules/core/odds.hpp"
#include "rules/core/packed_view.hpp"
#include "rules/core/state.hpp"
#include "state/scenario.pb.h"
#include "wire/edit.pb.h"
#include "wire/order.pb.h"
#include "wire/view.pb.h"

namespace sandtable::rules {

// How far a game has got. Everyone knows it.
struct Progress {
  int turn = 0;

  // By side.
  std::array<bool, 2> waits_for{};

  // Null until the game is over. It points into the state.
  const wire::Result* result = nullptr;
};

// A rule system made ready for one game's table and house rules. It never changes, and it does no I/O.
// Only `redact` hides anything: a parameter named `known` is its result. Callers go through referee.hpp.
class Rules {
 public:
  virtual ~Rules() = default;

  virtual State start(const state::Scenario& scenario, Dice& dice, Journal& journal) const = 0;

  // Cheap, and the same for a whole state and a redacted one.
  virtual Progress progress(const State& state) const = 0;

  // Both sides' pieces, those that are gone among them, as they are dealt to seats.
  virtual std::vector<wire::Command> commands(const State& state) const = 0;

  // The state as the audience knows it.
  virtual State redact(const State& state, Audience audience) const = 0;

  // What the side may begin now. Cheap to list, so an offer may turn out to have no legal answer.
  virtual std::vector<wire::Offer> offers(const State& known, Side side) const = 0;

  // Reads the form's order and says what it would do. Throws a Refusal with the reason against it.
  virtual wire::Preview ask(const State& known, Form& form) const = 0;

  // Carries out an order that `ask` accepted.
  virtual void apply(State& state, Form& form, Dice& dice, Journal& journal) const = 0;

  virtual wire::View view(const State& known, Audience audience) const = 0;

  // These two are short cuts, which a system need not take. The first is the same view, less what the viewer holds.
  virtual PackedView packed_view(const State& known, Audience audience, const Prints& /*held*/,
                                 ViewMemo& /*memo*/) const {
    return {view(known, audience)};
  }

  // The onlookers' view, or at least its stage, its result, whom it waits for and whether movement is hidden.
  virtual wire::View headlines(const State& state) const {
    return view(redact(state, Audience::onlookers), Audience::onlookers);
  }

  // What a piece can see or, for piece 0, the audience's side. Throws a Refusal if the question has no answer.
  virtual wire::Sight look(const State& known, PieceId piece) const = 0;

  // A whole state that the audience could not tell from the true one.
  virtual State imagine(const State& known, Dice& dice) const = 0;

  // The state as it would be if the piece had a fresh go: one for each kind of go that it can have.
  virtual std::vector<State> suppose_go(const State& known, PieceId piece) const = 0;

  // The umpire's. Each throws a Refusal with the cause. `edit` tells of the change, and leaves the step to `settle`.
  virtual wire::PieceForm piece_form(const State& state, const wire::ReadPiece& which) const = 0;
  virtual void edit(State& state, const wire::Edit& edit, Journal& journal) const = 0;
  virtual void conclude(State& state, const wire::Verdict& verdict, Journal& journal) const = 0;

  // Repairs the step that is waiting, after an edit or a change of house rules, so that play can go on.
  virtual void settle(State& state, Dice& dice, Journal& journal) const = 0;

  // Throws a BrokenInvariant if a whole state is unsound.
  virtual void check(const State& state) const = 0;
};

// One of the rule systems, as data. They are listed in rules/systems.cpp.
struct System {
  // "fire-teams" and "Fire teams".
  std::string_view name;
  std::string_view title;

  // What its pieces are called: "man" and "men".
  std::string_view piece;
  std::string_view pieces;

  // Its pages in docs/rules/, without ".md".
  std::vector<std::string_view> manual;

  std::vector<HouseRule> house_rules;

  // The first changes nothing.
  std::vector<Preset> presets;

  // Keeps only what is public in the scenario. Throws a Refusal if the system cannot play it.
  std::unique_ptr<const Rules> (*prepare)(const state::Scenario& scenario, const HouseValues& values);

  // One shot on a real table.
  Odds (*odds)(const HouseValues& values, OddsKeys& keys);

  // The version of the states that it makes now. `read_state` upgrades those of earlier versions.
  std::uint32_t state_version;
  State (*read_state)(const std::string& bytes, std::uint32_t version);
};

}  // namespace sandtable::rules
