#include "rules/armour/split.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <numeric>

#include "common/text.hpp"

namespace sandtable::armour::impact {
namespace {

// The odds so far, by how many units in cover the swath has yet to draw.
using Tally = std::vector<HitOdds>;

Split even_split(const Numbers& numbers, int impact_percentage, int parts) {
  const int step = numbers.impact.part_step;
  const int steps = impact_percentage / step;

  Split split;
  for (int part = 0; part < parts; ++part) {
    split.push_back((steps / parts + (part < steps % parts ? 1 : 0)) * step);
  }
  return split;
}

std::uint64_t sum_of(const HitOdds& odds) {
  return std::accumulate(odds.begin(), odds.end(), std::uint64_t{0});
}

HitOdds odds_of_part(const Numbers& numbers, int part, bool cover) {
  const int chance = chance_to_hit(numbers, part, cover).total();

  HitOdds odds(std::max(numbers.impact.hit_scores, numbers.impact.severe_hit_scores) + 1);
  for (int roll = 1; roll <= 100; ++roll) {
    ++odds.at(hits_scored(numbers, rules::zone_of_roll(roll, chance)));
  }
  return odds;
}

// Adds the odds of one thing and then another, `times` over.
void add_both(HitOdds& total, const HitOdds& first, const HitOdds& second, std::uint64_t times) {
  total.resize(std::max(total.size(), first.size() + second.size()));
  for (std::size_t a = 0; a < first.size(); ++a) {
    for (std::size_t b = 0; b < second.size(); ++b) {
      total[a + b] += first[a] * second[b] * times;
    }
  }
}

// To lowest terms, and further if they are still too large. Rounding up keeps possible whatever is possible.
void reduce(Tally& tally) {
  std::uint64_t total = 0;
  std::uint64_t divisor = 0;
  for (const HitOdds& odds : tally) {
    for (const std::uint64_t ways : odds) {
      total += ways;
      divisor = std::gcd(divisor, ways);
    }
  }

  constexpr std::uint64_t most = std::numeric_limits<std::int32_t>::max();
  if (total / divisor > most) {
    divisor = total / (most / 2) + 1;
  }

  for (HitOdds& odds : tally) {
    for (std::uint64_t& ways : odds) {
      ways = (ways + divisor - 1) / divisor;
    }
  }
}

Tally after_part(const Numbers& numbers, const Tally& before, int part, std::size_t undrawn) {
  const HitOdds in_open = odds_of_part(numbers, part, false);
  const HitOdds in_cover = odds_of_part(numbers, part, true);

  Tally after(before.size());
  for (std::size_t covered = 0; covered < before.size() && covered <= undrawn; ++covered) {
    add_both(after[covered], before[covered], in_open, undrawn - covered);
    if (covered > 0) {
      add_both(after[covered - 1], before[covered], in_cover, covered);
    }
  }

  reduce(after);
  return after;
}

HitOdds merged(const Tally& tally) {
  HitOdds total;
  for (const HitOdds& odds : tally) {
    add_both(total, odds, {1}, 1);
  }
  while (total.back() == 0) {
    total.pop_back();
  }
  return total;
}

}  // namespace

int largest_part(const Numbers& numbers, int impact_percentage) {
  const int step = numbers.impact.part_step;
  return std::min(impact_percentage, numbers.impact.largest_part) / step * step;
}

Split safest_split(const Numbers& numbers, int impact_percentage) {
  Split split;
  for (int left = impact_percentage; left >= numbers.impact.part_step; left -= split.back()) {
    split.push_back(largest_part(numbers, left));
  }
  return split;
}

std::vector<Split> usual_splits(const Numbers& numbers, int impact_percentage) {
  constexpr int most_splits = 3;

  std::vector<Split> splits{safest_split(numbers, impact_percentage)};
  const int fewest = static_cast<int>(splits.front().size());
  const int most = std::min(fewest + most_splits - 1, impact_percentage / numbers.impact.part_step);

  for (int parts = fewest + 1; parts <= most; ++parts) {
    splits.push_back(even_split(numbers, impact_percentage, parts));
  }
  return splits;
}

std::string split_text(const Split& split) {
  return fmt::format("{}", fmt::join(split, " + "));
}

rules::Sum chance_to_hit(const Numbers& numbers, int part, bool cover) {
  rules::Sum sum("Part of the IP", part);
  sum.add("Target in cover", cover ? numbers.impact.cover : 0);
  return sum;
}

int hits_scored(const Numbers& numbers, rules::Zone zone) {
  if (zone == rules::Zone::miss) {
    return 0;
  }
  return zone == rules::Zone::hit ? numbers.impact.hit_scores : numbers.impact.severe_hit_scores;
}

HitOdds odds_of_hits(const Numbers& numbers, const std::vector<PartAtOdds>& parts) {
  Tally tally{{1}};
  std::size_t undrawn = 0;

  for (const PartAtOdds& part : parts) {
    if (undrawn == 0) {
      undrawn = part.in_open + part.in_cover;
      HitOdds so_far = merged(tally);
      tally.assign(part.in_cover + 1, {});
      tally.back() = std::move(so_far);
    }
    tally = after_part(numbers, tally, part.size, undrawn--);
  }
  return merged(tally);
}

double average_hits(const HitOdds& odds) {
  std::uint64_t hits = 0;
  for (std::size_t scored = 0; scored < odds.size(); ++scored) {
    hits += scored * odds[scored];
  }
  return static_cast<double>(hits) / static_cast<double>(sum_of(odds));
}

std::string spread_text(const HitOdds& odds) {
  const auto fewest = std::ranges::find_if(odds, [](std::uint64_t ways) { return ways > 0; }) - odds.begin();
  const int most = static_cast<int>(odds.size()) - 1;
  return fewest == most ? counted(most, "hit") : fmt::format("{} to {}", fewest, counted(most, "hit"));
}

void show_hits(wire::Preview& preview, const HitOdds& odds, std::optional<int> fatal_hits) {
  // More outcomes than this are too many to read.
  constexpr int many = 5;
  constexpr int worst = 4;
  const int most = static_cast<int>(odds.size()) - 1;

  preview.set_out_of(sum_of(odds));
  for (int hits = 0; hits <= most; ++hits) {
    const int ways = static_cast<int>(odds[hits]);
    if (hits >= fatal_hits.value_or(most + 1)) {
      rules::add_outcome(preview, "Destroyed", ways, worst);
    } else if (hits >= many && most > many) {
      rules::add_outcome(preview, fmt::format("{}+ hits", many), ways, worst - 1);
    } else {
      rules::add_outcome(preview, hits == 0 ? "Miss" : counted(hits, "hit"), ways, (hits + 1) / 2);
    }
  }

  preview.set_total_label("Hits on average");
  preview.set_total(fmt::format("{:.3g}", average_hits(odds)));
}

void show_terms(wire::Preview& preview, const Numbers& numbers, const Split& split, bool cover) {
  const int parts = static_cast<int>(split.size());

  rules::Sum sum(fmt::format("IP in {}", counted(parts, "part")), std::accumulate(split.begin(), split.end(), 0));
  sum.add("Target in cover, each part", cover ? numbers.impact.cover : 0);
  preview.mutable_terms()->Add(sum.terms().begin(), sum.terms().end());
  preview.set_chance(rules::chance_of(chance_to_hit(numbers, split.front(), cover).total()));
}

}  // namespace sandtable::armour::impact
