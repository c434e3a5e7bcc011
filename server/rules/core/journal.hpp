#pragma once

#include <list>
#include <string>
#include <string_view>
#include <vector>

#include "rules/core/audience.hpp"
#include "state/journal.pb.h"

namespace sandtable::rules {

// Adds to an event that has just been told, unless the journal did not keep it.
class Telling {
 public:
  explicit Telling(wire::Event* event) : event_(event) {}

  Telling& side(Side side);
  Telling& actor(PieceId piece);
  Telling& target(PieceId piece);
  Telling& detail(std::string text);
  Telling& terms(const std::vector<wire::Term>& terms);
  Telling& mark(wire::Mark mark);
  Telling& grid(wire::Grid grid);
  Telling& diagram(wire::Diagram diagram);
  Telling& roll(int value, int sides = 100);

  // A percentage test: its roll, and "Needed 58, rolled 27".
  Telling& test(int needed, int rolled);

 private:
  wire::Event* event_;
};

// What one order makes known, and to whom.
class Journal {
 public:
  // A game between bots has no use for sentences, and one that a bot imagines has no use for figures either.
  enum class Keeps { everything, blows, nothing };

  explicit Journal(Keeps keeps = Keeps::everything) : keeps_(keeps) {}

  // Whether it is worth the work of making them.
  bool keeps_events() const { return keeps_ == Keeps::everything; }
  bool keeps_blows() const { return keeps_ != Keeps::nothing; }

  Telling tell(std::string_view role, std::string text);

  // The two halves of a secret: what those who know the side's secrets hear, and what the rest hear instead.
  Telling tell_only(Side side, std::string_view role, std::string text);
  Telling tell_all_but(Side side, std::string_view role, std::string text);

  // `audiences` has a bit for each.
  Telling tell_audiences(std::uint32_t audiences, std::string_view role, std::string text);

  // One with no audiences is known to everyone.
  void count(state::Blow blow);

  // The order showed a secret or passed the turn, so it cannot be taken back.
  void forbid_undo() { undo_forbidden_ = true; }
  bool undo_forbidden() const { return undo_forbidden_; }

  std::vector<state::Told> take_told();
  std::vector<state::Blow> take_blows() { return std::move(blows_); }

 private:
  Keeps keeps_;

  // A list, so that a Telling stays good while more is told.
  std::list<state::Told> told_;
  std::vector<state::Blow> blows_;
  bool undo_forbidden_ = false;
};

inline bool is_told_to(const state::Told& told, Audience audience) {
  return (told.audiences() & bit_of(audience)) != 0;
}

}  // namespace sandtable::rules
