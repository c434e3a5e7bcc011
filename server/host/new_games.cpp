#include "host/new_games.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "common/limits.hpp"
#include "host/club_link.hpp"
#include "host/committing.hpp"
#include "host/duties.hpp"
#include "host/entries.hpp"
#include "host/hand_overs.hpp"
#include "host/links.hpp"
#include "host/pace.hpp"
#include "host/pictures.hpp"
#include "host/requests.hpp"
#include "host/scenario_choice.hpp"
#include "host/seating.hpp"
#include "host/secrets.hpp"
#include "scenarios/library.hpp"

namespace sandtable::host {
namespace {

// A request that has an id always asks for the same game.
std::string id_for_game(const Visitor& creator, const wire::CreateGame& create) {
  return create.id().empty() ? fresh_id()
                             : derived_id(fmt::format("game\n{}\n{}", creator.member_id(), checked_id(create.id())));
}

NewGame start_new_game(const FindSystem& find_system, ChosenScenario chosen, const wire::CreateGame& create,
                       const std::optional<store::Member>& creator, std::uint32_t now) {
  // Players are told when the author of a game's secrets holds a seat, so he must be someone.
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, !chosen.has_secrets || chosen.owner.has_value(),
             "Only a member can start a game of a scenario that has secrets. Give your name first, or use your "
             "personal link.");

  state::Scenario& scenario = chosen.scenario;
  scenario.set_umpired(std::ranges::any_of(create.seats(), &wire::SeatPlan::umpire));
  const std::vector<wire::Setting> settings(create.settings().begin(), create.settings().end());
  const rules::HouseValues values = scenarios::house_values(scenario, create.preset(), settings);

  NewGame made = unseated_game(find_system, scenario, values);
  store::GameRecord& record = made.game.record;
  record.creator = creator ? creator->id : "";

  const auto info = std::make_shared<wire::ScenarioInfo>(*record.info);
  info->set_has_secrets(chosen.has_secrets);
  if (chosen.owner) {
    *info->mutable_owner() = *chosen.owner;
  }
  record.info = info;

  seat_new_game(record, create, creator);
  *made.game.now.entry.mutable_conduct()->mutable_pace() = checked_pace(create.pace());
  begin_play(made.game, now);

  for (const store::Seat& seat : record.seats) {
    if (seat.is_open()) {
      made.invitations.push_back(fresh_invitation(seat.id));
    }
  }
  return made;
}

void answer_creator(const Call& call, const Game& game, const Room* room, const std::vector<wire::Invitation>& issued) {
  wire::Invitations reply;
  *reply.mutable_game() = summarise(game.record, game.standing(), room);
  show_pace(*reply.mutable_game(), game.conduct(), game.agenda.items);
  reply.mutable_invitations()->Add(issued.begin(), issued.end());
  call.answer(&wire::Reply::mutable_invitations, std::move(reply));
}

// Only the hashes of the first invitations were kept. A seat that anyone has sat in is no longer the creator's to give.
void answer_resend(Club& club, const Call& call, store::GameRecord game) {
  const std::shared_ptr<Room> opened = club.rooms.open(std::move(game));
  opened->take_turn(call, [call](Room& room) {
    std::vector<wire::Invitation> issued;
    for (const store::Seat& seat : room.game().record.seats) {
      if (seat.is_open() && seat.untouched) {
        issued.push_back(fresh_invitation(seat.id));
      }
    }

    const auto reissue = [issued, key = room.game().record.key](store::Transaction& transaction) {
      for (const wire::Invitation& invitation : issued) {
        store_invitation(transaction, key, invitation);
      }
    };
    room.commit(call, reissue,
                [call, issued](Room& committed) { answer_creator(call, committed.game(), &committed, issued); });
  });
}

void open_new_game(Club& club, const Call& call, const std::shared_ptr<const NewGame>& made) {
  const auto is_a_players = [](const store::Seat& seat) { return !seat.is_umpires() && seat.bot.empty(); };
  if (std::ranges::none_of(made->game.record.seats, is_a_players)) {
    call.take_ration(Rationed::game_of_bots);
  }
  call.take_ration(Rationed::game);

  // The first sending, on a line that has since dropped, may have been stored meanwhile.
  const auto is_new = std::make_shared<bool>();
  const auto store_once = [made, is_new](store::Transaction& transaction) {
    *is_new = !transaction.has_game(made->game.record.id);
    if (*is_new) {
      store_new_game(transaction, *made);
    }
  };

  club.store.write(store_once, call.once_committed([&club, call, made, is_new] {
    const std::string& id = made->game.record.id;
    if (!*is_new) {
      answer_resend(club, call, club.store.read().game(id).value());
      return;
    }

    spdlog::info("Game {} was created: {}", id, made->scenario.name());
    answer_creator(call, made->game, nullptr, made->invitations);
    launch_game(club, *made);
  }));
}

}  // namespace

NewGame unseated_game(const FindSystem& find_system, const state::Scenario& scenario,
                      const rules::HouseValues& values) {
  const rules::System& system = find_system(scenario.system());
  const std::shared_ptr<const rules::Rules> rules = system.prepare(scenario, values);
  const Seed seed = fresh_seed();
  NewGame made{{{}, seed, system, rules, first_entry(system, *rules, scenario, seed)}, scenario, values.settings()};
  made.game.record.info =
      std::make_shared<wire::ScenarioInfo>(describe_with_commands(scenario, rules->commands(made.game.now.state)));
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
  Visitor& visitor = call.visitor();
  require_club_link(club, visitor, create.club_secret(), "Starting a game");
  require(create.settings_size() <= limits::settings_in_request, "A game can be given {} house rules at most.",
          limits::settings_in_request);

  const std::string id = id_for_game(visitor, create);
  if (std::optional<store::GameRecord> sent_before = club.store.read().game(id)) {
    answer_resend(club, call, std::move(*sent_before));
    return;
  }

  auto start = [id, create, creator = visitor.member, find_system = club.find_system, now = club.now()](
                   store::Reader& reader, ChosenScenario chosen) {
    require_picture_stored(reader, chosen.scenario.table());
    auto made = std::make_shared<NewGame>(start_new_game(find_system, std::move(chosen), create, creator, now));
    made->game.record.id = id;
    return made;
  };
  with_scenario(club, call, wish_in(club, visitor, create), std::move(start),
                [&club, call](const std::shared_ptr<const NewGame>& made) { open_new_game(club, call, made); });
}

}  // namespace sandtable::host
