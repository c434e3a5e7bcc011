#include "rules/skirmish/walking.hpp"

#include <algorithm>

#include "rules/core/parts.hpp"

namespace sandtable::skirmish {
namespace {

// Shorter than the gap of a contact, so that a piece finds an enemy before it would tread on him.
constexpr Length pace_length = 25;
static_assert(pace_length < contact_gap);

// A point of a route at which everyone looks.
struct Pace {
  Point at;
  int facing = 0;
  bool is_corner = false;
  std::uint32_t witnesses = 0;
};

std::vector<Pace> paces_of(const Figure& figure, const std::vector<Point>& route) {
  std::vector<Pace> paces{{route.front(), figure.facing(), true}};
  for (std::size_t leg = 1; leg < route.size(); ++leg) {
    const Point from = route[leg - 1];
    const Point to = route[leg];
    const Length length = distance(from, to);

    for (Length gone = pace_length; gone < length; gone += pace_length) {
      paces.push_back({along(from, to, gone), bearing(from, to)});
    }
    paces.push_back({to, bearing(from, to), true});
  }
  return paces;
}

// The corners among the paces from `first` to `last`, and both of those.
std::vector<Point> line_through(const std::vector<Pace>& paces, std::size_t first, std::size_t last) {
  std::vector<Point> points;
  for (std::size_t index = first; index <= last; ++index) {
    if (index == first || index == last || paces[index].is_corner) {
      points.push_back(paces[index].at);
    }
  }
  return points;
}

// One move under hidden movement, a pace at a time.
class BlindWalk {
 public:
  BlindWalk(const Scene& scene, const Move& move)
      : scene_(scene),
        figure_(figure_of(scene.field, move.piece)),
        spotter_(scene),
        paces_(paces_of(figure_, move.route.points)),
        enemies_(figures_of_side(scene.field, rules::enemy_of(figure_.side()))),
        unknown_(enemies_),
        walker_(walker_among_all(scene.battlefield, scene.field, figure_)) {
    std::erase_if(unknown_, [&](PieceId id) { return is_known_to(scene.field, enemy(id), figure_.side()); });
  }

  // Leaves the paces that were taken.
  Walked walk() {
    const std::size_t last = paces_.size() - 1;
    std::vector<PieceId> in_view = enemies_in_view();
    paces_.front().witnesses = witnesses_of(scene_.field, figure_);

    bool sighted = false;
    std::size_t pace = 0;
    while (pace < last && !treads_on_unknown(paces_[pace + 1].at) && !(sighted && can_stop_at(pace))) {
      stand_at(++pace);

      // Nobody else moves, so nothing can change for anyone unless it does for him.
      std::vector<PieceId> now = enemies_in_view();
      if (now != in_view || is_exposed(scene_.field, figure_.id())) {
        spotter_.look();
        sighted = sighted || (!is_down(figure_) && std::ranges::find_first_of(now, unknown_) != now.end());
        in_view = std::move(now);
      }
      paces_[pace].witnesses = witnesses_of(scene_.field, figure_);
    }

    while (pace > 0 && pace < last && !can_stop_at(pace)) {
      --pace;
    }
    stand_at(pace);
    spotter_.look();

    paces_.resize(pace + 1);
    return {pace == last, sighted};
  }

  const std::vector<Pace>& paces() const { return paces_; }
  void announce_sightings() const { spotter_.announce(); }

 private:
  const Figure& enemy(PieceId id) const { return figure_of(scene_.field, id); }

  std::vector<PieceId> enemies_in_view() const {
    std::vector<PieceId> found = enemies_;
    std::erase_if(found, [&](PieceId id) { return !are_in_view(scene_.battlefield, figure_, enemy(id)); });
    return found;
  }

  bool treads_on_unknown(Point at) const {
    return std::ranges::any_of(unknown_, [&](PieceId id) {
      return enemy(id).on_roof() == figure_.on_roof() && within(at, point_of(enemy(id)), walker_.base_width - 1);
    });
  }

  bool can_stop_at(std::size_t pace) const {
    return !scene_.battlefield.ground().why_not_stand(walker_, paces_[pace].at);
  }

  void stand_at(std::size_t pace) {
    *figure_.mutable_at() = to_wire(paces_[pace].at);
    figure_.set_facing(paces_[pace].facing);
  }

  const Scene& scene_;
  Figure& figure_;
  Spotter spotter_;
  std::vector<Pace> paces_;
  std::vector<PieceId> enemies_;
  std::vector<PieceId> unknown_;
  terrain::Walker walker_;
};

rules::Telling tell_move(const Scene& scene, std::uint32_t audiences, const Move& move, std::string_view deed) {
  const Figure& figure = figure_of(scene.field, move.piece);
  return scene.journal.tell_audiences(audiences, "move", fmt::format("{} {} {}", figure.name(), deed, cost_text(move)))
      .side(figure.side())
      .actor(figure.id())
      .detail(fmt::format("Now {}", scene.battlefield.whereabouts(figure)))
      .mark(rules::make_mark("route", move.route.points));
}

// Its cost is only its length.
Move move_cut_short(PieceId piece, const std::vector<Pace>& paces) {
  Move taken{piece, {.points = line_through(paces, 0, paces.size() - 1)}};
  for (std::size_t leg = 1; leg < taken.route.points.size(); ++leg) {
    taken.route.cost += distance(taken.route.points[leg - 1], taken.route.points[leg]);
  }
  return taken;
}

// To an audience that did not see the whole move. A stretch runs on to the pace at which he vanished.
void tell_glimpses(const Scene& scene, std::uint32_t audience, const Figure& figure, const std::vector<Pace>& paces) {
  const auto is_seen = [&](std::size_t pace) { return (paces[pace].witnesses & audience) != 0; };

  std::vector<std::vector<Point>> stretches;
  for (std::size_t pace = 0; pace < paces.size(); ++pace) {
    if (is_seen(pace)) {
      const std::size_t first = pace;
      while (pace + 1 < paces.size() && is_seen(pace)) {
        ++pace;
      }
      stretches.push_back(line_through(paces, first, pace));
    }
  }
  if (stretches.empty()) {
    return;
  }

  const bool is_in_sight = is_seen(paces.size() - 1);
  const std::string place = scene.battlefield.ground().describe({stretches.back().back(), figure.on_roof()});
  const char* vanishing = is_seen(0) ? "passes out of sight" : "is glimpsed on the move";
  rules::Telling telling = scene.journal.tell_audiences(
      audience, "move", fmt::format("{} {}", figure.name(), is_in_sight ? "comes into sight" : vanishing));
  telling.side(figure.side()).actor(figure.id()).detail(fmt::format("{} {}", is_in_sight ? "Now" : "Last seen", place));

  for (const std::vector<Point>& stretch : stretches) {
    if (stretch.size() > 1) {
      telling.mark(rules::make_mark("route", stretch));
    }
  }
}

void tell_blind_walk(const Scene& scene, const Move& planned, const std::vector<Pace>& paces, Walked walked,
                     std::string_view deed) {
  const Figure& figure = figure_of(scene.field, planned.piece);
  const Move taken = walked.arrived ? planned : move_cut_short(planned.piece, paces);

  rules::Telling own = tell_move(scene, rules::those_in_the_secret(figure.side()), taken, deed);
  if (!walked.arrived) {
    own.detail(fmt::format("Stopped short by {}, {}", walked.sighted_enemy ? "a sighting" : "a contact",
                           scene.battlefield.whereabouts(figure)));
  }

  for (const rules::Audience other : {rules::audience_of(rules::enemy_of(figure.side())), rules::Audience::onlookers}) {
    const std::uint32_t audience = rules::bit_of(other);
    if (std::ranges::all_of(paces, [&](const Pace& pace) { return (pace.witnesses & audience) != 0; })) {
      tell_move(scene, audience, taken, deed);
    } else {
      tell_glimpses(scene, audience, figure, paces);
    }
  }
}

}  // namespace

Walked make_move(const Scene& scene, const Move& move, std::string_view deed) {
  if (!has_hidden_movement(scene.field)) {
    Figure& figure = figure_of(scene.field, move.piece);
    figure = moved(figure, move);
    if (scene.journal.keeps_events()) {
      tell_move(scene, rules::everyone, move, deed);
    }
    return {};
  }

  BlindWalk blind(scene, move);
  const Walked walked = blind.walk();
  if (scene.journal.keeps_events()) {
    tell_blind_walk(scene, move, blind.paces(), walked, deed);
    blind.announce_sightings();
  }
  return walked;
}

}  // namespace sandtable::skirmish
