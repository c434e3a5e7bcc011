#include "rules/skirmish/knowledge.hpp"

#include "rules/core/state.hpp"

namespace sandtable::skirmish {

std::vector<PieceId> enemies_seen_by(const Field& field, Side side) {
  std::vector<PieceId> enemies = figures_of_side(field, rules::enemy_of(side));
  std::erase_if(enemies, [&](PieceId id) { return !is_known_to(field, figure_of(field, id), side); });
  return enemies;
}

std::uint32_t witnesses_of(const Field& field, const Figure& figure) {
  if (is_known_to_all(field, figure)) {
    return rules::everyone;
  }
  return is_known_to(field, figure, rules::enemy_of(figure.side()))
             ? rules::everyone & ~rules::bit_of(rules::Audience::onlookers)
             : rules::those_in_the_secret(figure.side());
}

rules::Telling tell_witnesses(const Field& field, const Figure& figure, rules::Journal& journal, std::string_view role,
                              std::string text) {
  return journal.tell_audiences(witnesses_of(field, figure), role, std::move(text)).side(figure.side());
}

std::vector<PieceId> redact_field(Field& field, rules::Audience audience) {
  state::Knowledge& knowledge = *field.mutable_knowledge();
  std::vector<PieceId> remembered;

  for (int index = 0; index < field.figures_size(); ++index) {
    Figure& figure = *field.mutable_figures(index);
    state::Memory& memory = *knowledge.mutable_of_enemy(index);

    // Even its own side cannot always tell that a figure has been seen.
    if (!rules::knows_secrets_of(audience, rules::enemy_of(figure.side()))) {
      memory = knowledge.in_common(index);
    }

    if (rules::knows_secrets_of(audience, figure.side())) {
      knowledge.set_held_by(figure.side());
    } else if (memory.figure().unseen() || memory.figure().gone()) {
      figure = memory.figure();
      figure.set_gone(true);
      remembered.push_back(figure.id());
    }
  }
  return remembered;
}

void check_knowledge(const Battlefield& battlefield, const Field& field) {
  rules::invariant(has_hidden_movement(field) == battlefield.numbers().hidden_movement,
                   "sightings are kept under hidden movement, and only then");
  if (!has_hidden_movement(field)) {
    return;
  }

  const state::Knowledge& knowledge = field.knowledge();
  rules::invariant(!knowledge.has_held_by(), "a whole state is no one side's");
  rules::invariant(
      knowledge.of_enemy_size() == field.figures_size() && knowledge.in_common_size() == field.figures_size(),
      "each figure is remembered");

  for (const Figure& figure : field.figures()) {
    rules::invariant(!figure.unseen(), "a whole state hides no figure");
    rules::invariant(!is_known_to_all(field, figure) || is_known_to(field, figure, rules::enemy_of(figure.side())),
                     "onlookers see only what both sides do");
    rules::invariant(figure.gone() || !enemys_memory(field, figure.id()).figure().gone(),
                     "a figure that was seen to go is gone");
  }
}

}  // namespace sandtable::skirmish
