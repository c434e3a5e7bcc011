#pragma once

#include <deque>
#include <string>
#include <variant>
#include <vector>

#include "rules/core/campaign_rules.hpp"

namespace sandtable::tests {

// A point, in inches.
struct At {
  double x;
  double y;

  Point point() const;
};

// A word is a piece's name, or else the label or name of one of the blank's options.
using Word = std::string;
using TestAnswer = std::variant<Word, int, At>;
using Rules = std::vector<std::pair<std::string, std::string>>;

// A game of any system that a test drives through the referee, with loaded dice:
//
//   game.will_roll({27, 50}).order("fire", "Fleet", {"Adams", 3});
class TestGame {
 public:
  explicit TestGame(const state::Scenario& scenario, const Rules& house_rules = {}, std::string_view preset = {});

  // The next rolls. When they run out, a roll is an error, unless the test has said what the rest are to be.
  TestGame& will_roll(const std::vector<int>& rolls);
  TestGame& then_always_roll(int value);

  // `who` is a piece's name or, for an order of the whole side, the side's.
  wire::Order make_order(const std::string& verb, const std::string& who,
                         const std::vector<TestAnswer>& answers = {}) const;
  wire::Advice ask(const std::string& verb, const std::string& who, const std::vector<TestAnswer>& answers = {}) const;

  // Throws the Refusal if there is one, and checks the invariants.
  TestGame& order(const std::string& verb, const std::string& who, const std::vector<TestAnswer>& answers = {});
  TestGame& order(const wire::Order& order);

  // The umpire's.
  TestGame& edit(const wire::Edit& edit, const std::string& reason = {});
  TestGame& change_rules(const Rules& changes);

  // A campaign's.
  std::vector<rules::BattleCall> battles() const { return rules::as_campaign(*rules_)->battles(step_.state); }
  TestGame& report(const rules::Outcome& outcome);

  wire::View view(rules::Audience audience = rules::Audience::all_seeing) const;
  wire::Piece piece(const std::string& name) const;

  // The verbs on offer for a piece, or for a side as a whole.
  std::vector<std::string> verbs_of(const std::string& who) const;

  // What the last order told the audience, an event a line: "Fleet hits Adams (Needed 58, rolled 27)".
  std::vector<std::string> log(rules::Audience audience = rules::Audience::onlookers) const;

  const rules::Rules& rules() const { return *rules_; }
  const rules::Step& last_step() const { return step_; }
  std::size_t rolls_unused() const { return rolls_.size(); }

  // To read, or to arrange a position by hand.
  template <typename Message>
  Message& state() {
    return step_.state.as<Message>();
  }

 private:
  rules::Dice loaded_dice();
  wire::Answer answer_for(const wire::Order& so_far, const TestAnswer& given) const;

  std::deque<int> rolls_;
  int usual_roll_ = 0;
  state::Scenario scenario_;
  rules::HouseValues values_;
  std::unique_ptr<const rules::Rules> rules_;
  rules::Step step_;
};

// "Fleet hits Adams (Needed 58, rolled 27)".
std::string event_line(const wire::Event& event);

// "Rifle 80", "Range 24 in -20".
std::vector<std::string> terms_of(const wire::Preview& preview);

// "Miss 4200".
std::vector<std::string> outcomes_of(const wire::Preview& preview);

}  // namespace sandtable::tests
