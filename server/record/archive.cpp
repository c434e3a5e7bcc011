#include "record/archive.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "record/battle_links.hpp"
#include "rules/core/referee.hpp"

namespace sandtable::record {
namespace {

store::GameRecord find_game(store::Reader& reader, const std::string& id) {
  std::optional<store::GameRecord> record = reader.game(id);
  if (!record) {
    refuse("There is no game {}. \"sandtable games\" lists them.", in_quotes(id));
  }
  return std::move(*record);
}

void add_player(stored::SeatRecord& seat, const std::optional<store::Member>& member) {
  if (member && std::ranges::count(seat.players(), member->name) == 0) {
    seat.add_players(member->name);
  }
}

stored::SeatRecord record_of(const store::Seat& seat, const stored::Roster& earlier) {
  stored::SeatRecord record;
  record.set_id(seat.id);
  if (seat.side) {
    record.set_side(*seat.side);
  }

  const auto before = std::ranges::find(earlier.seats(), seat.id, &stored::SeatRecord::id);
  if (before != earlier.seats().end()) {
    *record.mutable_players() = before->players();
  }
  add_player(record, seat.former_holder);
  add_player(record, seat.holder);

  stored::SeatTerms& terms = *record.mutable_terms();
  terms.set_bot(seat.bot);
  terms.set_leader(seat.leader);
  terms.mutable_commands()->Add(seat.commands.begin(), seat.commands.end());
  return record;
}

}  // namespace

Archive::Archive(store::Reader& reader, const FindSystem& find_system, const std::string& game, std::uint32_t last)
    : reader_(reader),
      record_(find_game(reader, game)),
      scenario_(reader.scenario(record_.key)),
      system_(find_system(scenario_.system())),
      last_(last == 0 ? reader.last_entry(record_.key) : entry(last)),
      withholds_seeds_(sandtable::record::withholds_seeds(reader, record_)) {}

stored::Entry Archive::entry_that_made(std::uint32_t update, rules::Audience audience) const {
  require(update >= 1 && update <= update_number(last_, audience), "The game has no step {}.", update);
  return entry(number_that_made(reader_, record_.key, last_, audience, update));
}

std::vector<std::uint32_t> Archive::standing_entries() const {
  std::vector<std::uint32_t> numbers;
  for (std::uint32_t number = last_.number(); number > 0;) {
    numbers.push_back(number);

    const std::uint32_t back_to = entry(number).back_to();
    number = back_to > 0 && back_to < number ? back_to : number - 1;
  }

  std::ranges::reverse(numbers);
  return numbers;
}

std::vector<state::Blow> Archive::standing_blows() const {
  std::vector<state::Blow> blows;
  for (const std::uint32_t number : standing_entries()) {
    const stored::Entry standing = entry(number);
    blows.insert(blows.end(), standing.blows().begin(), standing.blows().end());
  }
  return blows;
}

std::vector<wire::Setting> Archive::settings(std::uint32_t revision) const {
  return reader_.house_rules(record_.key, revision);
}

rules::HouseValues Archive::house_values(std::uint32_t revision) const {
  return rules::HouseValues::from_stored(system_.house_rules, settings(revision));
}

wire::View Archive::view(const stored::Entry& entry, rules::Audience audience) {
  const rules::State state = system_.read_state(entry.state(), entry.state_version());
  return with_battle_links(rules::view_for(rules_of(entry), state, audience), entry.conduct());
}

wire::Sight Archive::sight(const stored::Entry& entry, rules::Audience audience, rules::PieceId piece) {
  return rules::sight_for(rules_of(entry), system_.read_state(entry.state(), entry.state_version()), audience, piece);
}

rules::BattleCall Archive::battle_call(std::uint32_t number) {
  if (const rules::CampaignRules* campaign = rules::as_campaign(rules_of(last_))) {
    for (rules::BattleCall& call : campaign->battles(system_.read_state(last_.state(), last_.state_version()))) {
      if (call.number == number) {
        return std::move(call);
      }
    }
  }
  refuse("The game is not waiting for a battle {}.", number);
}

std::vector<store::GameSeed> Archive::seeds() const {
  std::vector<store::GameSeed> seeds = reader_.seeds(record_.key);
  std::erase_if(seeds, [&](const store::GameSeed& seed) { return seed.from_entry > last_.number(); });

  for (store::GameSeed& seed : seeds) {
    if (withholds_seeds_ || (!is_finished() && &seed == &seeds.back())) {
      seed.seed.reset();
    }
  }
  return seeds;
}

std::vector<stored::SeatRecord> Archive::seats() const {
  const stored::Roster earlier = reader_.roster(record_.key);

  std::vector<stored::SeatRecord> seats;
  seats.reserve(record_.seats.size());
  for (const store::Seat& seat : record_.seats) {
    seats.push_back(record_of(seat, earlier));
  }
  return seats;
}

std::vector<wire::ChatLine> Archive::table_talk(std::uint32_t most) const {
  const std::uint32_t lines = reader_.chat_lines(record_.key)[""];
  return reader_.chat(record_.key, "", lines + 1 - std::min(lines, most), lines);
}

const rules::Rules& Archive::rules_of(const stored::Entry& entry) {
  if (!prepared_ || prepared_revision_ != entry.house_rules_revision()) {
    prepared_ = system_.prepare(scenario_, house_values(entry.house_rules_revision()));
    prepared_revision_ = entry.house_rules_revision();
  }
  return *prepared_;
}

}  // namespace sandtable::record
