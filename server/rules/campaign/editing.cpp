#include "rules/campaign/editing.hpp"

#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "rules/campaign/battles.hpp"
#include "rules/campaign/fielding.hpp"
#include "rules/campaign/forces.hpp"
#include "rules/campaign/roll.hpp"
#include "rules/campaign/sequence.hpp"
#include "rules/core/piece_fields.hpp"

namespace sandtable::campaign {
namespace {

// Piece 0 is a new one, which like a disbanded one is off the map until it is given a region.
Force& force_to_edit(const Theatre& theatre, Game& game, PieceId id, Side side) {
  require(id <= static_cast<PieceId>(game.forces_size()), "There is no piece {}.", id);
  if (id != 0) {
    return game.mutable_forces()->at(static_cast<int>(id) - 1);
  }

  require(side < rules::both_sides.size(), "There is no side {}.", side);
  require(std::ranges::count(game.forces(), side, &Force::side) < limits::forces_a_side,
          "{} has had {} forces, which is the most that a side can have.", theatre.names.at(side),
          limits::forces_a_side);

  const std::string name = rules::unused_name("force", rules::names_besides(game.forces(), 0));
  Force& force = *game.add_forces();
  force.set_id(game.forces_size());
  force.set_side(side);
  force.set_name(name);
  force.set_disbanded(true);
  force.mutable_books()->set_last_battalion(std::string(battalion_types.front()));
  return force;
}

void read_force_fields(rules::PieceFields& fields, const Numbers& numbers, Force& force) {
  Game::Books& books = *force.mutable_books();
  const int full = numbers.force.strength;
  const auto type = std::ranges::find(battalion_types, books.last_battalion()) - battalion_types.begin();
  const std::vector<std::string> types(battalion_types.begin(), battalion_types.end());

  force.set_name(fields.text("name", "Name", force.name()));
  books.set_strength(fields.number("strength", "Strength", books.strength() == 0 ? full : books.strength(), {1, full}));
  books.set_last_battalion(types.at(fields.choice("battalion", "Last battalion", static_cast<int>(type), types)));
}

void require_between_turns(const War& war, const Force& force) {
  require(is_planning(war.game), "{} can be moved or removed only while the sides write their orders.", force.name());
}

void place_force(const War& war, Force& force, RegionId region) {
  require(region >= 1 && region <= war.map().all().size(), "There is no region {}.", region);
  if (region == force.region()) {
    return;
  }

  require_between_turns(war, force);
  require(forces_in(war.game, region, rules::enemy_of(force.side())).empty(),
          "The enemy is in {}, and forces meet only by marching.", war.map().name(region));
  require(std::ssize(forces_in(war.game, region, force.side())) < war.numbers().force.in_region,
          "{} holds only {} forces of a side.", war.map().name(region), war.numbers().force.in_region);

  force.set_region(region);
  force.clear_disbanded();
  force.mutable_books()->clear_intent();
  force.mutable_books()->clear_bound_for();
}

// Gives what changed in its books.
std::vector<std::string> change_force(const War& war, Force& force, const wire::Edit& edit) {
  require(!edit.has_at(), "A force is placed in a region, not at a point.");
  require(edit.has_area() || !force.disbanded(), "Give {} a region.", force.name());
  if (edit.has_area()) {
    place_force(war, force, edit.area());
  }

  rules::PieceFields fields(edit);
  read_force_fields(fields, war.numbers(), force);
  fields.finish();
  rules::require_new_name(force.name(), rules::names_besides(war.game.forces(), force.id()));
  recruit(war.numbers(), force);
  return fields.changes();
}

void remove_force(const War& war, Force& force) {
  require(!force.disbanded(), "{} have disbanded already.", force.name());
  require_between_turns(war, force);
  require(forces_of(war.game, force.side()).size() > 1, "{} are all that {} has left. Declare a result instead.",
          force.name(), war.name_of(force.side()));
  disband(force);
}

}  // namespace

wire::PieceForm force_form(const War& war, const wire::ReadPiece& which) {
  Game game = war.game;
  Force& force = force_to_edit(war.theatre, game, which.piece(), which.side());

  wire::PieceForm form;
  form.set_piece(which.piece());
  form.set_side(force.side());
  form.set_in_areas(true);
  form.set_gone(which.piece() != 0 && force.disbanded());
  form.set_title(which.piece() != 0 ? force.name() : fmt::format("A new force for {}", war.name_of(force.side())));

  rules::PieceFields fields(wire::Edit::default_instance());
  read_force_fields(fields, war.numbers(), force);
  form.mutable_fields()->Add(fields.shown().begin(), fields.shown().end());
  return form;
}

void edit_force(const Theatre& theatre, Game& game, const wire::Edit& edit, rules::Journal& journal) {
  require(edit.piece() != 0 || !edit.remove(), "Say which piece is to be removed.");
  Force& force = force_to_edit(theatre, game, edit.piece(), edit.side());
  const Force before = force;

  std::vector<std::string> changes;
  if (edit.remove()) {
    remove_force({theatre, game}, force);
  } else {
    changes = change_force({theatre, game}, force, edit);
  }
  require(force.SerializeAsString() != before.SerializeAsString(), "That changes nothing about {}.", force.name());

  const bool moved = force.region() != before.region();
  if (moved && !edit.remove()) {
    changes.insert(changes.begin(), "Now in " + theatre.map.name(force.region()));
  }

  journal.tell_only(force.side(), "umpire", rules::edit_text(edit, force.name(), before.disbanded(), moved))
      .side(force.side())
      .target(force.id())
      .detail(fmt::format("{}", fmt::join(changes, "; ")));
}

}  // namespace sandtable::campaign
