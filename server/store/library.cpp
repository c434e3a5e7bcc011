#include "store/library.hpp"

#include "common/limits.hpp"
#include "common/text.hpp"
#include "store/database.hpp"
#include "store/readable.hpp"
#include "store/reader.hpp"
#include "store/transaction.hpp"
#include "wire/library.pb.h"

namespace sandtable::store {
namespace {

// From the columns info, revision, saved_at, the owner's id and his name.
std::vector<wire::LibraryScenario> listings_in(Query&& query) {
  std::vector<wire::LibraryScenario> found;
  while (query.next_row()) {
    wire::LibraryScenario& listing = found.emplace_back();
    *listing.mutable_info() = query.message<wire::ScenarioInfo>(0);
    listing.set_revision(query.number(1));
    listing.set_saved_at(query.number(2));

    if (!query.is_null(3)) {
      listing.mutable_info()->mutable_owner()->set_id(query.text(3));
      listing.mutable_info()->mutable_owner()->set_name(query.text(4));
    }
  }
  return found;
}

// Nothing if it is to be written.
std::optional<Shelving> settled_without_writing(Database& database, const ScenarioSaving& saving, const Blob& body) {
  Query held =
      database.query("SELECT owner, revision, body = ? FROM scenarios WHERE id = ?", body, saving.scenario.name());
  if (!held.next_row()) {
    if (saving.edited_revision > 0) {
      return Shelving::deleted_since;
    }
    Query last = database.query("SELECT 1 FROM scenarios LIMIT 1 OFFSET ?", limits::library_scenarios - 1);
    return last.next_row() ? std::optional(Shelving::library_full) : std::nullopt;
  }

  if (held.text(0) != saving.owner) {
    return Shelving::not_his;
  }
  if (const bool is_resend = held.number(2) != 0; is_resend) {
    return Shelving::done;
  }
  return held.number(1) == saving.edited_revision ? std::nullopt : std::optional(Shelving::revised_since);
}

}  // namespace

std::vector<wire::LibraryScenario> Reader::library() {
  return listings_in(
      database_->query("SELECT info, revision, saved_at, owner, name FROM scenarios "
                       "LEFT JOIN members ON members.id = owner ORDER BY saved_at DESC, scenarios.rowid DESC"));
}

std::optional<wire::LibraryScenario> Reader::library_listing(const std::string& id) {
  std::vector<wire::LibraryScenario> found =
      listings_in(database_->query("SELECT info, revision, saved_at, owner, name FROM scenarios "
                                   "LEFT JOIN members ON members.id = owner WHERE scenarios.id = ?",
                                   id));
  return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::vector<wire::LibraryScenario> Reader::library_titled(const std::string& title) {
  return listings_in(
      database_->query("SELECT info, revision, saved_at, owner, name FROM scenarios "
                       "LEFT JOIN members ON members.id = owner WHERE title = ? ORDER BY scenarios.rowid DESC",
                       lower_case(title)));
}

std::optional<state::Scenario> Reader::library_scenario(const wire::LibraryScenario& listing) {
  // The owner too, since the id may have been deleted and taken by another member since it was listed.
  Query query = database_->query("SELECT body FROM scenarios WHERE id = ? AND owner IS nullif(?, '')",
                                 listing.info().name(), listing.info().owner().id());
  return query.next_row() ? std::optional(query.message<state::Scenario>(0)) : std::nullopt;
}

Shelving Transaction::save_scenario(const ScenarioSaving& saving) {
  const Blob body = readable(saving.scenario);
  if (const std::optional<Shelving> settled = settled_without_writing(database_, saving, body)) {
    return *settled;
  }

  database_.run(
      "INSERT OR REPLACE INTO scenarios (id, owner, revision, saved_at, title, picture, info, body) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
      saving.scenario.name(), saving.owner, saving.edited_revision + 1, saving.time,
      lower_case(saving.scenario.title()), picture_under(saving.scenario), readable(saving.info), body);
  return Shelving::done;
}

Shelving Transaction::delete_scenario(const std::string& id, const std::optional<std::string>& member) {
  if (database_.query("SELECT 1 FROM scenarios WHERE id = ? AND owner != ?", id, member).next_row()) {
    return Shelving::not_his;
  }

  database_.run("DELETE FROM scenarios WHERE id = ?", id);
  return Shelving::done;
}

void Transaction::add_game_source(GameKey game, const std::string& owner, const state::Scenario& scenario) {
  // The owner of an imported game's scenario need not be a member here.
  if (const std::optional<std::string> picture = picture_under(scenario); picture || !owner.empty()) {
    database_.run(
        "INSERT INTO game_sources (game, owner, picture) VALUES (?, (SELECT id FROM members WHERE id = ?), ?)", game,
        owner, picture);
  }
}

}  // namespace sandtable::store
