#include "rules/skirmish/imagining.hpp"

#include <algorithm>

#include "rules/skirmish/moving.hpp"
#include "rules/skirmish/setting_up.hpp"
#include "rules/skirmish/spotting.hpp"

namespace sandtable::skirmish {
namespace {

// About how far a piece gets in a turn, in any of the systems.
constexpr Length ground_a_turn = 8 * inch;

Length any_length(Length least, Length most, rules::Dice& dice) {
  return least + dice.roll(most - least + 1, "for a guess") - 1;
}

Point any_point_on(const wire::Table& table, rules::Dice& dice) {
  return {any_length(0, table.width(), dice), any_length(0, table.depth(), dice)};
}

// Of the box that holds it.
Point any_point_about(const wire::Outline& outline, rules::Dice& dice) {
  const auto [west, east] = std::ranges::minmax(outline.points(), {}, &wire::Point::x);
  const auto [north, south] = std::ranges::minmax(outline.points(), {}, &wire::Point::y);
  return {any_length(west.x(), east.x(), dice), any_length(north.y(), south.y(), dice)};
}

// On the way to an objective from where it was last seen or, if it never was, from its side's zone.
Point likely_point(const Battlefield& battlefield, const Field& field, const Figure& remembered, Length spread,
                   rules::Dice& dice) {
  const wire::Table& table = battlefield.table();
  Point from = point_of(remembered);
  if (!remembered.has_last_seen_in_turn()) {
    const wire::Outline* zone = zone_of(battlefield, remembered.side());
    from = zone != nullptr ? any_point_about(*zone, dice) : any_point_on(table, dice);
  }

  const Point goal =
      table.objectives().empty()
          ? any_point_on(table, dice)
          : any_point_about(table.objectives(any_length(0, table.objectives_size() - 1, dice)).outline(), dice);
  const int turns = static_cast<int>(field.turn() - std::min(field.turn(), remembered.last_seen_in_turn()));
  const Length furthest = is_down(remembered) ? 0 : std::min(turns * ground_a_turn, distance(from, goal));
  const Point reached = furthest > 0 ? along(from, goal, any_length(0, furthest, dice)) : from;
  return reached + Point{any_length(-spread, spread, dice), any_length(-spread, spread, dice)};
}

// Two who are not down would have seen each other, and the side whose knowledge this is would have seen one who is.
bool would_be_seen(const Battlefield& battlefield, const Field& field, const Figure& figure) {
  return !is_setting_up(field) && std::ranges::any_of(field.figures(), [&](const Figure& other) {
    return other.side() != figure.side() && !other.gone() && !is_down(other) && are_in_view(battlefield, figure, other);
  });
}

// The guesses start close to what is known and grow wilder. If none is out of sight, he is left at one that is legal.
void put_out_of_sight(const Battlefield& battlefield, Field& field, Figure& figure, rules::Dice& dice) {
  constexpr int near_guesses = 100;
  constexpr int guesses = 400;
  constexpr Length wider_each_guess = inch / 5;

  const Figure remembered = figure;
  std::optional<Figure> in_plain_view;
  for (int guess = 0; guess < guesses; ++guess) {
    Figure placed = remembered;
    *placed.mutable_at() =
        to_wire(guess < near_guesses ? likely_point(battlefield, field, remembered, guess * wider_each_guess, dice)
                                     : any_point_on(battlefield.table(), dice));
    if (!battlefield.ground().is_on_table(point_of(placed))) {
      continue;
    }

    placed.set_on_roof(remembered.on_roof() && can_climb(battlefield, placed));
    if (battlefield.ground().why_not_stand(walker_among_all(battlefield, field, placed), point_of(placed))) {
      continue;
    }

    if (!would_be_seen(battlefield, field, placed)) {
      figure = placed;
      return;
    }
    in_plain_view = placed;
  }
  figure = in_plain_view ? *in_plain_view : moved_to_free_ground(battlefield, field, remembered);
}

}  // namespace

void imagine_unseen(const Battlefield& battlefield, Field& field, rules::Dice& dice) {
  field.mutable_knowledge()->clear_held_by();
  for (Figure& figure : *field.mutable_figures()) {
    if (figure.unseen()) {
      put_out_of_sight(battlefield, field, figure, dice);
      figure.clear_gone();
      figure.clear_unseen();
    }
    figure.clear_last_seen_in_turn();
  }
}

}  // namespace sandtable::skirmish
