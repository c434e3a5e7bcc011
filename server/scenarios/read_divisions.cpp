#include "scenarios/read_divisions.hpp"

#include <fmt/format.h>

#include <set>

#include "common/limits.hpp"
#include "common/text.hpp"

namespace sandtable::scenarios {

void read_divisions(const Section& side, state::Force& force) {
  if (side.has("divisions") && side.has("pieces")) {
    side.refuse("divisions", "A side has divisions or pieces, not both.");
  }

  const int divisions = side.number("divisions", 1, limits::divisions_a_side, 0);
  for (int number = 1; number <= divisions; ++number) {
    state::Trooper& division = *force.add_troopers();
    division.set_name(fmt::format("{} {}", force.name(), number));
    division.set_team(number);
    division.set_kind("division");
  }
}

google::protobuf::RepeatedPtrField<state::SequenceCard> read_cards(const Section& owner) {
  google::protobuf::RepeatedPtrField<state::SequenceCard> cards;
  std::set<std::string> names_taken;

  for (const Section& section :
       owner.sections("card", "a card", {"name", "move", "enemy_fire", "own_fire", "rally", "remove_figures"})) {
    const auto most = [&](std::string_view step) { return section.number(step, 0, limits::on_sequence_card); };

    state::SequenceCard& card = *cards.Add();
    card.set_name(section.line("name", limits::name_characters));
    card.set_move(most("move"));
    card.set_enemy_fire(most("enemy_fire"));
    card.set_own_fire(most("own_fire"));
    card.set_rally(most("rally"));
    card.set_remove_figures(most("remove_figures"));

    if (!names_taken.insert(lower_case(card.name())).second) {
      section.refuse("name", fmt::format("Two cards are named {}.", in_quotes(card.name())));
    }
    if (cards.size() > limits::sequence_cards) {
      section.refuse("name", fmt::format("A set can have {} cards at most.", limits::sequence_cards));
    }
  }
  return cards;
}

}  // namespace sandtable::scenarios
