#include "record/verify.hpp"

#include <algorithm>

#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "record/checksums.hpp"
#include "rules/core/audience.hpp"

namespace sandtable::record {
namespace {

void require_every_entry(const stored::Export& file) {
  require(std::cmp_less_equal(file.entries_size(), limits::entries_in_game), "A game can have {} entries at most.",
          limits::entries_in_game);

  std::uint32_t due = 1;
  for (const stored::Entry& entry : file.entries()) {
    require(entry.number() == due, "Entry {} is missing: the file has entry {} in its place.", due, entry.number());
    ++due;
  }
  require(due > 1 && due - 1 == file.entry_count(), "The file should have {}, but has {}.",
          counted(static_cast<int>(file.entry_count()), "entry", "entries"), file.entries_size());
}

DiceChecked check_against_seeds(const stored::Export& file) {
  require(!file.seeds().empty(), "The file has no hash of a seed.");
  require(!file.finished() || file.seeds_withheld() || !file.seeds().rbegin()->seed().empty(),
          "The game is over, but the seed that it ended with is missing.");

  wire::Proof proof;
  proof.set_seed(file.seeds(0).seed());
  std::vector<std::string> hashes{file.seeds(0).hash()};

  // A player's own view gives no seed, nor where each began.
  for (int index = 1; index < file.seeds_size() && !file.has_own_view(); ++index) {
    wire::LaterSeed& later = *proof.add_later_seeds();
    later.set_seed(file.seeds(index).seed());
    later.set_from_entry(file.seeds(index).from_entry());
    hashes.push_back(file.seeds(index).hash());
  }

  for (const stored::Entry& entry : file.entries()) {
    wire::EntryRolls& rolled = *proof.add_entries();
    rolled.set_entry(entry.number());
    *rolled.mutable_rolls() = entry.rolls();
  }
  return check_rolls(proof, hashes);
}

// Each audience has its own version of events, in which a roll may be shown once. Gives how many were.
int check_shown_to(const stored::Entry& entry, rules::Audience audience) {
  std::vector<wire::Roll> unclaimed(entry.rolls().begin(), entry.rolls().end());

  for (const state::Told& told : entry.told()) {
    // A player's own view names no audience.
    if (told.audiences() != 0 && (told.audiences() & rules::bit_of(audience)) == 0) {
      continue;
    }

    for (const wire::Roll& shown : told.event().rolls()) {
      const auto match = std::ranges::find_if(unclaimed, [&](const auto& made) { return vouches_for(made, shown); });
      require(match != unclaimed.end(), "The roll of {} shown with {} in entry {} is not among that entry's rolls.",
              shown.value(), in_quotes(told.event().text()), entry.number());
      unclaimed.erase(match);
    }
  }
  return entry.rolls_size() - static_cast<int>(unclaimed.size());
}

// "entries 1 to 40".
std::string entries_of_seed(const stored::Export& file, int index) {
  const bool is_last = index + 1 == file.seeds_size();
  return fmt::format("entries {} to {}", file.seeds(index).from_entry(),
                     is_last ? file.entry_count() : file.seeds(index + 1).from_entry() - 1);
}

std::vector<std::string> why_seeds_are_missing(const stored::Export& file) {
  if (file.has_own_view()) {
    return {"This is one viewer's export of a game in play. It holds only the rolls that he was shown, and no seed."};
  }

  if (file.seeds_withheld()) {
    return {"This is a battle of a campaign that was still running. Export it again once the campaign is over."};
  }

  std::vector<std::string> reasons;
  for (int index = 0; index < file.seeds_size(); ++index) {
    if (file.seeds(index).seed().empty()) {
      const bool is_last = index + 1 == file.seeds_size();
      reasons.push_back(fmt::format("The seed of {} {}.", entries_of_seed(file, index),
                                    is_last ? "is not given, since the game was still in play when it was exported"
                                            : "was left behind when the game was imported"));
    }
  }
  return reasons;
}

}  // namespace

DiceChecked verify(const stored::Export& file) {
  // The checks that can name a roll come before those that can only say that something has changed.
  require_every_entry(file);
  DiceChecked checked = check_against_seeds(file);
  require_unaltered_rolls(file);

  for (const stored::Entry& entry : file.entries()) {
    int shown = 0;
    for (const rules::Audience audience : rules::every_audience) {
      shown = std::max(shown, check_shown_to(entry, audience));
    }
    checked.shown += shown;
  }

  require_unaltered(file);
  return checked;
}

std::vector<std::string> findings(const stored::Export& file, const DiceChecked& checked) {
  const auto rolls = [](int count, std::string_view one, std::string_view many) {
    return counted(count, fmt::format("roll {}", one), fmt::format("rolls {}", many));
  };

  std::vector<std::string> lines;
  if (checked.entered + checked.without_seed == 0 && file.finished()) {
    lines.push_back(fmt::format("The dice check out: {} from the seed.", rolls(checked.rolls, "comes", "come")));
  } else {
    lines.push_back(fmt::format("Not all the dice can be checked. {} from a seed that the file gives.",
                                rolls(checked.rolls, "comes", "come")));
  }

  if (checked.entered > 0) {
    lines.push_back(rolls(checked.entered, "was", "were") + " made on a real table, and entered by the umpire.");
  }
  if (checked.without_seed > 0) {
    lines.push_back(rolls(checked.without_seed, "has", "have") + " no seed to be checked against.");
  }
  std::ranges::move(why_seeds_are_missing(file), std::back_inserter(lines));

  lines.push_back(
      fmt::format("The file has all its {}, its checksums hold, and the log shows only rolls that were made.",
                  counted(file.entries_size(), "entry", "entries")));
  for (const stored::ExportedSeed& seed : file.seeds()) {
    lines.push_back("Seed hash: " + hash_text(seed.hash()));
  }
  return lines;
}

std::string hash_text(std::string_view hash) {
  return fmt::format("{:02x}", fmt::join(std::vector<unsigned char>(hash.begin(), hash.end()), ""));
}

}  // namespace sandtable::record
