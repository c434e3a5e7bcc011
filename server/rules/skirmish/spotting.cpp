#include "rules/skirmish/spotting.hpp"

#include "common/text.hpp"

namespace sandtable::skirmish {
namespace {

using Memories = google::protobuf::RepeatedPtrField<state::Memory>;

// By the figure's index.
struct InSight {
  std::vector<bool> of_enemy;
  std::vector<bool> of_all;
};

std::vector<bool> seen_in(const Memories& memories) {
  std::vector<bool> seen;
  for (const state::Memory& memory : memories) {
    seen.push_back(!memory.figure().unseen());
  }
  return seen;
}

// Ends the exposures that have run out, and gives those that have not.
std::vector<bool> keep_exposures(const Field& field, Memories& memories) {
  std::vector<bool> exposed;
  for (state::Memory& memory : memories) {
    const Figure& figure = figure_of(field, memory.figure().id());
    if (memory.exposed_in_step() != field.step() || point_of(figure) != point_of(memory.figure()) ||
        figure.on_roof() != memory.figure().on_roof()) {
      memory.clear_exposed_in_step();
    }
    exposed.push_back(memory.has_exposed_in_step());
  }
  return exposed;
}

bool can_spot(const Figure& figure) {
  return !figure.gone() && !is_down(figure);
}

// Sight is mutual, so both sides know all about these.
void add_those_who_see_each_other(InSight& sight, PairsInView& pairs, const Field& field) {
  for (int one = 0; one < field.figures_size(); ++one) {
    for (int other = 0; other < one; ++other) {
      const Figure& first = field.figures(one);
      const Figure& second = field.figures(other);
      if (first.side() != second.side() && can_spot(first) && can_spot(second) &&
          !(sight.of_all[one] && sight.of_all[other]) && pairs.contain(first, second)) {
        sight.of_enemy[one] = sight.of_enemy[other] = true;
        sight.of_all[one] = sight.of_all[other] = true;
      }
    }
  }
}

// A man who is down does not look back, so his side knows that he is seen only if it knows of the one who sees him.
void add_those_who_are_down(InSight& sight, PairsInView& pairs, const Field& field) {
  for (const Figure& fallen : field.figures()) {
    if (fallen.gone() || !is_down(fallen)) {
      continue;
    }

    const std::size_t index = fallen.id() - 1;
    for (const Figure& viewer : field.figures()) {
      if (!sight.of_all[index] && viewer.side() != fallen.side() && can_spot(viewer) && pairs.contain(viewer, fallen)) {
        sight.of_enemy[index] = true;
        sight.of_all[index] = sight.of_all[viewer.id() - 1];
      }
    }
  }
}

// One that has just gone from sight is remembered as it went: round the corner, or flat behind the wall.
void remember(const Scene& scene, Memories& memories, const std::vector<bool>& in_sight) {
  for (const Figure& figure : scene.field.figures()) {
    state::Memory& memory = memories.at(static_cast<int>(figure.id()) - 1);
    const bool is_seen = !figure.gone() && in_sight[figure.id() - 1];
    if (memory.figure().gone() || (memory.figure().unseen() && !is_seen)) {
      continue;
    }

    Figure& remembered = *memory.mutable_figure() = figure;
    remembered.set_unseen(!is_seen && !figure.gone());
    remembered.set_last_seen_in_turn(std::max(scene.field.turn(), 1U));
    memory.set_sheet(scene.sheet_of(figure.id()));
  }
}

// Everyone knows who is in the battle and what he brings to it, but not where he is.
state::Memory never_seen(const Scene& scene, const Figure& figure) {
  state::Memory memory;
  memory.set_sheet(scene.sheet_of(figure.id()));

  Figure& listed_figure = *memory.mutable_figure();
  listed_figure.set_id(figure.id());
  listed_figure.set_side(figure.side());
  listed_figure.set_team(figure.team());
  listed_figure.set_name(figure.name());
  listed_figure.set_vehicle(figure.vehicle());
  listed_figure.set_pose(state::POSE_STANDING);
  listed_figure.set_gone(figure.gone());
  listed_figure.set_unseen(!figure.gone());
  return memory;
}

bool is_battle_joined(const Field& field) {
  return field.ready(0) && field.ready(1);
}

}  // namespace

Spotter::Spotter(const Scene& scene)
    : scene_(scene),
      by_enemy_{seen_in(scene.field.knowledge().of_enemy())},
      by_all_{seen_in(scene.field.knowledge().in_common())} {}

void Spotter::look() {
  Field& field = scene_.field;
  if (!is_battle_joined(field)) {
    return;
  }

  state::Knowledge& knowledge = *field.mutable_knowledge();
  InSight sight{keep_exposures(field, *knowledge.mutable_of_enemy()),
                keep_exposures(field, *knowledge.mutable_in_common())};
  PairsInView& pairs = PairsInView::on(scene_.battlefield, field);
  add_those_who_see_each_other(sight, pairs, field);
  add_those_who_are_down(sight, pairs, field);

  remember(scene_, *knowledge.mutable_of_enemy(), sight.of_enemy);
  remember(scene_, *knowledge.mutable_in_common(), sight.of_all);

  by_enemy_.since.resize(sight.of_enemy.size());
  by_all_.since.resize(sight.of_all.size());
  for (std::size_t index = 0; index < sight.of_enemy.size(); ++index) {
    by_enemy_.since[index] = by_enemy_.since[index] || sight.of_enemy[index];
    by_all_.since[index] = by_all_.since[index] || sight.of_all[index];
  }
}

std::vector<std::string> Spotter::names_found(const Finds& finds, Side side) const {
  std::vector<std::string> names;
  for (std::size_t index = 0; index < finds.since.size(); ++index) {
    const Figure& figure = scene_.field.figures(static_cast<int>(index));
    const bool was_seen = index < finds.at_first.size() && finds.at_first[index];
    if (figure.side() != side && finds.since[index] && !was_seen) {
      names.push_back(figure.name());
    }
  }
  return names;
}

void Spotter::announce() const {
  if (!scene_.journal.keeps_events()) {
    return;
  }

  for (const Side side : rules::both_sides) {
    const auto tell = [&](std::uint32_t audiences, const std::vector<std::string>& names) {
      if (!names.empty()) {
        const std::string text = fmt::format("{} sights {}", scene_.battlefield.name_of(side), listed(names));
        scene_.journal.tell_audiences(audiences, "sighting", text).side(side);
      }
    };

    tell(rules::those_in_the_secret(side), names_found(by_enemy_, side));
    tell(rules::everyone & ~rules::those_in_the_secret(side), names_found(by_all_, side));
  }
}

void spot(const Scene& scene) {
  if (has_hidden_movement(scene.field)) {
    Spotter spotter(scene);
    spotter.look();
    spotter.announce();
  }
}

void expose_attacker(const Scene& scene, PieceId attacker, bool openly) {
  if (!has_hidden_movement(scene.field)) {
    return;
  }

  const Figure& figure = figure_of(scene.field, attacker);
  const auto expose_in = [&](Memories& memories) {
    state::Memory& memory = memories.at(static_cast<int>(attacker) - 1);
    memory.set_exposed_in_step(scene.field.step());
    *memory.mutable_figure()->mutable_at() = figure.at();
    memory.mutable_figure()->set_on_roof(figure.on_roof());
  };

  expose_in(*scene.field.mutable_knowledge()->mutable_of_enemy());
  if (openly) {
    expose_in(*scene.field.mutable_knowledge()->mutable_in_common());
  }
  spot(scene);
}

bool is_exposed(const Field& field, PieceId id) {
  return enemys_memory(field, id).has_exposed_in_step();
}

void follow_house_rule(const Scene& scene) {
  Field& field = scene.field;
  if (!scene.battlefield.numbers().hidden_movement) {
    field.clear_knowledge();
    return;
  }

  if (!has_hidden_movement(field)) {
    state::Knowledge& knowledge = *field.mutable_knowledge();
    for (const Figure& figure : field.figures()) {
      *knowledge.add_of_enemy() = never_seen(scene, figure);
    }

    // Until now, everyone saw everything.
    if (is_battle_joined(field)) {
      remember(scene, *knowledge.mutable_of_enemy(), std::vector(field.figures_size(), true));
    }
    *knowledge.mutable_in_common() = knowledge.of_enemy();
  }
  spot(scene);
}

bool note_edit(const Scene& scene, PieceId id, const Figure& before) {
  state::Knowledge& knowledge = *scene.field.mutable_knowledge();
  const Figure& figure = figure_of(scene.field, id);
  const int index = static_cast<int>(id) - 1;

  const bool is_new = index == knowledge.of_enemy_size();
  const bool is_back = before.gone() && !knowledge.of_enemy(index).figure().unseen();
  const bool changes_roster = is_new || is_back || figure.gone();

  for (Memories* memories : {knowledge.mutable_of_enemy(), knowledge.mutable_in_common()}) {
    state::Memory& memory = is_new ? *memories->Add() : memories->at(index);
    if (changes_roster) {
      memory = never_seen(scene, figure);
    } else {
      memory.mutable_figure()->set_name(figure.name());
      memory.mutable_figure()->set_team(figure.team());
      memory.mutable_figure()->set_unseen(true);
    }
  }
  return changes_roster;
}

}  // namespace sandtable::skirmish
