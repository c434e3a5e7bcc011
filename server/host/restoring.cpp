#include "host/restoring.hpp"

#include <spdlog/spdlog.h>

#include "host/deadlines.hpp"
#include "host/entries.hpp"
#include "host/room.hpp"
#include "host/secrets.hpp"
#include "host/small_loop.hpp"

namespace sandtable::host {
namespace {

// Clients keep the first hash that they saw of each seed, so those begun since the backup must keep their places.
std::vector<store::GameSeed> seeds_lost(const std::vector<store::GameSeed>& backed_up,
                                        const std::vector<store::GameSeed>& until_now) {
  const auto [ours, theirs] =
      std::ranges::mismatch(backed_up, until_now, {}, &store::GameSeed::hash, &store::GameSeed::hash);
  return {ours == backed_up.end() ? theirs : until_now.end(), until_now.end()};
}

// What was under way is dropped, and nobody is late for the time that has passed since the backup.
void begin_again(Change& change) {
  change.note(stored::ENTRY_KIND_NOTICE);
  change.entry.clear_undoable();
  change.intervene();

  change.agenda.clear_awaited();
  change.agenda.clear_proposal();
  change.agenda.clear_timer();
  if (change.agenda.has_deadlines()) {
    change.agenda.mutable_deadlines()->clear_moves();
    change.agenda.mutable_deadlines()->clear_chased();
  }
}

class Reseeding {
 public:
  Reseeding(const store::Restoring& restoring, const FindSystem& find_system)
      : restoring_(restoring), store_(restoring.workshop(), loop_.post()), rooms_(store_, find_system) {}

  Restored of_every_game() {
    const store::Census census = store_.read().census();
    Restored restored{.members = census.members, .games = census.games};

    for (const std::string& game : store_.read().all_games()) {
      store::Writer::Change change;
      try {
        change = draw_up(game);
      } catch (const std::exception& error) {
        spdlog::warn("Game {} cannot be read: {}", game, error.what());
        restored.unreadable_games.push_back(game);
      }

      if (change) {
        commit(std::move(change));
        ++restored.games_in_play;
      }
    }
    return restored;
  }

 private:
  struct Step {
    stored::Entry entry;
    store::GameSeed seed;
  };

  // Null for a game that is over. Each seed needs an entry to start from.
  store::Writer::Change draw_up(const std::string& id) {
    store::GameRecord record = store_.read().game(id).value();
    const store::GameKey key = record.key;
    if (store_.read().last_entry(key).standing().finished()) {
      return {};
    }

    std::vector<store::GameSeed> seeds = seeds_lost(store_.read().seeds(key), restoring_.seeds_until_now(id));
    seeds.push_back(store::GameSeed::of(fresh_seed()));

    const std::shared_ptr<Room> room = rooms_.open(std::move(record));
    std::vector<Step> steps;
    steps.reserve(seeds.size());
    for (const store::GameSeed& seed : seeds) {
      steps.push_back(step_to(room->game(), seed, &seed == &seeds.back()));
    }

    return [key, steps, agenda = room->game().agenda](store::Transaction& transaction) {
      for (const Step& step : steps) {
        transaction.append_entry(key, step.entry);
        transaction.add_seed(key, step.seed);
      }
      transaction.save_agenda(key, agenda);
    };
  }

  Step step_to(Game& game, store::GameSeed seed, bool is_last) {
    Change change(game, {}, seconds_since_1970());
    begin_again(change);
    change.seed = seed.seed;
    change.holidays = read_holidays(store_.read(), change);
    if (is_last) {
      change.tell(rules::everyone, "umpire", "The game is restored from a backup")
          .set_detail("Whatever was played after this point is lost. It goes on with new dice");
    }

    Game after = game_after(change);
    seed.from_entry = after.now.entry.number();
    Step step{after.now.entry, std::move(seed)};
    game.play_on_from(std::move(after));
    return step;
  }

  void commit(store::Writer::Change change) {
    std::optional<store::Outcome> outcome;
    store_.write(std::move(change), [&outcome](store::Outcome given) { outcome = given; });
    loop_.run_until([&outcome] { return outcome.has_value(); });
    require(outcome == store::Outcome::committed,
            "The restored games could not be saved, and nothing has been changed. The disk may be full.");
  }

  const store::Restoring& restoring_;
  SmallLoop loop_;
  store::Store store_;
  Rooms rooms_;
};

}  // namespace

Restored restore(const std::filesystem::path& folder, store::BackupFile backup, const FindSystem& find_system) {
  store::Restoring restoring(folder, std::move(backup));
  Restored restored = Reseeding(restoring, find_system).of_every_game();
  restored.replaced_database = restoring.finish();

  const bool has_link = !kept_club_secret(folder).empty();
  if (is_well_formed_secret(restoring.club_secret()) && !(has_link && restoring.replaces_a_club())) {
    save_club_secret(folder, restoring.club_secret());
    restored.club_link = Restored::ClubLink::from_backup;
  } else if (has_link) {
    restored.club_link = Restored::ClubLink::kept;
  }
  return restored;
}

}  // namespace sandtable::host
