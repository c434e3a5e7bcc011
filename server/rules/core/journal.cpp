#include "rules/core/journal.hpp"

#include <fmt/format.h>

namespace sandtable::rules {
namespace {

constexpr std::uint32_t everyone = (1U << every_audience.size()) - 1;

constexpr std::uint32_t those_in_the_secret(Side side) {
  return bit_of(audience_of(side)) | bit_of(Audience::all_seeing);
}

}  // namespace

Telling& Telling::side(Side side) {
  event_.set_side(side);
  return *this;
}

Telling& Telling::actor(PieceId piece) {
  event_.set_actor(piece);
  return *this;
}

Telling& Telling::target(PieceId piece) {
  event_.set_target(piece);
  return *this;
}

Telling& Telling::detail(std::string text) {
  event_.set_detail(std::move(text));
  return *this;
}

Telling& Telling::terms(const std::vector<wire::Term>& terms) {
  event_.mutable_terms()->Add(terms.begin(), terms.end());
  return *this;
}

Telling& Telling::mark(wire::Mark mark) {
  *event_.add_marks() = std::move(mark);
  return *this;
}

Telling& Telling::grid(wire::Grid grid) {
  *event_.mutable_grid() = std::move(grid);
  return *this;
}

Telling& Telling::diagram(wire::Diagram diagram) {
  *event_.mutable_diagram() = std::move(diagram);
  return *this;
}

Telling& Telling::roll(int value, int sides) {
  wire::Roll& shown = *event_.add_rolls();
  shown.set_sides(sides);
  shown.set_value(value);
  return *this;
}

Telling& Telling::test(int needed, int rolled) {
  return roll(rolled).detail(fmt::format("Needed {}, rolled {}", needed, rolled));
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
  state::Told& told = told_.emplace_back();
  told.set_audiences(audiences);
  told.mutable_event()->set_role(std::string(role));
  told.mutable_event()->set_text(std::move(text));
  return Telling(*told.mutable_event());
}

}  // namespace sandtable::rules
