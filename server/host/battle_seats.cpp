#include "host/battle_seats.hpp"

#include <fmt/format.h>

#include "host/bot_orders.hpp"
#include "host/seating.hpp"

namespace sandtable::host {
namespace {

// A side's seats or, with no side, the umpire's.
using Bench = std::optional<rules::Side>;

constexpr std::array<Bench, 3> every_bench{0U, 1U, std::nullopt};

Bench bench_in_campaign(const Game& battle, Bench bench) {
  return bench && battle.record.origin.value().reversed() ? Bench(rules::enemy_of(*bench)) : bench;
}

bool is_left_to_bots(const Game& battle, Bench bench) {
  return bench && battle.record.origin.value().by_bots();
}

// It changes whenever the bench must be seated afresh.
std::string source_of_bench(const Game& battle, const Game& campaign, Bench bench) {
  std::string source;
  for (const store::Seat& seat : campaign.record.seats) {
    if (seat.side == bench_in_campaign(battle, bench) && !is_left_to_bots(battle, bench)) {
      source += fmt::format("{} {} {} {};", seat.id, seat.holder ? seat.holder->id : seat.bot, seat.leader,
                            fmt::join(seat.commands, ","));
    }
  }
  return source;
}

// The campaign's seat that has the command's force. What the umpire has added is the leader's.
const store::Seat& commander_in_campaign(const Game& battle, const Game& campaign, const wire::Command& command) {
  const auto& forces = battle.record.origin.value().forces();
  const int index = command.pieces().empty() ? forces.size() : static_cast<int>(command.pieces(0)) - 1;

  for (const wire::Command& force : campaign.rules->commands(campaign.now.state)) {
    if (index < forces.size() && is_among(force.pieces(), forces.at(index))) {
      return seat_with_command(campaign.record, force);
    }
  }
  return leader_of(campaign.record, bench_in_campaign(battle, command.side()).value());
}

// They have no ids yet, and the leader's comes first. A seat that is open in the campaign is open here too.
std::vector<store::Seat> seats_for_bench(const Game& battle, const Game& campaign, Bench bench) {
  std::vector<wire::Command> dealt = battle.rules->commands(battle.now.state);
  std::erase_if(dealt, [&](const wire::Command& command) { return bench != command.side(); });

  if (is_left_to_bots(battle, bench)) {
    store::Seat seat{.side = bench, .bot = stand_in_bot};
    std::ranges::transform(dealt, std::back_inserter(seat.commands), &wire::Command::id);
    return {seat};
  }

  std::vector<store::Seat> seats;
  for (const store::Seat& source : campaign.record.seats) {
    store::Seat seat{.side = bench, .holder = source.holder, .bot = source.bot};
    for (const wire::Command& command : dealt) {
      if (commander_in_campaign(battle, campaign, command).id == source.id) {
        seat.commands.push_back(command.id());
      }
    }

    if (bench ? !seat.commands.empty() : source.is_umpires()) {
      seats.insert(source.leader ? seats.begin() : seats.end(), std::move(seat));
    }
  }
  return seats;
}

// As in any game, a side's first seat has the side's number, and leads it.
void fill_bench(store::GameRecord& game, Bench bench, std::vector<store::Seat> seats) {
  std::erase_if(game.seats, [&](const store::Seat& seat) { return seat.side == bench; });

  for (store::Seat& seat : seats) {
    seat.leader = bench && &seat == &seats.front();
    seat.id = seat.leader ? bench.value() : static_cast<std::uint32_t>(rules::both_sides.size());
    while (std::ranges::count(game.seats, seat.id, &store::Seat::id) > 0) {
      ++seat.id;
    }
    game.seats.push_back(std::move(seat));
  }

  std::ranges::sort(game.seats, {}, &store::Seat::id);
  admit_holders(game);
}

void tell_of_reseating(Change& change) {
  const store::GameRecord& game = change.record();
  if (has_umpire(change.game.record) && !has_umpire(game)) {
    change.agenda.clear_awaited();
    lift_umpires_measures(change.conduct());
  }

  // No entry can come between the rolls of an order, but a seat's secrets must not wait for them.
  if (!change.agenda.awaited().used_seed()) {
    tell_of_seats(change, "The seats change with the campaign's")
        .set_detail(fmt::format("{}: {}; {}: {}", side_name(game, 0), players_of(game, seats_of_side(game, 0)),
                                side_name(game, 1), players_of(game, seats_of_side(game, 1))));
  }
}

}  // namespace

void seat_battle(Game& battle, const Game& campaign) {
  for (const Bench bench : every_bench) {
    fill_bench(battle.record, bench, seats_for_bench(battle, campaign, bench));
    battle.agenda.items.mutable_dispatches()->add_seated_from(source_of_bench(battle, campaign, bench));
  }
}

bool reseat_battle(Change& change, const Game& campaign) {
  const Game& battle = change.game;
  int index = 0;

  for (const Bench bench : every_bench) {
    const std::string source = source_of_bench(battle, campaign, bench);
    if (std::exchange(change.agenda.mutable_dispatches()->mutable_seated_from()->at(index++), source) == source) {
      continue;
    }

    for (const store::Seat& seat : battle.record.seats) {
      if (seat.side == bench) {
        change.withdrawn.push_back(seat.id);
      }
    }
    fill_bench(change.record(), bench, seats_for_bench(battle, campaign, bench));
  }

  if (change.reseated && change.reseated->seats != battle.record.seats) {
    note_everyones_eyes(change);
    tell_of_reseating(change);
  }
  return change.reseated.has_value();
}

}  // namespace sandtable::host
