#include "rules/skirmish/field_view.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/core/parts.hpp"
#include "rules/skirmish/figures.hpp"
#include "rules/skirmish/knowledge.hpp"
#include "rules/skirmish/setting_up.hpp"
#include "rules/skirmish/winning.hpp"

namespace sandtable::skirmish {
namespace {

bool keeps_secrets_from(const Field& field, rules::Audience audience) {
  return has_hidden_movement(field) && audience != rules::Audience::all_seeing && !rules::is_over(field.ending());
}

wire::Mark last_sighting(const wire::Piece& piece, const Figure& remembered) {
  wire::Mark mark = rules::make_mark("last-seen", {point_of(remembered)},
                                     fmt::format("{}, turn {}", remembered.name(), remembered.last_seen_in_turn()));
  mark.set_piece(piece.id());
  mark.set_figure(piece.figure());
  mark.set_facing(piece.facing());
  return mark;
}

wire::Region ground_seen_by(const Battlefield& battlefield, const Figure& viewer) {
  return battlefield.ground().field_of_view(battlefield.head_of(viewer), battlefield.numbers().head.standing);
}

std::string sight_text(const std::string& viewer, const wire::Sight& sight) {
  return fmt::format("{} sees {} of the enemy.", viewer,
                     sight.seen().empty() ? "none" : std::to_string(sight.seen_size()));
}

wire::Sight sight_of_side(const Battlefield& battlefield, const Field& field, Side side) {
  wire::Sight sight;
  for (const PieceId id : figures_of_side(field, side)) {
    if (const Figure& viewer = figure_of(field, id); !is_down(viewer)) {
      *sight.add_grounds() = ground_seen_by(battlefield, viewer);
    }
  }

  for (const PieceId id : enemies_seen_by(field, side)) {
    wire::Sighting& sighting = *sight.add_seen();
    sighting.set_piece(id);
    sighting.set_text(battlefield.whereabouts(figure_of(field, id)));
  }

  sight.set_text(sight_text(battlefield.name_of(side), sight));
  return sight;
}

}  // namespace

wire::View field_headlines(const Battlefield& battlefield, const Field& field) {
  wire::View view;
  view.set_stage(is_setting_up(field) ? "Setting up" : turn_text(battlefield, field));
  view.set_hidden_movement(has_hidden_movement(field));
  rules::show_ending(view, field.ending(), battlefield.side_names());
  return view;
}

wire::View field_view(const Battlefield& battlefield, const Field& field, rules::Audience audience) {
  wire::View view = field_headlines(battlefield, field);

  std::array<int, 2> points{};
  for (const wire::Objective& objective : battlefield.table().objectives()) {
    wire::Holding& holding = *view.add_holdings();
    if (const auto holder = holder_of(field, objective)) {
      holding.set_side(*holder);
      points.at(*holder) += objective.points();
    }
  }
  view.mutable_score()->set_text(fmt::format("{} : {}", points[0], points[1]));
  view.mutable_score()->set_label(keeps_secrets_from(field, audience) ? "victory points, as known" : "victory points");

  if (is_setting_up(field) && !rules::is_over(field.ending())) {
    show_set_up(view, battlefield, field, audience);
  }
  return view;
}

void show_only_what_is_seen(wire::View& view, const Battlefield& battlefield, const Field& field,
                            rules::Audience audience) {
  if (!has_hidden_movement(field) || rules::is_over(field.ending())) {
    return;
  }

  for (wire::Piece& piece : *view.mutable_pieces()) {
    const Figure& figure = figure_of(field, piece.id());
    const Side enemy = rules::enemy_of(figure.side());
    if (figure.unseen() && figure.has_last_seen_in_turn()) {
      *view.add_marks() = last_sighting(piece, figure);
    } else if (audience == rules::Audience::all_seeing && !is_known_to(field, figure, enemy)) {
      piece.set_text(fmt::format("{}, unseen by {}", piece.text(), battlefield.name_of(enemy)));
    }
  }

  const auto drop_unseen = [&](auto& parts, auto id_of) {
    const auto is_unseen = [&](const auto& part) { return figure_of(field, std::invoke(id_of, part)).unseen(); };
    parts.erase(std::remove_if(parts.begin(), parts.end(), is_unseen), parts.end());
  };
  drop_unseen(*view.mutable_pieces(), &wire::Piece::id);
  drop_unseen(*view.mutable_sheets(), &wire::Sheet::piece);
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
  if (piece == 0 && field.knowledge().has_held_by()) {
    return sight_of_side(battlefield, field, field.knowledge().held_by());
  }

  const Figure& viewer = figure_in_play(field, piece);

  wire::Sight sight;
  sight.set_piece(piece);
  if (has_hidden_movement(field) && is_down(viewer)) {
    sight.mutable_ground();
    sight.set_text(fmt::format("{} is down, and spots nobody.", viewer.name()));
    return sight;
  }

  *sight.mutable_ground() = ground_seen_by(battlefield, viewer);

  for (const PieceId id : figures_of_side(field, rules::enemy_of(viewer.side()))) {
    const Figure& enemy = figure_of(field, id);
    if (battlefield.sees(viewer, enemy)) {
      wire::Sighting& sighting = *sight.add_seen();
      sighting.set_piece(id);
      sighting.set_text(fmt::format("{} in{}", range_between(viewer, enemy),
                                    battlefield.has_cover(enemy, viewer) ? ", in cover" : ""));
    }
  }

  sight.set_text(sight_text(viewer.name(), sight));
  return sight;
}

}  // namespace sandtable::skirmish
