#include <spdlog/spdlog.h>

#include <algorithm>

#include "common/limits.hpp"
#include "host/entries.hpp"
#include "host/links.hpp"
#include "host/requests.hpp"
#include "host/secrets.hpp"
#include "scenarios/library.hpp"

namespace sandtable::host {
namespace {

// All that is stored when a game is created.
struct NewGame {
  store::GameRecord record;
  Seed seed;
  state::Scenario scenario;
  std::vector<wire::Setting> house_rules;
  stored::Entry entry;
  std::vector<wire::Invitation> invitations;
};

std::vector<store::Seat> seats_for(const Call& call, const wire::CreateGame& create) {
  std::vector<store::Seat> seats;
  seats.reserve(rules::both_sides.size());
  for (const rules::Side side : rules::both_sides) {
    seats.push_back({.id = side, .side = side});
  }

  for (const rules::Side side : create.own_sides()) {
    require(side < seats.size(), "There is no side {}.", side);
    seats[side].holder = call.member();
  }
  return seats;
}

NewGame start_new_game(Club& club, const Call& call, const wire::CreateGame& create) {
  require(create.settings_size() <= limits::settings_in_request, "A game can be given {} house rules at most.",
          limits::settings_in_request);

  NewGame game;
  game.scenario =
      refusing_as(wire::REFUSAL_CODE_NOT_ALLOWED, [&] { return scenarios::find_shipped(create.scenario()); });
  game.record = {.id = fresh_id(),
                 .creator = call.visitor().member_id(),
                 .info = scenarios::describe(game.scenario),
                 .seats = seats_for(call, create)};

  const std::vector<wire::Setting> settings(create.settings().begin(), create.settings().end());
  const rules::HouseValues values = scenarios::house_values(game.scenario, create.preset(), settings);
  game.house_rules = values.settings();

  const rules::System& system = club.find_system(game.scenario.system());
  game.seed = fresh_seed();
  game.entry = first_entry(system, *system.prepare(game.scenario, values), game.scenario, game.seed).entry;

  for (const store::Seat& seat : game.record.seats) {
    if (!seat.holder) {
      game.invitations.push_back(fresh_invitation(seat.id));
    }
  }
  return game;
}

void store_new_game(store::Transaction& transaction, const NewGame& game) {
  const store::GameKey key = transaction.add_game(game.record, game.seed, game.scenario);
  transaction.add_house_rules(key, game.entry.house_rules_revision(), game.house_rules);
  transaction.append_entry(key, game.entry);
  for (const wire::Invitation& invitation : game.invitations) {
    store_invitation(transaction, key, invitation);
  }
}

void announce_new_game(Club& club, const Call& call, const NewGame& game) {
  spdlog::info("Game {} was created: {}", game.record.id, game.scenario.name());

  wire::Invitations reply;
  *reply.mutable_game() = summarise(game.record, game.entry.standing(), nullptr);
  reply.mutable_invitations()->Add(game.invitations.begin(), game.invitations.end());
  call.answer(&wire::Reply::mutable_invitations, std::move(reply));

  // Read back, since only the store knows the new game's key.
  club.lobby.game_changed(club.store.read().game(game.record.id).value());
}

}  // namespace

void serve(Club& club, const Call& call, const wire::CreateGame& create) {
  require_or(wire::REFUSAL_CODE_BAD_LINK, is_club_link(club, create.club_secret()),
             "Starting a game needs the club link, and this is not it. Ask whoever runs the club for the link.");

  const auto game = std::make_shared<const NewGame>(start_new_game(club, call, create));
  club.store.write([game](store::Transaction& transaction) { store_new_game(transaction, *game); },
                   call.once_committed([&club, call, game] { announce_new_game(club, call, *game); }));
}

}  // namespace sandtable::host
