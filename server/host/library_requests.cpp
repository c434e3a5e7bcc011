#include "host/library_requests.hpp"

#include <spdlog/spdlog.h>

#include "common/text.hpp"
#include "host/club_link.hpp"
#include "host/entries.hpp"
#include "host/pictures.hpp"
#include "host/scenario_choice.hpp"
#include "scenarios/drafts.hpp"
#include "scenarios/library.hpp"

namespace sandtable::host {
namespace {

// It is typed on command lines and written to the log.
void require_scenario_id(const std::string& id) {
  const auto is_plain = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '-' || byte == '_'; };
  require(id.size() >= limits::least_id_characters && id.size() <= limits::id_characters &&
              std::ranges::all_of(id, is_plain),
          R"(A scenario's id needs {} to {} letters, digits, "-" or "_".)", limits::least_id_characters,
          limits::id_characters);
}

void require_not_shipped(const std::string& id) {
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, !is_shipped(id),
             "That scenario comes with Sandtable, and cannot be changed. Save a copy of it instead.");
}

// The commands are known only once a game of it has begun.
wire::ScenarioInfo listing_info(const rules::System& system, const state::Scenario& scenario) {
  const auto prepared = system.prepare(scenario, scenarios::house_values(scenario));
  const Position start = first_entry(system, *prepared, scenario, Seed{});

  return describe_with_commands(scenario, prepared->commands(start.state));
}

void require_shelved(store::Shelving shelving) {
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, shelving != store::Shelving::not_his,
             "Only its owner can change or delete that scenario. You can save a copy of your own.");
  require_or(wire::REFUSAL_CODE_STALE, shelving != store::Shelving::revised_since,
             "The scenario has been saved from another window since you opened it. Save yours as a copy, or open "
             "that one.");
  require_or(wire::REFUSAL_CODE_STALE, shelving != store::Shelving::deleted_since,
             "The scenario has been deleted since you opened it. Save yours as a copy.");
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, shelving != store::Shelving::library_full,
             fmt::format("The library is full: it holds {} scenarios. Delete one, or download yours as a file.",
                         limits::library_scenarios));
}

void answer_with_listing(Club& club, const Call& call, const std::string& id) {
  std::optional<wire::LibraryScenario> listing = club.store.read().library_listing(id);
  require_shelved(listing ? store::Shelving::done : store::Shelving::deleted_since);

  spdlog::info("Scenario {} was saved, at revision {}", id, listing->revision());
  call.answer(&wire::Reply::mutable_library_scenario, std::move(*listing));
}

// Decided as it is written, since another of his devices may be saving too.
void shelve(Club& club, const Call& call, const std::shared_ptr<const store::ScenarioSaving>& saving) {
  const auto shelving = std::make_shared<store::Shelving>();
  club.store.write([=](store::Transaction& transaction) { *shelving = transaction.save_scenario(*saving); },
                   call.once_committed([&club, call, shelving, id = saving->scenario.name()] {
                     require_shelved(*shelving);
                     answer_with_listing(club, call, id);
                   }));
}

}  // namespace

void serve(Club& club, const Call& call, const wire::ListScenarios& list) {
  require_club_link(club, call.visitor(), list.club_secret(), "Reading the club's library");

  club.library_desk.browsing.answer(call, &wire::Reply::mutable_library, [](store::Reader& reader) {
    wire::Library library;
    for (wire::LibraryScenario& listing : reader.library()) {
      listing.mutable_info()->clear_briefing();
      *library.add_scenarios() = std::move(listing);
    }
    return library;
  });
}

void serve(Club& club, const Call& call, const wire::SaveScenario& save) {
  require_editor(club, call.visitor());
  require_not_shipped(save.scenario());
  require_scenario_id(save.scenario());

  auto check = [save, owner = call.member().id, time = club.now(),
                find_system = club.find_system](store::Reader& reader) {
    state::Scenario scenario = scenarios::scenario_of(save.scenario(), save.draft());
    require_picture_stored(reader, scenario.table());

    wire::ScenarioInfo info = listing_info(find_system(scenario.system()), scenario);
    return std::make_shared<const store::ScenarioSaving>(
        store::ScenarioSaving{owner, save.revision(), time, std::move(info), std::move(scenario)});
  };
  club.library_desk.editing.run_for(call, std::move(check),
                                    [&club, call](const auto& saving) { shelve(club, call, saving); });
}

void serve(Club& club, const Call& call, const wire::DeleteScenario& removal) {
  require_editor(club, call.visitor());
  require_not_shipped(removal.scenario());
  require_scenario_id(removal.scenario());

  const std::string member = call.member().id;
  const auto shelving = std::make_shared<store::Shelving>();
  club.store.write(
      [=](store::Transaction& transaction) { *shelving = transaction.delete_scenario(removal.scenario(), member); },
      call.once_committed([call, shelving, id = removal.scenario()] {
        require_shelved(*shelving);
        spdlog::info("Scenario {} was deleted", id);
        call.done();
      }));
}

}  // namespace sandtable::host
