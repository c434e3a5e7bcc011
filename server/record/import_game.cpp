#include "record/import_game.hpp"

#include <algorithm>

#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "record/battle_links.hpp"
#include "record/export_json.hpp"
#include "record/soundness.hpp"
#include "record/verify.hpp"
#include "scenarios/picture.hpp"

namespace sandtable::record {
namespace {

store::Seat reopened_seat(const stored::SeatRecord& seat) {
  const stored::SeatTerms& terms = seat.terms();
  return {.id = seat.id(),
          .side = seat.has_side() ? std::optional(seat.side()) : std::nullopt,
          .bot = terms.bot(),
          .commands = {terms.commands().begin(), terms.commands().end()},
          .leader = terms.leader(),
          .untouched = terms.bot().empty()};
}

store::GameSeed kept_seed(const stored::ExportedSeed& exported) {
  store::GameSeed seed{.from_entry = exported.from_entry(), .hash = exported.hash()};
  if (!exported.seed().empty()) {
    std::ranges::copy(exported.seed(), seed.seed.emplace().begin());
  }
  return seed;
}

std::shared_ptr<const store::Picture> take_picture(stored::Export& file) {
  const wire::Table& table = file.scenario().table();
  if (!table.has_backdrop() && file.picture().empty()) {
    return nullptr;
  }
  require(!file.picture().empty(), "The picture of the game's table is missing from the file.");

  const wire::StoredPicture examined = scenarios::examine_picture(file.picture());
  require(examined.picture() == table.backdrop().picture(), "The picture in the file is not that of the game's table.");
  return std::make_shared<const store::Picture>(
      store::Picture{examined.picture(), examined.media_type(), std::move(*file.mutable_picture())});
}

// Whoever carried the file could read every secret in it, which the players should know.
stored::Entry notice_of_import(const stored::Entry& last, std::uint32_t time) {
  stored::Entry notice;
  notice.set_number(last.number() + 1);
  notice.set_kind(stored::ENTRY_KIND_NOTICE);
  notice.set_time(time);

  notice.set_state(last.state());
  notice.set_state_version(last.state_version());
  notice.set_house_rules_revision(last.house_rules_revision());
  *notice.mutable_conduct() = last.conduct();
  *notice.mutable_standing() = last.standing();
  notice.mutable_standing()->set_played_at(time);

  notice.set_seen_by(rules::everyone);
  for (const rules::Audience audience : rules::every_audience) {
    notice.add_updates(update_number(last, audience) + 1);
  }

  state::Told& told = *notice.add_told();
  told.set_audiences(rules::everyone);
  told.mutable_event()->set_role("umpire");
  told.mutable_event()->set_text("The game is imported from a file");
  told.mutable_event()->set_detail("It goes on with a new seed. Whoever had the file could read both sides' secrets");
  return notice;
}

// A campaign's file does not hold its battles, so those that it waits for start again.
void call_battles_afresh(stored::Entry& notice, const Seed& seed) {
  const stored::Conduct exported = notice.conduct();
  notice.mutable_conduct()->clear_battles();

  for (const stored::BattleGame& battle : exported.battles()) {
    if (battle.awaited()) {
      stored::BattleGame& afresh = *notice.mutable_conduct()->add_battles();
      afresh.set_number(battle.number());
      afresh.set_game(battle_game_id(seed, notice.number(), battle.number()));
      afresh.set_awaited(true);
    }
  }
}

}  // namespace

ImportedGame read_import(std::string_view bytes, const FindSystem& find_system, std::uint32_t time) {
  ImportedGame game{.file = read_export(bytes)};
  stored::Export& file = game.file;
  verify(file);
  require_sound(file, find_system);

  game.picture = take_picture(file);
  game.record = {.id = file.game(), .info = std::make_shared<wire::ScenarioInfo>(file.info())};
  std::ranges::transform(file.seats(), std::back_inserter(game.record.seats), reopened_seat);
  std::ranges::transform(file.seeds(), std::back_inserter(game.seeds), kept_seed);

  if (!file.finished()) {
    require(file.entry_count() < limits::entries_in_game, "The game has too many entries to go on with.");
    game.seeds.push_back(store::GameSeed::of(fresh_seed(), file.entry_count() + 1));

    stored::Entry notice = notice_of_import(game.last_entry(), time);
    call_battles_afresh(notice, game.seeds.back().seed.value());
    *file.add_entries() = std::move(notice);
  }
  return game;
}

store::GameKey store_import(store::Transaction& transaction, const ImportedGame& game) {
  const stored::Export& file = game.file;
  const store::GameKey key = transaction.add_game(game.record, file.scenario());

  stored::Roster roster;
  *roster.mutable_seats() = file.seats();
  transaction.add_roster(key, roster);

  for (const store::GameSeed& seed : game.seeds) {
    transaction.add_seed(key, seed);
  }
  for (const stored::RulesRevision& revision : file.house_rules()) {
    transaction.add_house_rules(key, revision.revision(), {revision.settings().begin(), revision.settings().end()});
  }
  for (const stored::Entry& entry : file.entries()) {
    transaction.append_entry(key, entry);
  }
  for (const wire::ChatLine& line : file.chat()) {
    transaction.append_chat(key, "", "imported", std::to_string(line.number()), line);
  }

  // It may be a bot's go, or be played to a clock.
  if (!file.finished()) {
    store::GameAgenda agenda{.wake_at = 0};
    for (const stored::BattleGame& battle : game.last_entry().conduct().battles()) {
      agenda.items.mutable_dispatches()->add_battles_to_visit(battle.game());
    }
    transaction.save_agenda(key, agenda);
  }
  return key;
}

}  // namespace sandtable::record
