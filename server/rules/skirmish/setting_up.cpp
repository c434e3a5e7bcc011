#include "rules/skirmish/setting_up.hpp"

#include <algorithm>

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/core/parts.hpp"
#include "rules/skirmish/figures.hpp"
#include "rules/skirmish/knowledge.hpp"
#include "rules/skirmish/moving.hpp"

namespace sandtable::skirmish {
namespace {

rules::PointBlank zone_blank(const wire::Outline& zone) {
  Point least = from_wire(zone.points(0));
  Point most = least;
  for (const wire::Point& corner : zone.points()) {
    least = {std::min(least.x, corner.x()), std::min(least.y, corner.y())};
    most = {std::max(most.x, corner.x()), std::max(most.y, corner.y())};
  }

  const Point centre{(least.x + most.x) / 2, (least.y + most.y) / 2};
  rules::PointBlank blank{"Place at", "Where in the set-up zone?", centre, distance_rounded_up(centre, most)};
  blank.reach = [&zone] {
    wire::Region region;
    *region.add_outlines() = zone;
    return region;
  };
  return blank;
}

// The figure as it would stand.
Figure read_placing(const Battlefield& battlefield, const Field& field, rules::Form& form) {
  Figure placed = ordered_figure(field, form);
  const wire::Outline* zone = zone_of(battlefield, form.side());
  require(zone != nullptr, "The scenario fixes where {} sets up.", battlefield.name_of(form.side()));

  const Point to = form.point(zone_blank(*zone));
  require(terrain::contains(*zone, to), "That is outside your set-up zone.");

  *placed.mutable_at() = to_wire(to);
  placed.set_on_roof(placed.on_roof() && can_climb(battlefield, placed));
  if (const auto obstacle = battlefield.ground().why_not_stand(walker_for(battlefield, field, placed, 0), to)) {
    throw Refusal(*obstacle);
  }
  return placed;
}

Figure stand_on_table(const Battlefield& battlefield, const Field& field, const state::Trooper& trooper, Side side,
                      bool vehicle) {
  Figure figure;
  figure.set_id(field.figures_size() + 1);
  figure.set_side(side);
  figure.set_team(trooper.team());
  figure.set_name(trooper.name());
  figure.set_pose(state::POSE_STANDING);
  figure.set_on_roof(trooper.on_roof());
  figure.set_vehicle(vehicle);
  *figure.mutable_at() = trooper.at();
  face(figure, {battlefield.table().width() / 2, battlefield.table().depth() / 2});

  require(!figure.on_roof() || can_climb(battlefield, figure),
          "{} is to start on a flat roof, but there is none there.", figure.name());
  const auto obstacle = battlefield.ground().why_not_stand(walker_for(battlefield, {}, figure, 0), point_of(figure));
  require(!obstacle, "{} cannot start where the scenario says. {}", figure.name(), obstacle.value_or(""));

  // A house rule can widen the bases until those of a tight scenario overlap.
  const auto spot = free_spot_near(battlefield, walker_for(battlefield, field, figure, 0));
  require(spot.has_value(), "There is no room for {} where the scenario says.", figure.name());
  *figure.mutable_at() = to_wire(*spot);
  return figure;
}

}  // namespace

const wire::Outline* zone_of(const Battlefield& battlefield, Side side) {
  for (const wire::Zone& zone : battlefield.table().zones()) {
    if (zone.side() == side) {
      return &zone.outline();
    }
  }
  return nullptr;
}

Field deploy(const Battlefield& battlefield, const state::Scenario& scenario,
             bool (*is_vehicle)(const state::Trooper&)) {
  Field field;
  if (scenario.has_first_side()) {
    field.set_first_side(scenario.first_side());
  }

  for (const Side side : rules::both_sides) {
    const state::Force& force = scenario.sides(static_cast<int>(side));
    require(!force.troopers().empty(), "{} has no pieces.", force.name());

    field.add_ready(false);
    for (const state::Trooper& trooper : force.troopers()) {
      Figure figure = stand_on_table(battlefield, field, trooper, side, is_vehicle != nullptr && is_vehicle(trooper));
      *field.add_figures() = std::move(figure);
    }
  }
  return field;
}

void add_set_up_offers(std::vector<wire::Offer>& offers, const Battlefield& battlefield, const Field& field,
                       Side side) {
  if (field.ready(static_cast<int>(side))) {
    return;
  }

  if (zone_of(battlefield, side) != nullptr) {
    for (const PieceId id : figures_of_side(field, side)) {
      const std::uint32_t token = figure_token(field, figure_of(field, id));
      offers.push_back(rules::make_offer(wire::OFFER_KIND_MOVE, "place", "Place", side, id, token));
    }
  }

  const std::string label = fmt::format("{} is ready", battlefield.name_of(side));
  offers.push_back(rules::make_offer(wire::OFFER_KIND_DONE, "ready", label, side, 0, rules::token_of({field.step()})));
}

wire::Preview ask_set_up(const Battlefield& battlefield, const Field& field, rules::Form& form) {
  require(!field.ready(static_cast<int>(form.side())), "It is not your go: {} is still setting up.",
          battlefield.name_of(rules::enemy_of(form.side())));
  wire::Preview preview;

  if (form.verb() == "ready") {
    require(form.actor() == 0, "That order is the whole side's, and names no piece.");
    preview.set_title("Start from these positions");
    preview.set_action("Ready");
    return preview;
  }

  require(form.verb() == "place", "The battle has not begun, so {} is no order yet. Place a piece, or be ready.",
          in_quotes(form.verb()));
  const Figure placed = read_placing(battlefield, field, form);
  preview.set_title(fmt::format("{} sets up {}", placed.name(), battlefield.whereabouts(placed)));
  preview.set_action("Place");

  wire::Mark& ghost = *preview.add_marks() = rules::make_mark("ghost", {point_of(placed)});
  ghost.set_piece(placed.id());
  return preview;
}

bool apply_set_up(const Battlefield& battlefield, Field& field, rules::Form& form, rules::Journal& journal) {
  const Side side = form.side();

  if (form.verb() == "place") {
    const Figure placed = read_placing(battlefield, field, form);
    Figure& figure = figure_of(field, placed.id());
    tell_witnesses(field, figure, journal, "move",
                   fmt::format("{} sets up {}", placed.name(), battlefield.whereabouts(placed)))
        .actor(placed.id())
        .mark(rules::make_mark("route", {point_of(figure), point_of(placed)}));
    figure = placed;
    return false;
  }

  field.set_ready(static_cast<int>(side), true);
  journal.tell("note", fmt::format("{} is ready", battlefield.name_of(side))).side(side);
  return field.ready(0) && field.ready(1);
}

void part_enemies(const Battlefield& battlefield, Field& field) {
  for (const PieceId id : figures_of_side(field, 1)) {
    Figure& figure = figure_of(field, id);
    const auto is_underfoot = [&](const terrain::Base& enemy) {
      return within(enemy.at, point_of(figure), enemy.width - 1);
    };

    if (std::ranges::any_of(walker_among_all(battlefield, field, figure).enemies, is_underfoot)) {
      figure = moved_to_free_ground(battlefield, field, figure);
    }
  }
}

Side decide_first_side(const Battlefield& battlefield, Field& field, rules::Dice& dice, rules::Journal& journal) {
  if (!field.has_first_side()) {
    const int roll = dice.percent("for who goes first");
    field.set_first_side(rules::passes(roll, 50) ? 0 : 1);
    journal.tell("note", fmt::format("{} goes first", battlefield.name_of(field.first_side())))
        .side(field.first_side())
        .roll(roll)
        .detail(fmt::format("{} on 50 or less; rolled {}", battlefield.name_of(0), roll));
  }
  return field.first_side();
}

void show_set_up(wire::View& view, const Battlefield& battlefield, const Field& field, rules::Audience audience) {
  view.set_setting_up(true);

  std::vector<std::string> awaited;
  bool own_go = false;
  for (const Side side : rules::both_sides) {
    if (!field.ready(static_cast<int>(side))) {
      view.add_waiting_for(side);
      awaited.push_back(battlefield.name_of(side));
      own_go = own_go || rules::knows_secrets_of(audience, side);
    }
  }

  view.set_prompt(own_go ? "Set up in your zone, or start as you stand."
                         : fmt::format("Waiting for {} to set up.", listed(awaited)));
}

}  // namespace sandtable::skirmish
