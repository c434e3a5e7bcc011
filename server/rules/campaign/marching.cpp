#include "rules/campaign/marching.hpp"

#include <fmt/format.h>

#include "rules/campaign/battles.hpp"
#include "rules/campaign/forces.hpp"
#include "rules/campaign/planning.hpp"
#include "rules/campaign/sequence.hpp"
#include "rules/core/parts.hpp"

namespace sandtable::campaign {
namespace {

void halt(Force& force) {
  force.mutable_books()->set_intent(Game::INTENT_HOLD);
  force.mutable_books()->clear_bound_for();
}

bool is_marching(const Force& force) {
  return force.books().intent() == Game::INTENT_MARCH;
}

std::vector<PieceId> forces_marching(const Game& game, Side side, RegionId from, RegionId to) {
  std::vector<PieceId> marching = forces_in(game, from, side);
  std::erase_if(marching, [&](PieceId id) { return destination_of(game.forces(static_cast<int>(id) - 1)) != to; });
  return marching;
}

// Turning one force back can crowd the region that it came from.
void turn_back_the_crowded(Play& play) {
  const auto is_one_too_many = [&](const Force& force) {
    const auto shares_its_end = [&](const Force& other) {
      return other.side() == force.side() && destination_of(other) == destination_of(force);
    };
    return is_marching(force) &&
           std::ranges::count_if(play.game.forces(), shares_its_end) > play.numbers().force.in_region;
  };

  auto& forces = *play.game.mutable_forces();
  while (true) {
    const auto last = std::find_if(forces.rbegin(), forces.rend(), is_one_too_many);
    if (last == forces.rend()) {
      return;
    }

    const std::string& full = play.map().name(last->books().bound_for());
    play.journal.tell_only(last->side(), "note", fmt::format("{} find no room in {}, and stay", last->name(), full))
        .side(last->side())
        .actor(last->id());
    halt(*last);
  }
}

RegionId where_they_meet(Play& play, RegionId first, RegionId second) {
  const int difference = play.map().area(first).points() - play.map().area(second).points();
  if (difference != 0) {
    return difference < 0 ? first : second;
  }

  const int roll = play.dice.percent("for where the forces meet");
  const RegionId met = rules::passes(roll, 50) ? first : second;
  play.journal.tell("note", fmt::format("Forces on the same road meet in {}", play.map().name(met)))
      .roll(roll)
      .detail(fmt::format("{} on 50 or less; rolled {}", play.map().name(first), roll));
  return met;
}

// Enemies who would swap regions fight in one of the two, so those who started there stay.
void stop_those_who_meet(Play& play) {
  for (const RegionId first : play.map().all()) {
    for (const RegionId second : play.map().area(first).neighbours()) {
      const std::vector<PieceId> going = forces_marching(play.game, 0, first, second);
      const std::vector<PieceId> coming = forces_marching(play.game, 1, second, first);
      if (going.empty() || coming.empty()) {
        continue;
      }

      for (const PieceId id : where_they_meet(play, first, second) == first ? going : coming) {
        Force& stopped = play.force(id);
        play.journal
            .tell_only(stopped.side(), "note",
                       fmt::format("{} meet the enemy before they can leave {}", stopped.name(),
                                   play.map().name(stopped.region())))
            .side(stopped.side())
            .actor(id);
        halt(stopped);
      }
    }
  }
}

void march_together(Play& play) {
  const Game before = play.game;
  for (Force& force : *play.game.mutable_forces()) {
    force.set_region(destination_of(force));
    force.mutable_books()->clear_bound_for();
  }

  for (const Force& was : before.forces()) {
    const bool was_seen = is_seen_by_enemy({play.theatre, before}, was);
    if (is_marching(was)) {
      tell_of_move(play, was, was_seen, "march");
    } else if (!was_seen && is_seen_by_enemy(play.war(), was)) {
      const std::string text = fmt::format("{} are sighted in {}", was.name(), play.map().name(was.region()));
      play.journal.tell_all_but(was.side(), "sighting", text).side(was.side()).actor(was.id());
    }
  }
}

}  // namespace

wire::Mark march_mark(const War& war, const Force& force) {
  const RegionId to = force.books().bound_for();
  wire::Mark mark = rules::make_mark("march", {war.map().centre(force.region()), war.map().centre(to)});
  mark.set_piece(force.id());
  mark.set_area(to);
  return mark;
}

void carry_out_orders(Play& play) {
  for (Force& force : *play.game.mutable_forces()) {
    if (!force.disbanded()) {
      force.mutable_books()->set_intent(intent_of(play.numbers(), force));
    }
  }

  turn_back_the_crowded(play);
  stop_those_who_meet(play);
  turn_back_the_crowded(play);
  march_together(play);

  call_battles(play);
  carry_on(play);
}

void tell_of_move(Play& play, const Force& before, bool was_seen, std::string_view deed) {
  const Force& force = play.force(before.id());
  const bool is_seen = is_seen_by_enemy(play.war(), force);
  const std::string& from = play.map().name(before.region());
  const std::string& to = play.map().name(force.region());

  const std::uint32_t told_all = was_seen && is_seen ? rules::everyone : rules::those_in_the_secret(force.side());
  play.journal.tell_audiences(told_all, "move", fmt::format("{} {} from {} to {}", force.name(), deed, from, to))
      .side(force.side())
      .actor(force.id())
      .mark(rules::make_mark("route", {play.map().centre(before.region()), play.map().centre(force.region())}));

  if (was_seen != is_seen) {
    const std::string text = is_seen ? fmt::format("{} are sighted in {}", force.name(), to)
                                     : fmt::format("{} were last seen in {}", force.name(), from);
    play.journal.tell_all_but(force.side(), "sighting", text).side(force.side()).actor(force.id());
  }
}

}  // namespace sandtable::campaign
