#include "record/export_game.hpp"

#include <set>

#include "common/limits.hpp"
#include "record/checksums.hpp"
#include "record/export_json.hpp"
#include "scenarios/drafts.hpp"

namespace sandtable::record {
namespace {

// Even the entry's number would tell him how many orders were given in secret.
stored::Entry as_seen_by(const stored::Entry& entry, rules::Audience audience) {
  stored::Entry seen;
  seen.set_number(update_number(entry, audience));
  seen.set_time(entry.time());

  for (wire::Event& event : events_told(entry, audience)) {
    seen.mutable_rolls()->MergeFrom(event.rolls());
    *seen.add_told()->mutable_event() = std::move(event);
  }
  return seen;
}

// A minus zero does not come back from JSON, and so would spoil the checksum.
stored::Entry fit_for_json(stored::Entry entry) {
  for (state::Blow& blow : *entry.mutable_blows()) {
    blow.set_chance(blow.chance() + 0.0);
    blow.set_expected_loss(blow.expected_loss() + 0.0);
  }
  return entry;
}

// Gives the revisions of the house rules that they were played under.
std::set<std::uint32_t> add_entries(stored::Export& file, const Archive& archive, rules::Audience audience) {
  std::set<std::uint32_t> revisions;
  std::size_t bytes = 0;

  for (std::uint32_t number = 1; number <= archive.last().number(); ++number) {
    stored::Entry entry = archive.entry(number);
    if (file.has_own_view() && !was_seen_by(entry, audience)) {
      continue;
    }

    revisions.insert(entry.house_rules_revision());
    stored::Entry& added = *file.add_entries();
    added = file.has_own_view() ? as_seen_by(entry, audience) : fit_for_json(std::move(entry));
    require_exportable_size(bytes += added.ByteSizeLong());
  }

  file.set_entry_count(file.entries_size());
  return revisions;
}

void add_seeds(stored::Export& file, const Archive& archive) {
  for (const store::GameSeed& seed : archive.seeds()) {
    stored::ExportedSeed& added = *file.add_seeds();
    added.set_hash(seed.hash);
    if (file.has_own_view()) {
      continue;
    }

    added.set_from_entry(seed.from_entry);
    if (seed.seed) {
      added.mutable_seed()->assign(seed.seed->begin(), seed.seed->end());
    }
  }
}

stored::OwnView own_view_of(Archive& archive, rules::Audience audience) {
  stored::OwnView own;
  if (audience != rules::Audience::onlookers) {
    own.set_side(audience == rules::audience_of(0) ? 0 : 1);
  }
  *own.mutable_table() = archive.scenario().table();
  *own.mutable_view() = archive.view(archive.last(), audience);
  return own;
}

// Anyone may have a finished game's file, and its scenario will be played again. A side's own cards and hidden places
// stay: they are in the states, and the replay shows them.
void withhold_briefings(stored::Export& file) {
  for (state::Force& force : *file.mutable_scenario()->mutable_sides()) {
    force.clear_secret_briefing();
  }
  file.mutable_info()->set_has_secrets(file.info().has_secrets() && scenarios::has_secrets(file.scenario()));
}

template <typename Message>
void move_all(std::vector<Message> messages, google::protobuf::RepeatedPtrField<Message>& list) {
  list.Add(std::make_move_iterator(messages.begin()), std::make_move_iterator(messages.end()));
}

}  // namespace

stored::Export make_export(Archive& archive, rules::Audience audience) {
  stored::Export file;
  file.set_format(std::string(export_format));
  file.set_format_version(export_version);
  file.set_game(archive.record().id);
  *file.mutable_info() = *archive.record().info;
  file.set_finished(archive.is_finished());
  file.set_seeds_withheld(archive.withholds_seeds());

  if (audience == rules::Audience::all_seeing) {
    *file.mutable_scenario() = archive.scenario();
  } else {
    *file.mutable_own_view() = own_view_of(archive, audience);
  }

  if (file.has_scenario() && file.finished()) {
    withhold_briefings(file);
  }
  if (std::optional<store::Picture> picture = archive.picture(limits::picture_bytes)) {
    file.set_picture(std::move(picture->bytes));
  }

  move_all(archive.seats(), *file.mutable_seats());
  move_all(archive.table_talk(limits::chat_lines_in_game), *file.mutable_chat());
  add_seeds(file, archive);

  for (const std::uint32_t revision : add_entries(file, archive, audience)) {
    stored::RulesRevision& added = *file.add_house_rules();
    added.set_revision(revision);
    move_all(archive.settings(revision), *added.mutable_settings());
  }

  file.DiscardUnknownFields();
  add_checksums(file);
  return file;
}

}  // namespace sandtable::record
