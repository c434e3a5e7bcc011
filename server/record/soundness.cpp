#include "record/soundness.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "common/limits.hpp"
#include "common/text.hpp"
#include "record/sound_scenario.hpp"
#include "rules/core/referee.hpp"

namespace sandtable::record {
namespace {

void require_sound_id(const std::string& id) {
  const bool is_plain = id.find_first_not_of("0123456789abcdef") == std::string::npos;
  require(is_plain && id.size() >= limits::least_id_characters && id.size() <= limits::id_characters,
          "The game's id, {}, is not one that a server gives.", in_quotes(id));
}

// No piece is in two commands.
void require_sound_commands(const wire::SideInfo& side) {
  int pieces = 0;
  for (const wire::Command& command : side.commands()) {
    checked_line(command.name(), "A command's name", made_name_characters);
    pieces += command.pieces_size();
  }
  require(std::max(side.commands_size(), pieces) <= limits::pieces_a_side,
          "The game's description gives a side too many commands, or too many pieces in them.");
}

// Lists of games show it, and take the scenario's word for the rest.
void require_sound_info(const stored::Export& file) {
  wire::ScenarioInfo info = file.info();
  for (wire::SideInfo& side : *info.mutable_sides()) {
    checked_line(side.name(), "A side's name", limits::name_characters);
    require_sound_commands(side);

    // An honest side's can be larger than all the rest may be.
    side.clear_commands();
  }

  const state::Scenario& scenario = file.scenario();
  require(info.name() == scenario.name() && info.title() == scenario.title() && info.system() == scenario.system() &&
              info.sides_size() == scenario.sides_size() && info.ByteSizeLong() <= limits::request_bytes,
          "The game's description does not fit its scenario.");
}

void require_sound_seats(const stored::Export& file) {
  std::set<std::uint32_t> ids;
  for (const stored::SeatRecord& seat : file.seats()) {
    require(ids.insert(seat.id()).second && seat.side() < rules::both_sides.size(), "Seat {} is unsound.", seat.id());
    for (const std::string& name : seat.players()) {
      checked_line(name, "A player's name", limits::name_characters);
    }
  }

  const auto umpires = std::ranges::count(file.seats(), false, &stored::SeatRecord::has_side);
  require(umpires <= 1 && std::cmp_less_equal(ids.size(), 2 * limits::seats_a_side + 1),
          "The game has too many seats.");

  for (const rules::Side side : rules::both_sides) {
    const auto leads = [&](const auto& seat) {
      return seat.has_side() && seat.side() == side && seat.terms().leader();
    };
    require(std::ranges::count_if(file.seats(), leads) == 1, "Each side needs one seat that leads it.");
  }
}

void require_sound_chat(const stored::Export& file) {
  require(std::cmp_less_equal(file.chat_size(), limits::chat_lines_in_game),
          "A game can have {} lines of chat at most.", limits::chat_lines_in_game);

  std::uint32_t due = 1;
  for (const wire::ChatLine& line : file.chat()) {
    require(line.number() == due && line.channel() == wire::CHANNEL_UNSPECIFIED, "Line {} of the chat is missing.",
            due);
    checked_line(line.text(), "A line of chat", limits::chat_characters);
    checked_line(line.name(), "A name in the chat", limits::name_characters);
    ++due;
  }
}

void require_sound_seeds(const stored::Export& file) {
  require(file.seeds(0).from_entry() == 1 && file.seeds().rbegin()->from_entry() <= file.entry_count(),
          "The seeds do not fit the entries.");
  for (const stored::ExportedSeed& seed : file.seeds()) {
    require(seed.hash().size() == seed_hash({}).size(), "The hash of a seed has the wrong length.");
  }
}

bool is_sound(const state::Blow& blow) {
  constexpr int greatest_loss = 10'000;
  return blow.side() < rules::both_sides.size() && blow.target_side() < rules::both_sides.size() &&
         blow.chance() >= 0 && blow.chance() <= 1.001 && std::abs(blow.expected_loss()) <= greatest_loss &&
         blow.loss() >= -greatest_loss && blow.loss() <= greatest_loss;
}

// The host finds its way about a game by these numbers.
void require_sound_links(const stored::Entry& entry, const stored::Entry& before) {
  const auto counts_on = [&](rules::Audience audience) {
    const bool seen = was_seen_by(entry, audience);
    return (seen || entry.number() > 1) &&
           update_number(entry, audience) == update_number(before, audience) + (seen ? 1 : 0);
  };

  const auto is_side = [](std::uint32_t side) { return side < rules::both_sides.size(); };
  require(std::ranges::all_of(rules::every_audience, counts_on) && entry.back_to() < entry.number() &&
              entry.undoable().entry() <= entry.number() && entry.undoable().entry() != 1 &&
              is_side(entry.undoable().side()) && is_side(entry.order().side()) &&
              std::ranges::all_of(entry.standing().waiting_for(), is_side),
          "Entry {} does not follow from the one before.", entry.number());
  require(std::ranges::all_of(entry.blows(), is_sound), "Entry {} records an impossible attack.", entry.number());
  for (const stored::BattleGame& battle : entry.conduct().battles()) {
    require_sound_id(battle.game());
  }
  require(entry.ByteSizeLong() <= limits::unsent_bytes / 2, "Entry {} is too large.", entry.number());
}

// Reads each state under the house rules of its time.
class StateChecker {
 public:
  StateChecker(const stored::Export& file, const rules::System& system) : file_(file), system_(system) {
    for (const stored::RulesRevision& revision : file.house_rules()) {
      const std::vector<wire::Setting> settings(revision.settings().begin(), revision.settings().end());
      require(values_.emplace(revision.revision(), values_of(settings)).second,
              "Revision {} of the house rules is in the file twice.", revision.revision());
    }
  }

  void check(const stored::Entry& entry) {
    require(entry.state_version() <= system_.state_version,
            "The game was played with newer rules for {} than this Sandtable has. Upgrade Sandtable to import it.",
            system_.title);
    prepare(entry);

    try {
      check_state(entry, system_.read_state(entry.state(), entry.state_version()));
    } catch (const rules::BrokenInvariant& broken) {
      refuse("The state in entry {} is impossible: it is not so that {}.", entry.number(), broken.rule());
    } catch (const std::exception&) {
      refuse("The state in entry {} cannot be read.", entry.number());
    }
  }

 private:
  // Strictly, since a rule that this server does not know would be played some other way without a word.
  rules::HouseValues values_of(const std::vector<wire::Setting>& settings) const {
    try {
      rules::HouseValues tried(system_.house_rules);
      for (const wire::Setting& setting : settings) {
        tried.set(setting.name(), setting.value());
      }
    } catch (const Refusal& refusal) {
      refuse("The game's house rules cannot be played here, perhaps because they are from a newer Sandtable. {}",
             refusal.what());
    }
    return rules::HouseValues::from_stored(system_.house_rules, settings);
  }

  void prepare(const stored::Entry& entry) {
    if (!rules_ || revision_ != entry.house_rules_revision()) {
      revision_ = entry.house_rules_revision();
      require(values_.contains(revision_), "The house rules of entry {} are missing.", entry.number());
      rules_ = system_.prepare(file_.scenario(), values_.at(revision_));
    }
  }

  void check_state(const stored::Entry& entry, const rules::State& state) const {
    rules_->check(state);
    rules::invariant((rules_->progress(state).result != nullptr) == entry.standing().finished(),
                     "the game is listed as over just when it has a result");

    if (entry.number() == file_.entry_count()) {
      rules::invariant(entry.standing().finished() == file_.finished(), "the file and its last entry agree on the end");
      for (const rules::Audience audience : rules::every_audience) {
        rules::view_for(*rules_, state, audience);
      }
    }
  }

  const stored::Export& file_;
  const rules::System& system_;
  std::map<std::uint32_t, rules::HouseValues> values_;

  std::uint32_t revision_ = 0;
  std::unique_ptr<const rules::Rules> rules_;
};

}  // namespace

void require_sound(const stored::Export& file, const FindSystem& find_system) {
  require(!file.has_own_view(),
          "This is one viewer's export of a game in play, and lacks what he could not see, so it cannot be imported. "
          "Export the game again once it is over, or ask its umpire or whoever runs its server to.");

  require(!file.finished() || !file.seeds_withheld(),
          "This battle's seed is kept back while its campaign runs. Export it again once the campaign is over.");

  require_sound_id(file.game());
  require_sound_scenario(file.scenario());
  require_sound_info(file);
  require_sound_seats(file);
  require_sound_chat(file);
  require_sound_seeds(file);

  StateChecker states(file, find_system(file.scenario().system()));
  std::set<std::pair<std::string_view, std::string_view>> orders;
  const stored::Entry* before = &stored::Entry::default_instance();
  for (const stored::Entry& entry : file.entries()) {
    require(entry.order_id().empty() || orders.emplace(entry.actor(), entry.order_id()).second,
            "Entry {} repeats an earlier order.", entry.number());
    require_sound_links(entry, *before);
    states.check(entry);
    before = &entry;
  }
}

}  // namespace sandtable::record
