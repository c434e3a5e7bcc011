#include "record/luck.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <numeric>

namespace sandtable::record {
namespace {

// Counts of hits that are less likely than this are dropped, so that the work grows slowly with a long game.
constexpr double negligible = 1e-15;

// The chance of each count of hits, from `fewest` up.
struct Spread {
  int fewest = 0;
  std::deque<double> chances{1.0};

  void add_attack(double chance) {
    chances.push_back(0);
    for (std::size_t hits = chances.size() - 1; hits > 0; --hits) {
      chances[hits] = chances[hits] * (1 - chance) + chances[hits - 1] * chance;
    }
    chances.front() *= 1 - chance;

    for (; chances.front() < negligible; ++fewest) {
      chances.pop_front();
    }
    while (chances.back() < negligible) {
      chances.pop_back();
    }
  }
};

std::string how_often(double chance) {
  constexpr double rarest = 1000;
  return chance * rarest < 1 ? "fewer than one game in 1,000" : fmt::format("one game in {}", std::lround(1 / chance));
}

std::string degree_of(double chance, std::string_view word, std::string_view word_alone) {
  if (chance < 0.02) {
    return fmt::format("Very {}", word);
  }
  return chance < 0.1 ? std::string(word_alone) : fmt::format("A little {}", word);
}

wire::SideLuck luck_of_side(std::span<const state::Blow> blows, rules::Side side, const std::string& unit) {
  wire::SideLuck luck;
  std::vector<double> chances;

  for (const state::Blow& blow : blows) {
    if (blow.side() != side || fell_on_a_friend(blow)) {
      continue;
    }

    chances.push_back(blow.chance());
    luck.set_hits(luck.hits() + (blow.hit() ? 1 : 0));

    // Losses of different kinds cannot be added up.
    if (blow.unit() == unit) {
      luck.set_damage(luck.damage() + blow.loss());
      luck.set_expected_damage(luck.expected_damage() + blow.expected_loss());
    }
  }

  luck.set_attacks(chances.size());
  luck.set_expected_hits(std::accumulate(chances.begin(), chances.end(), 0.0));
  luck.set_verdict(verdict_on(chances, static_cast<int>(luck.hits())));
  return luck;
}

}  // namespace

Tails tails_of(std::span<const double> chances, int hits) {
  Spread spread;
  for (const double chance : chances) {
    spread.add_attack(std::clamp(chance, 0.0, 1.0));
  }

  Tails tails;
  int count = spread.fewest;
  for (const double chance : spread.chances) {
    tails.as_well += count >= hits ? chance : 0;
    tails.as_badly += count <= hits ? chance : 0;
    ++count;
  }
  return tails;
}

std::string verdict_on(std::span<const double> chances, int hits) {
  if (chances.empty()) {
    return "It made no attack on the enemy, so luck had no say.";
  }

  // The middle half of all games is nothing to remark on.
  constexpr double ordinary = 0.25;
  const Tails tails = tails_of(chances, hits);
  if (tails.as_well <= ordinary) {
    return fmt::format("{}: {} goes this well.", degree_of(tails.as_well, "lucky", "Lucky"), how_often(tails.as_well));
  }
  if (tails.as_badly <= ordinary) {
    return fmt::format("{}: {} goes this badly.", degree_of(tails.as_badly, "unlucky", "Unlucky"),
                       how_often(tails.as_badly));
  }
  return "Neither lucky nor unlucky: about as many hits as the odds promised.";
}

wire::Luck luck_of(std::span<const state::Blow> blows) {
  wire::Luck luck;
  luck.set_unit(blows.empty() ? "" : blows.back().unit());
  for (const rules::Side side : rules::both_sides) {
    *luck.add_sides() = luck_of_side(blows, side, luck.unit());
  }
  return luck;
}

wire::Luck read_luck(const Archive& archive, rules::Audience audience) {
  std::vector<state::Blow> blows;
  for (const std::uint32_t number : archive.standing_entries()) {
    std::ranges::move(blows_known(archive.entry(number), audience), std::back_inserter(blows));
  }
  return luck_of(blows);
}

}  // namespace sandtable::record
