#include "rules/skirmish/editing.hpp"

#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/core/parts.hpp"
#include "rules/skirmish/figures.hpp"
#include "rules/skirmish/moving.hpp"

namespace sandtable::skirmish {
namespace {

Figure& add_figure(const Battlefield& battlefield, Field& field, Side side, const SheetEditor& sheets) {
  require(side < rules::both_sides.size(), "There is no side {}.", side);
  require(std::ranges::count(field.figures(), side, &Figure::side) < limits::pieces_a_side,
          "{} has {} pieces, which is the most that a side can have.", battlefield.name_of(side),
          limits::pieces_a_side);

  const std::string name = rules::unused_name(sheets.noun, rules::names_besides(field.figures(), 0));
  Figure& figure = *field.add_figures();
  figure.set_id(field.figures_size());
  figure.set_side(side);
  figure.set_team(1);
  figure.set_name(name);
  figure.set_pose(state::POSE_STANDING);
  sheets.add(figure);
  return figure;
}

// Piece 0 is a new one.
Figure& figure_to_edit(const Battlefield& battlefield, Field& field, PieceId id, Side side, const SheetEditor& sheets) {
  require(id <= static_cast<PieceId>(field.figures_size()), "There is no piece {}.", id);
  return id == 0 ? add_figure(battlefield, field, side, sheets) : figure_of(field, id);
}

void read_figure_fields(rules::PieceFields& fields, Figure& figure, const SheetEditor& sheets) {
  const bool was_gone = figure.gone();
  figure.set_gone(false);
  figure.set_name(fields.text("name", "Name", figure.name()));
  sheets.read_fields(fields, figure, was_gone);
  figure.set_facing(fields.number("facing", "Facing, in degrees from north", figure.facing(), {0, 359}));
}

void remove_figure(const Battlefield& battlefield, Field& field, Figure& figure, const SheetEditor& sheets) {
  require(!figure.gone(), "{} is out of the battle already.", figure.name());
  require(figures_of_side(field, figure.side()).size() > 1, "{} is all that {} has left. Declare a result instead.",
          figure.name(), battlefield.name_of(figure.side()));
  figure.set_gone(true);
  sheets.remove(figure);
}

void require_room(const Battlefield& battlefield, const Field& field, const Figure& figure) {
  require(battlefield.ground().is_on_table(point_of(figure)), "That is off the table.");
  require(!figure.on_roof() || can_climb(battlefield, figure), "There is no flat roof there for {} to stand on.",
          figure.name());

  const terrain::Walker walker = walker_among_all(battlefield, field, figure);
  if (const auto obstacle = battlefield.ground().why_not_stand(walker, point_of(figure))) {
    refuse("{} cannot stand there. {}", figure.name(), *obstacle);
  }
}

// Gives what changed on its sheet.
std::vector<std::string> change_figure(const Battlefield& battlefield, Field& field, Figure& figure,
                                       const wire::Edit& edit, const SheetEditor& sheets) {
  require(!edit.has_area(), "A piece on this table is placed at a point, not in an area.");
  require(edit.has_at() || (edit.piece() != 0 && !figure.gone()), "Give {} a place on the table.", figure.name());

  if (edit.has_at()) {
    require(battlefield.ground().is_on_table(from_wire(edit.at())), "That is off the table.");
    *figure.mutable_at() = edit.at();
    figure.set_on_roof(figure.on_roof() && can_climb(battlefield, figure));
  }

  rules::PieceFields fields(edit);
  read_figure_fields(fields, figure, sheets);
  fields.finish();
  rules::require_new_name(figure.name(), rules::names_besides(field.figures(), figure.id()));
  require_room(battlefield, field, figure);
  return fields.changes();
}

void tell_edit(const Scene& scene, const Figure& before, const std::string& text, std::string detail) {
  const Figure& figure = figure_of(scene.field, before.id());
  if (!has_hidden_movement(scene.field)) {
    scene.journal.tell("umpire", text).side(figure.side()).target(figure.id()).detail(std::move(detail));
    return;
  }

  Spotter spotter(scene);
  const bool changes_roster = note_edit(scene, figure.id(), before);
  spotter.look();

  tell_witnesses(scene.field, figure, scene.journal, "umpire", text).target(figure.id()).detail(std::move(detail));
  if (const std::uint32_t others = rules::everyone & ~witnesses_of(scene.field, figure);
      changes_roster && others != 0) {
    scene.journal.tell_audiences(others, "umpire", text).side(figure.side());
  }
  spotter.announce();
}

}  // namespace

wire::PieceForm figure_form(const Battlefield& battlefield, Field& field, const wire::ReadPiece& which,
                            const SheetEditor& sheets) {
  Figure& figure = figure_to_edit(battlefield, field, which.piece(), which.side(), sheets);

  wire::PieceForm form;
  form.set_piece(which.piece());
  form.set_side(figure.side());
  form.set_gone(figure.gone());
  form.set_title(which.piece() != 0 ? figure.name()
                                    : fmt::format("A new {} for {}", sheets.noun, battlefield.name_of(figure.side())));

  rules::PieceFields fields(wire::Edit::default_instance());
  read_figure_fields(fields, figure, sheets);
  form.mutable_fields()->Add(fields.shown().begin(), fields.shown().end());
  return form;
}

void edit_figure(const Scene& scene, const wire::Edit& edit, const SheetEditor& sheets) {
  const Battlefield& battlefield = scene.battlefield;
  Field& field = scene.field;
  require(edit.piece() != 0 || !edit.remove(), "Say which piece is to be removed.");
  Figure& figure = figure_to_edit(battlefield, field, edit.piece(), edit.side(), sheets);
  const Figure before = figure;

  std::vector<std::string> changes;
  if (edit.remove()) {
    remove_figure(battlefield, field, figure, sheets);
  } else {
    changes = change_figure(battlefield, field, figure, edit, sheets);
  }

  const bool is_new = edit.piece() == 0;
  const bool moved = point_of(figure) != point_of(before);
  require(is_new || moved || figure.gone() != before.gone() || !changes.empty(), "That changes nothing about {}.",
          figure.name());

  if (is_new) {
    changes.clear();
  }
  if (edit.has_at() && !edit.remove()) {
    changes.insert(changes.begin(), fmt::format("Now {}", battlefield.whereabouts(figure)));
  }

  tell_edit(scene, before, rules::edit_text(edit, figure.name(), before.gone(), moved),
            fmt::format("{}", fmt::join(changes, "; ")));
}

void read_team_field(rules::PieceFields& fields, Figure& man, std::string_view word) {
  man.set_team(
      fields.number(std::string(word), capitalised(word), static_cast<int>(man.team()), {1, limits::teams_a_side}));
}

void read_stance_fields(rules::PieceFields& fields, Figure& man, bool may_be_down) {
  std::vector<std::string> poses;
  for (int pose = state::POSE_STANDING; pose <= (may_be_down ? state::POSE_DOWN : state::POSE_PRONE); ++pose) {
    poses.emplace_back(pose_name(Pose(pose)));
  }

  man.set_pose(Pose(state::POSE_STANDING + fields.choice("pose", "Pose", man.pose() - state::POSE_STANDING, poses)));
  man.set_on_roof(fields.flag("on-roof", "On the roof", man.on_roof()));
}

int read_weapon_field(rules::PieceFields& fields, std::span<const WeaponName> weapons, int weapon) {
  return 1 + fields.choice("weapon", "Weapon", weapon - 1, weapon_keys(weapons));
}

}  // namespace sandtable::skirmish
