#include "rules/core/journal.hpp"

#include <fmt/format.h>

namespace sandtable::rules {

Telling& Telling::side(Side side) {
  if (event_ != nullptr) {
    event_->set_side(side);
  }
  return *this;
}

Telling& Telling::actor(PieceId piece) {
  if (event_ != nullptr) {
    event_->set_actor(piece);
  }
  return *this;
}

Telling& Telling::target(PieceId piece) {
  if (event_ != nullptr) {
    event_->set_target(piece);
  }
  return *this;
}

Telling& Telling::detail(std::string text) {
  if (event_ != nullptr) {
    event_->set_detail(std::move(text));
  }
  return *this;
}

Telling& Telling::terms(const std::vector<wire::Term>& terms) {
  if (event_ != nullptr) {
    event_->mutable_terms()->Add(terms.begin(), terms.end());
  }
  return *this;
}

Telling& Telling::mark(wire::Mark mark) {
  if (event_ != nullptr) {
    *event_->add_marks() = std::move(mark);
  }
  return *this;
}

Telling& Telling::grid(wire::Grid grid) {
  if (event_ != nullptr) {
    *event_->mutable_grid() = std::move(grid);
  }
  return *this;
}

Telling& Telling::diagram(wire::Diagram diagram) {
  if (event_ != nullptr) {
    *event_->mutable_diagram() = std::move(diagram);
  }
  return *this;
}

Telling& Telling::roll(int value, int sides) {
  if (event_ != nullptr) {
    wire::Roll& shown = *event_->add_rolls();
    shown.set_sides(sides);
    shown.set_value(value);
  }
  return *this;
}

Telling& Telling::test(int needed, int rolled) {
  return event_ == nullptr ? *this : roll(rolled).detail(fmt::format("Needed {}, rolled {}", needed, rolled));
}

Telling Journal::tell(std::string_view role, std::string text) {
  return tell_audiences(everyone, role, std::move(text));
}

Telling Journal::tell_only(Side side, std::string_view role, std::string text) {
  return tell_audiences(those_in_the_secret(side), role, std::move(text));
}

Telling Journal::tell_all_but(Side side, std::string_view role, std::string text) {
  return tell_audiences(everyone & ~those_in_the_secret(side), role, std::move(text));
}

std::vector<state::Told> Journal::take_told() {
  std::vector<state::Told> told(std::make_move_iterator(told_.begin()), std::make_move_iterator(told_.end()));
  told_.clear();
  return told;
}

Telling Journal::tell_audiences(std::uint32_t audiences, std::string_view role, std::string text) {
  if (!keeps_events()) {
    return Telling(nullptr);
  }

  state::Told& told = told_.emplace_back();
  told.set_audiences(audiences);
  told.mutable_event()->set_role(std::string(role));
  told.mutable_event()->set_text(std::move(text));
  return Telling(told.mutable_event());
}

void Journal::count(state::Blow blow) {
  if (blow.audiences() == 0) {
    blow.set_audiences(everyone);
  }
  if (keeps_blows()) {
    blows_.push_back(std::move(blow));
  }
}

}  // namespace sandtable::rules
