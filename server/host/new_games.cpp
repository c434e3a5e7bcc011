#include "host/new_games.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "common/limits.hpp"
#include "host/duties.hpp"
#include "host/entries.hpp"
#include "host/hand_overs.hpp"
#include "host/links.hpp"
#include "host/pace.hpp"
#include "host/requests.hpp"
#include "host/seating.hpp"
#include "host/secrets.hpp"
#include "scenarios/library.hpp"

namespace sandtable::host {
namespace {

NewGame start_new_game(Club& club, const Call& call, const wire::CreateGame& create) {
  require(create.settings_size() <= limits::settings_in_request, "A game can be given {} house rules at most.",
          limits::settings_in_request);

  state::Scenario scenario =
      refusing_as(wire::REFUSAL_CODE_NOT_ALLOWED, [&] { return scenarios::find_shipped(create.scenario()); });
  scenario.set_umpired(std::ranges::any_of(create.seats(), &wire::SeatPlan::umpire));
  const std::vector<wire::Setting> settings(create.settings().begin(), create.settings().end());
  const rules::HouseValues values = scenarios::house_values(scenario, create.preset(), settings);

  NewGame made = unseated_game(club, scenario, values);
  store::GameRecord& record = made.game.record;
  record.id = fresh_id();
  record.creator = call.visitor().member_id();
  seat_new_game(record, create, call.visitor().member);
  *made.game.now.entry.mutable_conduct()->mutable_pace() = checked_pace(create.pace());
  begin_play(made.game);

  for (const store::Seat& seat : record.seats) {
    if (seat.is_open()) {
      made.invitations.push_back(fresh_invitation(seat.id));
    }
  }
  return made;
}

void announce_new_game(Club& club, const Call& call, const NewGame& made) {
  const Game& game = made.game;
  spdlog::info("Game {} was created: {}", game.record.id, made.scenario.name());

  wire::Invitations reply;
  *reply.mutable_game() = summarise(game.record, game.standing(), nullptr);
  show_pace(*reply.mutable_game(), game.conduct(), game.agenda.items);
  reply.mutable_invitations()->Add(made.invitations.begin(), made.invitations.end());
  call.answer(&wire::Reply::mutable_invitations, std::move(reply));
  launch_game(club, made);
}

}  // namespace

NewGame unseated_game(Club& club, const state::Scenario& scenario, const rules::HouseValues& values) {
  const rules::System& system = club.find_system(scenario.system());
  const std::shared_ptr<const rules::Rules> rules = system.prepare(scenario, values);
  const Seed seed = fresh_seed();
  NewGame made{{{}, seed, system, rules, first_entry(system, *rules, scenario, seed)}, scenario, values.settings()};
  made.game.record.info = describe_with_commands(scenario, rules->commands(made.game.now.state));
  return made;
}

void store_new_game(store::Transaction& transaction, const NewGame& made) {
  const Game& game = made.game;
  const store::GameKey key = transaction.add_game(game.record, made.scenario);
  transaction.add_seed(key, store::GameSeed::of(game.seed));
  transaction.add_house_rules(key, game.now.entry.house_rules_revision(), made.house_rules);
  transaction.append_entry(key, game.now.entry);
  transaction.save_agenda(key, game.agenda);
  transaction.change_outbox(key, made.outbox);
  for (const wire::Invitation& invitation : made.invitations) {
    store_invitation(transaction, key, invitation);
  }
}

void launch_game(Club& club, const NewGame& made) {
  const Game& game = made.game;

  // Read back, since only the store knows the new game's key.
  club.lobby.game_changed(club.store.read().game(game.record.id).value());
  post_notices(club, made.outbox);
  if (game.agenda.wake_at) {
    wake_game(club, game.record.id);
  }
}

void serve(Club& club, const Call& call, const wire::CreateGame& create) {
  require_or(wire::REFUSAL_CODE_BAD_LINK, is_club_link(club, create.club_secret()),
             "Starting a game needs the club link, and this is not it. Ask whoever runs the club for the link.");

  const auto game = std::make_shared<const NewGame>(start_new_game(club, call, create));
  club.store.write([game](store::Transaction& transaction) { store_new_game(transaction, *game); },
                   call.once_committed([&club, call, game] { announce_new_game(club, call, *game); }));
}

}  // namespace sandtable::host
