#include "common/dice_proof.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "common/dice_stream.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"

namespace sandtable {
namespace {

// The update, the sides and the value.
using RollOfUpdate = std::tuple<std::uint32_t, std::uint32_t, std::uint32_t>;

Seed checked_seed(const wire::Proof& proof, const std::string& published_hash) {
  Seed seed;
  require(proof.seed().size() == seed.size(), "The seed has {} bytes, and should have {}.", proof.seed().size(),
          seed.size());

  std::copy(proof.seed().begin(), proof.seed().end(), seed.begin());
  require(seed_hash(seed) == published_hash, "The seed is not the one whose hash was published.");
  return seed;
}

void check_entry(const wire::EntryRolls& entry, const Seed& seed) {
  DiceStream dice(seed, entry.entry());

  for (int index = 0; index < entry.rolls_size(); ++index) {
    const wire::Roll& roll = entry.rolls(index);
    const std::string name = fmt::format("Roll {} of entry {}", index + 1, entry.entry());
    require(roll.sides() > 0, "{} is of a die with no sides.", name);
    require(roll.bag().empty() || std::cmp_equal(roll.bag_size(), roll.sides()), "{} draws from {} with a die of {}.",
            name, counted(roll.bag_size(), "card"), roll.sides());

    const std::uint32_t due = dice.roll(roll.sides());
    require(roll.value() == due, "{} is given as {}, but the seed rolls {}.", name, roll.value(), due);
  }
}

}  // namespace

DiceChecked check_dice(const wire::Proof& proof, const std::string& published_hash,
                       std::span<const wire::Event> events) {
  const Seed seed = checked_seed(proof, published_hash);

  DiceChecked checked;
  std::set<std::uint32_t> entries;
  std::multiset<RollOfUpdate> unclaimed;
  for (const wire::EntryRolls& entry : proof.entries()) {
    require(entries.insert(entry.entry()).second, "Entry {} is in the proof twice.", entry.entry());
    check_entry(entry, seed);

    for (const wire::Roll& roll : entry.rolls()) {
      unclaimed.emplace(entry.update(), roll.sides(), roll.value());
      ++checked.rolls;
    }
  }

  for (const wire::Event& event : events) {
    for (const wire::Roll& roll : event.rolls()) {
      const auto match = unclaimed.find({event.update(), roll.sides(), roll.value()});
      require(match != unclaimed.end(), "The roll of {} shown with {} is not in the proof.", roll.value(),
              in_quotes(event.text()));
      unclaimed.erase(match);
      ++checked.shown;
    }
  }
  return checked;
}

}  // namespace sandtable
