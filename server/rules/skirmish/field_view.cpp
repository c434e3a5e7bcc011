#include "rules/skirmish/field_view.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/core/parts.hpp"
#include "rules/skirmish/figures.hpp"
#include "rules/skirmish/setting_up.hpp"
#include "rules/skirmish/winning.hpp"

namespace sandtable::skirmish {

wire::View field_view(const Battlefield& battlefield, const Field& field, rules::Audience audience) {
  wire::View view;
  view.set_stage(turn_text(battlefield, field));

  std::array<int, 2> points{};
  for (const wire::Objective& objective : battlefield.table().objectives()) {
    wire::Holding& holding = *view.add_holdings();
    if (const auto holder = holder_of(field, objective)) {
      holding.set_side(*holder);
      points.at(*holder) += objective.points();
    }
  }
  view.mutable_score()->set_text(fmt::format("{} : {}", points[0], points[1]));
  view.mutable_score()->set_label("victory points");

  if (is_setting_up(field) && !rules::is_over(field.ending())) {
    show_set_up(view, battlefield, field, audience);
  }
  rules::show_ending(view, field.ending(), battlefield.side_names());
  return view;
}

void show_wait(wire::View& view, const Battlefield& battlefield, Side acting, rules::Audience audience,
               const std::string& instruction, const std::string& report) {
  view.add_waiting_for(acting);
  if (audience == rules::Audience::all_seeing) {
    view.set_prompt(fmt::format("{}. {}", battlefield.name_of(acting), instruction));
  } else {
    view.set_prompt(audience == rules::audience_of(acting) ? instruction : report);
  }
}

std::string soldier_art(Pose pose, std::string_view weapon) {
  return fmt::format("soldier-{}-{}", pose == state::POSE_DOWN ? "on-back" : pose_name(pose), weapon);
}

wire::Piece field_piece(const Battlefield& battlefield, const Figure& figure, std::string art, std::string_view state,
                        bool active) {
  wire::Piece piece;
  piece.set_id(figure.id());
  piece.set_side(figure.side());
  piece.set_name(figure.name());
  piece.set_figure(std::move(art));
  *piece.mutable_at() = figure.at();
  piece.set_facing(figure.facing());
  piece.set_base(battlefield.numbers().base);
  piece.set_badge(std::to_string(figure.team()));

  if (figure.gone()) {
    piece.set_text("out of the battle");
    piece.add_roles("gone");
    return piece;
  }

  piece.set_text(fmt::format("{}, {}", state, battlefield.whereabouts(figure)));
  if (active) {
    piece.add_roles("active");
  }
  if (is_down(figure)) {
    piece.add_roles("down");
  }
  if (battlefield.ground().building_at(point_of(figure))) {
    piece.add_roles(figure.on_roof() ? "on-roof" : "indoors");
  }
  return piece;
}

wire::Piece soldier_piece(const Battlefield& battlefield, const Figure& figure, std::string_view weapon, bool active) {
  return field_piece(battlefield, figure, soldier_art(figure.pose(), weapon), pose_name(figure.pose()), active);
}

wire::Mark& pose_ghost(wire::Preview& preview, PieceId piece, Pose pose, std::string_view weapon) {
  auto& marks = *preview.mutable_marks();
  wire::Mark& ghost = *std::find_if(marks.begin(), marks.end(), [&](const wire::Mark& mark) {
    return mark.role() == "ghost" && mark.piece() == piece;
  });

  ghost.set_figure(soldier_art(pose, weapon));
  return ghost;
}

wire::Mark line_of_fire(const Figure& firer, const Figure& target) {
  return rules::make_mark("line-of-fire", {point_of(firer), point_of(target)},
                          fmt::format("{} in", range_between(firer, target)));
}

wire::Sight sight_of(const Battlefield& battlefield, const Field& field, PieceId piece) {
  const Figure& viewer = figure_in_play(field, piece);

  wire::Sight sight;
  sight.set_piece(piece);
  *sight.mutable_ground() =
      battlefield.ground().field_of_view(battlefield.head_of(viewer), battlefield.numbers().head.standing);

  for (const PieceId id : figures_of_side(field, rules::enemy_of(viewer.side()))) {
    const Figure& enemy = figure_of(field, id);
    if (battlefield.sees(viewer, enemy)) {
      wire::Sighting& sighting = *sight.add_seen();
      sighting.set_piece(id);
      sighting.set_text(fmt::format("{} in{}", range_between(viewer, enemy),
                                    battlefield.has_cover(enemy, viewer) ? ", in cover" : ""));
    }
  }

  const std::string count = sight.seen().empty() ? "none" : std::to_string(sight.seen_size());
  sight.set_text(fmt::format("{} sees {} of the enemy.", viewer.name(), count));
  return sight;
}

}  // namespace sandtable::skirmish
