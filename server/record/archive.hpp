#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "record/entries.hpp"
#include "record/find_system.hpp"
#include "rules/core/campaign_rules.hpp"
#include "store/export.pb.h"
#include "store/reader.hpp"

namespace sandtable::record {

// A stored game up to one of its entries. Entries are never rewritten, so it stays the same while the game goes on.
// No order is played again: the rules only draw the states that were stored.
class Archive {
 public:
  // Up to `last`, or with 0 to the latest. Refuses a game that is not there.
  Archive(store::Reader& reader, const FindSystem& find_system, const std::string& game, std::uint32_t last = 0);

  const store::GameRecord& record() const { return record_; }
  const state::Scenario& scenario() const { return scenario_; }
  const rules::System& system() const { return system_; }

  // Of the table's backdrop. Nothing if it has none, or if that is larger.
  std::optional<store::Picture> picture(std::size_t most_bytes) const {
    return reader_.picture(scenario_.table().backdrop().picture(), most_bytes);
  }

  stored::Entry entry(std::uint32_t number) const { return reader_.entry(record_.key, number); }
  const stored::Entry& last() const { return last_; }
  bool is_finished() const { return last_.standing().finished(); }

  // The one that made the audience's update. Refuses an update that it has not had.
  stored::Entry entry_that_made(std::uint32_t update, rules::Audience audience) const;

  // In order, without those that were undone or rewound.
  std::vector<std::uint32_t> standing_entries() const;

  // Of those entries, seen or unseen.
  std::vector<state::Blow> standing_blows() const;

  std::vector<wire::Setting> settings(std::uint32_t revision) const;
  rules::HouseValues house_values(std::uint32_t revision) const;

  // These two use the house rules of the entry's time.
  wire::View view(const stored::Entry& entry, rules::Audience audience);
  wire::Sight sight(const stored::Entry& entry, rules::Audience audience, rules::PieceId piece);

  bool is_campaign() { return rules::as_campaign(rules_of(last_)) != nullptr; }

  // Refuses a battle that the campaign is not waiting for.
  rules::BattleCall battle_call(std::uint32_t number);

  // It is a battle of a campaign that is not over, so its seeds have only their hashes.
  bool withholds_seeds() const { return withholds_seeds_; }

  // Those that have been in use. The one that still rolls the game's dice has only its hash.
  std::vector<store::GameSeed> seeds() const;

  // With the names of those who played before the game was imported.
  std::vector<stored::SeatRecord> seats() const;

  // The latest lines of the chat that was open to all.
  std::vector<wire::ChatLine> table_talk(std::uint32_t most) const;

 private:
  const rules::Rules& rules_of(const stored::Entry& entry);

  store::Reader& reader_;
  store::GameRecord record_;
  state::Scenario scenario_;
  const rules::System& system_;
  stored::Entry last_;
  bool withholds_seeds_;

  std::uint32_t prepared_revision_ = 0;
  std::unique_ptr<const rules::Rules> prepared_;
};

}  // namespace sandtable::record
