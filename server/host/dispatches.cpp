#include "host/dispatches.hpp"

#include <spdlog/spdlog.h>

#include "common/limits.hpp"
#include "host/battle_list.hpp"
#include "host/battle_seats.hpp"
#include "host/battles.hpp"
#include "host/committing.hpp"
#include "record/archive.hpp"
#include "record/battle_links.hpp"

namespace sandtable::host {
namespace {

// One dispatch on its way. It keeps its sender in memory.
struct Courier {
  Club& club;
  std::shared_ptr<Room> sender;
  Call call;

  // The last step, in the sender's turn. `strike_off` takes the dispatch from its agenda.
  void come_home(const DrawUp& strike_off) const {
    sender->take_turn(call, [&host = club, own = call, strike_off](Room& room) {
      Change change(room.game(), {}, host.now());
      strike_off(change);
      commit_change(host, room, own, std::move(change), [](Room& home) { home.bots().dispatching = false; });
    });
  }
};

void end_visit(Change& change) {
  change.agenda.mutable_dispatches()->mutable_battles_to_visit()->DeleteSubrange(0, 1);
}

// Visits are made in order and before any other duty, so one that cannot succeed must not stay on the agenda.
void attempt_visit(const Courier& courier, const std::string& game, const std::function<void()>& step) {
  try {
    step();
  } catch (const CodedRefusal&) {
    throw;
  } catch (const std::exception& error) {
    spdlog::error("Campaign {} goes on without its battle {}: {}", courier.sender->game().record.id, game,
                  error.what());
    courier.club.revisits.set(game, courier.club.now() + limits::unreadable_retry_seconds);
    courier.come_home(end_visit);
  }
}

void mark_opened(Change& change, const std::string& game) {
  std::ranges::find(*change.conduct().mutable_battles(), game, &stored::BattleGame::game)->set_opened(true);
}

// Players are shown the way to a battle only once it is there.
void announce_battle(Change& change, const std::string& game, const std::string& title) {
  const stored::BattleGame* battle = awaited_battle(change.game.conduct(), game);
  if (battle != nullptr && !battle->opened() && !change.game.awaits_dice()) {
    change.note(stored::ENTRY_KIND_NOTICE);
    change.tell(rules::everyone, "note", title + " begins");
    mark_opened(change, game);
  }
}

// The entry that counts the losses also stops the game being awaited, so they cannot count again.
void count_outcome(Change& change, const std::string& game, const rules::Outcome& outcome) {
  const Game& campaign = change.game;
  if (awaited_battle(campaign.conduct(), game) == nullptr || is_held_up(campaign)) {
    return;
  }

  const auto& war = dynamic_cast<const rules::CampaignRules&>(*campaign.rules);
  change.take(stored::ENTRY_KIND_CAMPAIGN, rules::report_outcome(war, campaign.now.state, outcome, change.dice()));
  mark_opened(change, game);
}

// It takes a new id, since clients remember the seed that went with the old one.
void call_battle_again(Change& change, const std::string& game) {
  const Game& campaign = change.game;
  if (awaited_battle(campaign.conduct(), game) == nullptr || is_held_up(campaign)) {
    return;
  }

  change.note(stored::ENTRY_KIND_NOTICE);
  change.tell(rules::everyone, "note", "A battle must be fought again")
      .set_detail("Its game was damaged, and whoever runs the club has deleted it");

  stored::BattleGame& battle = *std::ranges::find(*change.conduct().mutable_battles(), game, &stored::BattleGame::game);
  battle.set_game(record::battle_game_id(campaign.seed, campaign.now.entry.number() + 1, battle.number()));
  battle.clear_opened();
  plan_visit(change.agenda, battle.game());
}

void leave_running_battle(const Courier& courier, const store::GameRecord& battle) {
  courier.come_home([game = battle.id, title = battle.info->title()](Change& change) {
    end_visit(change);
    announce_battle(change, game, title);
  });
}

void open_battle(const Courier& courier, const rules::BattleCall& called, const std::string& game) {
  const auto made = std::make_shared<const NewGame>(start_battle(courier.club, courier.sender->game(), called, game));
  courier.club.store.write([made](store::Transaction& transaction) { store_new_game(transaction, *made); },
                           courier.call.once_committed([courier, made] {
                             launch_game(courier.club, *made);
                             leave_running_battle(courier, made->game.record);
                           }));
}

// Every entry is read, so it is done off the loop.
void fetch_outcome(const Courier& courier, const Game& battle) {
  const auto read = [find_system = courier.club.find_system, game = battle.record.id, ruled_by = battle.rules,
                     number = battle.record.origin.value().number(), end = battle.now.state](store::Reader& reader) {
    return rules::outcome_of(number, *ruled_by, end, record::Archive(reader, find_system, game).standing_blows());
  };

  courier.club.record_desk.replays.run(read, [courier, game = battle.record.id](std::future<rules::Outcome> fetched) {
    courier.call.attempt([&] {
      attempt_visit(courier, game, [&] {
        courier.come_home([game, outcome = fetched.get()](Change& change) {
          end_visit(change);
          count_outcome(change, game, outcome);
        });
      });
    });
  });
}

// In the battle's turn. The campaign may have moved on since it sent the courier, so it is read afresh.
void look_in_on_battle(const Courier& courier, Room& room) {
  const Game& campaign = courier.sender->game();
  const Game& battle = room.game();
  const bool is_awaited = awaited_battle(campaign.conduct(), battle.record.id) != nullptr;
  if (battle.standing().finished()) {
    return is_awaited ? fetch_outcome(courier, battle) : courier.come_home(end_visit);
  }

  Change change(battle, {}, courier.club.now());
  if (!is_awaited) {
    call_off_battle(change, campaign);
  } else if (!reseat_battle(change, campaign)) {
    return leave_running_battle(courier, battle.record);
  }
  commit_change(courier.club, room, courier.call, std::move(change),
                [courier](Room& changed) { leave_running_battle(courier, changed.game().record); });
}

void visit_battle(const Courier& courier, const std::string& game) {
  const Game& campaign = courier.sender->game();
  std::optional<store::GameRecord> found = courier.club.store.read().game(game);

  // An imported campaign could name anyone's game.
  if (found && found->origin && found->origin->campaign() == campaign.record.id) {
    courier.club.rooms.open(std::move(*found))->take_turn(courier.call, [courier, game](Room& room) {
      attempt_visit(courier, game, [&] { look_in_on_battle(courier, room); });
    });
    return;
  }

  if (!found && courier.club.store.read().was_deleted(game)) {
    return courier.come_home([game](Change& change) {
      end_visit(change);
      call_battle_again(change, game);
    });
  }

  const stored::BattleGame* battle = found ? nullptr : awaited_battle(campaign.conduct(), game);
  const auto called = battle != nullptr ? battle_call(campaign, battle->number()) : std::nullopt;
  return called ? open_battle(courier, *called, game) : courier.come_home(end_visit);
}

void report_end_of_battle(const Courier& courier) {
  const store::GameRecord& battle = courier.sender->game().record;
  const DrawUp strike_off = [](Change& change) { change.agenda.mutable_dispatches()->set_end_reported(true); };

  std::optional<store::GameRecord> campaign = courier.club.store.read().game(battle.origin.value().campaign());
  if (!campaign) {
    return courier.come_home(strike_off);
  }

  courier.club.rooms.open(std::move(*campaign))->take_turn(courier.call, [courier, strike_off](Room& room) {
    Change change(room.game(), {}, courier.club.now());
    plan_visit(change.agenda, courier.sender->game().record.id);
    commit_change(courier.club, room, courier.call, std::move(change),
                  [courier, strike_off](Room& /*told*/) { courier.come_home(strike_off); });
  });
}

}  // namespace

bool has_dispatch(const Game& game) {
  const stored::Dispatches& dispatches = game.agenda.items.dispatches();
  return game.record.origin ? game.standing().finished() && !dispatches.end_reported()
                            : !dispatches.battles_to_visit().empty();
}

void send_dispatch(Club& club, Room& room, const Call& duty) {
  // Whoever can refuse it holds a courier or is in the room's turn, so the room is still there.
  const Call call = Call::unasked([&room, duty](const std::string& reason) {
    room.bots().dispatching = false;
    duty.refuse(wire::REFUSAL_CODE_TRY_LATER, reason);
  });

  room.bots().dispatching = true;
  const Courier courier{club, room.shared_from_this(), call};
  call.attempt([&] {
    if (room.game().record.origin) {
      report_end_of_battle(courier);
    } else {
      const std::string battle = room.game().agenda.items.dispatches().battles_to_visit(0);
      attempt_visit(courier, battle, [&] { visit_battle(courier, battle); });
    }
  });
}

void ask_for_visit(Club& club, const std::string& campaign, const std::string& battle,
                   const std::function<void(bool stored)>& done) {
  const Call call = Call::unasked([done](const std::string& /*reason*/) { done(false); });

  call.attempt([&] {
    std::optional<store::GameRecord> found = club.store.read().game(campaign);
    require(found.has_value(), "The campaign has been deleted.");

    club.rooms.open(std::move(*found))->take_turn(call, [&club, call, battle, done](Room& room) {
      require(!room.bots().condemned, "The campaign is being deleted.");

      Change change(room.game(), {}, club.now());
      plan_visit(change.agenda, battle);
      commit_change(club, room, call, std::move(change), [call, done](Room& /*asked*/) {
        call.done();
        done(true);
      });
    });
  });
}

void revisit_battle(Club& club, const std::string& battle) {
  const auto try_again_unless = [&club, battle](bool stored) {
    if (!stored) {
      club.revisits.set(battle, club.now() + limits::unreadable_retry_seconds);
    }
  };

  try {
    if (const std::optional<std::string> campaign = club.store.read().campaign_of(battle)) {
      ask_for_visit(club, *campaign, battle, try_again_unless);
    }
  } catch (const std::exception& error) {
    spdlog::error("Battle {} cannot be visited: {}", battle, error.what());
    try_again_unless(false);
  }
}

}  // namespace sandtable::host
