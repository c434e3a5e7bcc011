#include "rules/skirmish/moving.hpp"

#include <algorithm>

#include "common/refusal.hpp"
#include "rules/core/parts.hpp"
#include "rules/skirmish/figures.hpp"
#include "rules/skirmish/knowledge.hpp"

namespace sandtable::skirmish {
namespace {

// Twelve points round a centre, none nearer to it than the radius.
std::vector<Point> ring_around(Point centre, Length radius) {
  constexpr Point directions[] = {{1, 0},  {7, 4},   {4, 7},   {0, 1},  {-4, 7}, {-7, 4},
                                  {-1, 0}, {-7, -4}, {-4, -7}, {0, -1}, {4, -7}, {7, -4}};
  constexpr Length lost_in_rounding = 2;

  std::vector<Point> ring;
  for (const Point direction : directions) {
    ring.push_back(along(centre, centre + direction, radius + lost_in_rounding));
  }
  return ring;
}

std::optional<Move> move_by(const terrain::Ground& ground, const terrain::Walker& walker, PieceId piece,
                            const Stride& stride, Point to) {
  if (auto route = ground.route(walker, to)) {
    const int moves = std::max(1, (route->cost + stride.allowance - 1) / stride.allowance);
    return Move{piece, std::move(*route), moves};
  }

  if (stride.may_clamber) {
    if (auto route = ground.clamber(walker, to)) {
      return Move{piece, std::move(*route), stride.moves};
    }
  }
  return std::nullopt;
}

const Figure* enemy_under(const Battlefield& battlefield, const Field& field, const Figure& figure, Point point) {
  for (const Figure& other : field.figures()) {
    if (other.side() != figure.side() && !other.gone() && other.on_roof() == figure.on_roof() &&
        within(point_of(other), point, battlefield.numbers().base - 1) && is_known_to(field, other, figure.side())) {
      return &other;
    }
  }
  return nullptr;
}

rules::PointBlank destination_blank(const Battlefield& battlefield, const terrain::Walker& walker,
                                    const Stride& stride) {
  // Clambering ends just beyond the thing crossed, however short the allowance is.
  const Length clambering = stride.may_clamber ? 2 * walker.base_width : 0;

  rules::PointBlank blank{"Move to", "Move where?", walker.from.at, std::max(walker.allowance, clambering)};
  blank.reach = [&] { return battlefield.ground().reach(walker, stride.may_clamber); };
  if (stride.moves > 1) {
    blank.near_reach = [&] {
      terrain::Walker once = walker;
      once.allowance = stride.allowance;
      return battlefield.ground().reach(once);
    };
  }
  return blank;
}

// Points to try for a follower, best first: his place in the formation, those around it, and those on the way to it.
std::vector<Point> places_towards(Point from, Point wanted, Length base) {
  constexpr int stages = 8;

  std::vector<Point> places;
  for (int stage = stages; stage > 0; --stage) {
    const Point centre = stage == stages ? wanted : along(from, wanted, distance(from, wanted) * stage / stages);
    const std::vector<Point> ring = ring_around(centre, base);
    places.push_back(centre);
    places.insert(places.end(), ring.begin(), ring.end());
  }

  std::erase_if(places, [&](Point place) { return distance_squared(place, wanted) >= distance_squared(from, wanted); });
  std::stable_sort(places.begin(), places.end(),
                   [&](Point a, Point b) { return distance_squared(a, wanted) < distance_squared(b, wanted); });
  return places;
}

terrain::Walker walker_among(const Battlefield& battlefield, const Field& field, const Figure& figure, Length allowance,
                             bool meets_unseen) {
  const Length base = battlefield.numbers().base;
  terrain::Walker walker{place_of(figure), base, allowance, !figure.vehicle()};
  for (const Figure& other : field.figures()) {
    if (other.id() != figure.id() && !other.gone() && other.on_roof() == figure.on_roof() &&
        (meets_unseen || is_known_to(field, other, figure.side()))) {
      (other.side() == figure.side() ? walker.friends : walker.enemies).push_back({point_of(other), base});
    }
  }
  return walker;
}

}  // namespace

terrain::Walker walker_for(const Battlefield& battlefield, const Field& field, const Figure& figure, Length allowance) {
  return walker_among(battlefield, field, figure, allowance, false);
}

terrain::Walker walker_among_all(const Battlefield& battlefield, const Field& field, const Figure& figure) {
  return walker_among(battlefield, field, figure, 0, true);
}

std::optional<Move> find_move(const Battlefield& battlefield, const Field& field, const Figure& figure,
                              const Stride& stride, Point to) {
  const terrain::Walker walker = walker_for(battlefield, field, figure, stride.reach());
  return move_by(battlefield.ground(), walker, figure.id(), stride, to);
}

std::optional<Move> find_move_to_contact(const Battlefield& battlefield, const Field& field, const Figure& figure,
                                         const Stride& stride, const Figure& enemy) {
  const Length base = battlefield.numbers().base;
  std::vector<Point> contacts = ring_around(point_of(enemy), base);
  contacts.push_back(along(point_of(enemy), point_of(figure), base + contact_slack / 2));

  std::optional<Move> best;
  for (const Point contact : contacts) {
    Figure arrived = figure;
    *arrived.mutable_at() = to_wire(contact);
    if (!battlefield.are_touching(arrived, enemy)) {
      continue;
    }

    auto move = find_move(battlefield, field, figure, stride, contact);
    if (move && (!best || move->route.cost < best->route.cost)) {
      best = std::move(move);
    }
  }
  return best;
}

Move read_move(const Battlefield& battlefield, const Field& field, const Figure& figure, const Stride& stride,
               rules::Form& form) {
  const terrain::Walker walker = walker_for(battlefield, field, figure, stride.reach());
  const Point to = form.point(destination_blank(battlefield, walker, stride));
  require(to != point_of(figure), "{} is already there.", figure.name());

  std::optional<Move> move;
  if (const Figure* enemy = enemy_under(battlefield, field, figure, to)) {
    move = find_move_to_contact(battlefield, field, figure, stride, *enemy);
  } else if (const auto obstacle = battlefield.ground().why_not_stand(walker, to)) {
    throw Refusal(*obstacle);
  } else {
    move = move_by(battlefield.ground(), walker, figure.id(), stride, to);
  }

  require(move.has_value(), "That is beyond {}'s reach of {} in{}.", figure.name(), inches_text(walker.allowance),
          within(walker.from.at, to, walker.allowance) ? ", with what lies in the way" : "");
  return *move;
}

std::vector<Move> follow(const Battlefield& battlefield, const Field& field, const Move& lead,
                         const std::vector<Mover>& others) {
  const Point shift = lead.end() - lead.route.points.front();

  // Those in front go first, so that they are out of the way of those behind.
  const auto lead_over_others = [&](const Mover& mover) {
    const Point at = point_of(figure_of(field, mover.piece));
    return std::int64_t{at.x} * shift.x + std::int64_t{at.y} * shift.y;
  };
  std::vector<Mover> in_order = others;
  std::stable_sort(in_order.begin(), in_order.end(),
                   [&](const Mover& a, const Mover& b) { return lead_over_others(a) > lead_over_others(b); });

  Field after = field;
  *figure_of(after, lead.piece).mutable_at() = to_wire(lead.end());
  std::vector<Move> moves{lead};

  for (const Mover& mover : in_order) {
    Figure& figure = figure_of(after, mover.piece);
    Stride stride = mover.stride;
    stride.may_clamber = stride.may_clamber && stride.moves <= lead.moves;
    stride.moves = std::min(stride.moves, lead.moves);

    const terrain::Walker walker = walker_for(battlefield, after, figure, stride.reach());
    for (const Point place : places_towards(walker.from.at, walker.from.at + shift, walker.base_width)) {
      if (auto move = move_by(battlefield.ground(), walker, mover.piece, stride, place)) {
        *figure.mutable_at() = to_wire(place);
        moves.push_back(std::move(*move));
        break;
      }
    }
  }
  return moves;
}

void show_move(wire::Preview& preview, const Move& move, std::string label) {
  *preview.add_marks() = rules::make_mark("route", move.route.points, std::move(label));

  wire::Mark& ghost = *preview.add_marks() = rules::make_mark("ghost", {move.end()});
  ghost.set_piece(move.piece);
}

std::string cost_text(const Move& move) {
  constexpr Length tenth = inch / 10;
  return fmt::format("{} in", inches_text((move.route.cost + tenth - 1) / tenth * tenth));
}

Figure moved(Figure figure, const Move& move) {
  const std::vector<Point>& points = move.route.points;
  if (points.size() > 1) {
    figure.set_facing(bearing(points[points.size() - 2], points.back()));
  }
  *figure.mutable_at() = to_wire(move.end());
  return figure;
}

std::optional<Point> free_spot_near(const Battlefield& battlefield, const terrain::Walker& walker) {
  constexpr int rings = 12;
  const terrain::Ground& ground = battlefield.ground();
  const Point wanted = walker.from.at;

  if (!ground.why_not_stand(walker, wanted)) {
    return wanted;
  }

  for (int ring = 1; ring <= rings; ++ring) {
    for (const Point spot : ring_around(wanted, ring * walker.base_width / 2)) {
      if (ground.building_at(spot) == ground.building_at(wanted) && !ground.high_wall_between(wanted, spot) &&
          !ground.why_not_stand(walker, spot)) {
        return spot;
      }
    }
  }
  return std::nullopt;
}

Figure moved_to_free_ground(const Battlefield& battlefield, const Field& field, Figure figure) {
  std::optional<Point> spot = free_spot_near(battlefield, walker_among_all(battlefield, field, figure));
  if (!spot) {
    figure.clear_on_roof();
    const terrain::Walker walker = walker_among_all(battlefield, field, figure);
    const auto away = [&](Point point) { return distance_squared(point, walker.from.at); };

    for (Length y = 0; y <= battlefield.table().depth(); y += inch / 2) {
      for (Length x = 0; x <= battlefield.table().width(); x += inch / 2) {
        if ((!spot || away({x, y}) < away(*spot)) && !battlefield.ground().why_not_stand(walker, {x, y})) {
          spot = {x, y};
        }
      }
    }
  }

  *figure.mutable_at() = to_wire(spot.value_or(point_of(figure)));
  return figure;
}

bool can_climb(const Battlefield& battlefield, const Figure& figure) {
  const auto building = battlefield.ground().building_at(point_of(figure));
  return building && battlefield.ground().has_flat_roof(*building);
}

Figure read_climb(const Battlefield& battlefield, const Field& field, const Figure& figure) {
  require(can_climb(battlefield, figure), "{} is not in a building with a flat roof.", figure.name());

  Figure climbed = figure;
  climbed.set_on_roof(!figure.on_roof());

  const auto spot = free_spot_near(battlefield, walker_for(battlefield, field, climbed, 0));
  require(spot.has_value(), "There is no room for {} {}.", figure.name(), climbed.on_roof() ? "on the roof" : "below");
  *climbed.mutable_at() = to_wire(*spot);
  return climbed;
}

std::string climb_text(const Figure& climbed) {
  return fmt::format("{} climbs {} the roof", climbed.name(), climbed.on_roof() ? "on to" : "down from");
}

}  // namespace sandtable::skirmish
