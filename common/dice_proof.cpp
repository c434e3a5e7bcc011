#include "common/dice_proof.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "common/dice_stream.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"

namespace sandtable {
namespace {

// By the first entry that each rolls. One that is not given is empty.
using SeedsByEntry = std::map<std::uint32_t, std::optional<Seed>>;

std::optional<Seed> checked_seed(const std::string& bytes, const std::string& published_hash, const std::string& name) {
  if (bytes.empty()) {
    return std::nullopt;
  }

  Seed seed;
  require(bytes.size() == seed.size(), "{} has {} bytes, and should have {}.", name, bytes.size(), seed.size());

  std::copy(bytes.begin(), bytes.end(), seed.begin());
  require(seed_hash(seed) == published_hash, "{} is not the one whose hash was published.", name);
  return seed;
}

SeedsByEntry checked_seeds(const wire::Proof& proof, std::span<const std::string> hashes) {
  const int count = proof.later_seeds_size() + 1;
  require(std::cmp_equal(count, hashes.size()), "The proof has {}, but {} published.", counted(count, "seed"),
          counted(static_cast<int>(hashes.size()), "hash was", "hashes were"));

  SeedsByEntry seeds{{0, checked_seed(proof.seed(), hashes.front(), "The seed")}};
  for (const wire::LaterSeed& later : proof.later_seeds()) {
    require(later.from_entry() > seeds.rbegin()->first, "The seeds are out of order.");

    const std::string name = fmt::format("The seed that begins at entry {}", later.from_entry());
    const std::optional<Seed> seed = checked_seed(later.seed(), hashes[seeds.size()], name);
    seeds.emplace(later.from_entry(), seed);
  }
  return seeds;
}

void require_possible(const wire::Roll& roll, const std::string& name) {
  require(roll.sides() > 0, "{} is of a die with no sides.", name);
  require(roll.bag().empty() || std::cmp_equal(roll.bag_size(), roll.sides()), "{} draws from {} with a die of {}.",
          name, counted(roll.bag_size(), "card"), roll.sides());
  require(roll.bag().empty() || !roll.entered(), "{} is a draw, which cannot be entered from a real table.", name);
  require(roll.value() >= 1 && roll.value() <= roll.sides(), "{} is given as {}, on a die of {}.", name, roll.value(),
          roll.sides());
}

void check_entry(const wire::EntryRolls& entry, const std::optional<Seed>& seed, DiceChecked& checked) {
  DiceStream dice(seed.value_or(Seed()), entry.entry());

  for (int index = 0; index < entry.rolls_size(); ++index) {
    const wire::Roll& roll = entry.rolls(index);
    const std::string name = fmt::format("Roll {} of entry {}", index + 1, entry.entry());
    require_possible(roll, name);

    if (roll.entered()) {
      ++checked.entered;
    } else if (!seed) {
      ++checked.without_seed;
    } else {
      const std::uint32_t due = dice.roll(roll.sides());
      require(roll.value() == due, "{} is given as {}, but the seed rolls {}.", name, roll.value(), due);
      ++checked.rolls;
    }
  }
}

int check_shown(const wire::Proof& proof, std::span<const wire::Event> events) {
  std::map<std::uint32_t, std::vector<wire::Roll>> unclaimed;
  for (const wire::EntryRolls& entry : proof.entries()) {
    std::ranges::copy(entry.rolls(), std::back_inserter(unclaimed[entry.update()]));
  }

  int count = 0;
  for (const wire::Event& event : events) {
    std::vector<wire::Roll>& rolls = unclaimed[event.update()];
    for (const wire::Roll& shown : event.rolls()) {
      const auto match = std::ranges::find_if(rolls, [&](const wire::Roll& made) { return vouches_for(made, shown); });
      require(match != rolls.end(), "The roll of {} shown with {} is not in the proof.", shown.value(),
              in_quotes(event.text()));
      rolls.erase(match);
      ++count;
    }
  }
  return count;
}

}  // namespace

DiceChecked check_rolls(const wire::Proof& proof, std::span<const std::string> hashes) {
  const SeedsByEntry seeds = checked_seeds(proof, hashes);

  DiceChecked checked;
  std::set<std::uint32_t> entries;
  for (const wire::EntryRolls& entry : proof.entries()) {
    require(entries.insert(entry.entry()).second, "Entry {} is in the proof twice.", entry.entry());
    check_entry(entry, std::prev(seeds.upper_bound(entry.entry()))->second, checked);
  }
  return checked;
}

DiceChecked check_dice(const wire::Proof& proof, const std::string& published_hash, std::span<const wire::Event> events,
                       std::span<const std::string> later_hashes) {
  const std::string& last = proof.later_seeds().empty() ? proof.seed() : proof.later_seeds().rbegin()->seed();
  require(!last.empty(), "The seed that the game ended with has been held back.");

  std::vector<std::string> hashes{published_hash};
  hashes.insert(hashes.end(), later_hashes.begin(), later_hashes.end());

  DiceChecked checked = check_rolls(proof, hashes);
  checked.shown = check_shown(proof, events);
  return checked;
}

bool vouches_for(const wire::Roll& made, const wire::Roll& shown) {
  return made.sides() == shown.sides() && made.value() == shown.value() && (shown.entered() || !made.entered());
}

}  // namespace sandtable
