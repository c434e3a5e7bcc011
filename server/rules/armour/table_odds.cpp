#include "rules/armour/table_odds.hpp"

#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "rules/armour/incremental.hpp"
#include "rules/armour/reaction.hpp"
#include "rules/armour/sheet.hpp"
#include "rules/armour/split.hpp"

namespace sandtable::armour {
namespace {

// Only the impact method tells one type from another, and there the keys give the parts.
Sheet any_fresh_unit(const Numbers& numbers) {
  return fresh_sheet(numbers, Game::TYPE_HEAVY_TANKS);
}

rules::Odds incremental_odds(const Numbers& numbers, rules::OddsKeys& keys) {
  const Sheet target = any_fresh_unit(numbers);
  Sheet firer = target;
  firer.set_tokens(keys.number("tokens", 1, numbers.tokens, numbers.tokens));
  const bool cover = keys.flag("cover");

  const int chance = incremental::chance_to_hit(numbers, firer, cover).total();
  int lost_in_100 = 0;
  for (int roll = 1; roll <= 100; ++roll) {
    lost_in_100 += target.tokens() - incremental::harm_of(target, rules::zone_of_roll(roll, chance)).after.tokens();
  }
  return {incremental::shot_odds(numbers, firer, target, cover), rules::chance_of(chance), lost_in_100 / 100.0,
          "tokens"};
}

impact::Split read_split_key(const Numbers& numbers, rules::OddsKeys& keys) {
  const int step = numbers.impact.part_step;
  impact::Split split = keys.numbers("parts", step, numbers.impact.largest_part);

  require(split.size() <= limits::answers_in_order, "parts can list {} at most.", limits::answers_in_order);
  for (const int part : split) {
    require(part % step == 0, "parts must be multiples of {}, and {} is not.", step, part);
  }
  return split.empty() ? impact::safest_split(numbers, any_fresh_unit(numbers).impact_percentage()) : split;
}

rules::Odds impact_odds(const Numbers& numbers, rules::OddsKeys& keys) {
  const impact::Split split = read_split_key(numbers, keys);
  const bool cover = keys.flag("cover");

  std::vector<impact::PartAtOdds> parts;
  for (const int size : split) {
    parts.push_back({size, cover ? 0 : 1, cover ? 1 : 0});
  }
  const impact::HitOdds hits = impact::odds_of_hits(numbers, parts);

  wire::Preview preview;
  impact::show_terms(preview, numbers, split, cover);
  impact::show_hits(preview, hits, std::nullopt);
  return {preview, preview.chance(), impact::average_hits(hits) * numbers.impact.loss_a_hit, "IP"};
}

rules::Odds reaction_odds(const Numbers& numbers, rules::OddsKeys& keys) {
  Sheet firer = any_fresh_unit(numbers);
  Sheet target = firer;
  firer.set_boxes_crossed(keys.number("firer_boxes", 0, numbers.reaction.boxes - 1, 0));
  target.set_boxes_crossed(keys.number("target_boxes", 0, numbers.reaction.boxes - 1, 0));
  const bool cover = keys.flag("cover");

  const int level = reaction::reaction_level(numbers, firer, target, cover).total();
  int crossed_in_100 = 0;
  for (int roll = 1; roll <= 100; ++roll) {
    crossed_in_100 += reaction::harm_of(numbers, target, level, roll).after.boxes_crossed() - target.boxes_crossed();
  }
  return {reaction::shot_odds(numbers, firer, target, cover), rules::chance_of(level), crossed_in_100 / 100.0, "boxes"};
}

// A key that only one method has says which is meant.
Method implied_method(const Numbers& numbers, const rules::OddsKeys& keys) {
  if (keys.has("tokens")) {
    return Method::incremental;
  }
  if (keys.has("firer_boxes") || keys.has("target_boxes")) {
    return Method::reaction;
  }
  return keys.has("parts") ? Method::impact : numbers.method();
}

}  // namespace

rules::Odds table_odds(const rules::HouseValues& values, rules::OddsKeys& keys) {
  const Numbers numbers = rules::read_numbers(declare_numbers, values);
  const auto implied = static_cast<std::size_t>(implied_method(numbers, keys));

  switch (static_cast<Method>(keys.choice("method", method_keys(), implied))) {
    case Method::incremental:
      return incremental_odds(numbers, keys);
    case Method::reaction:
      return reaction_odds(numbers, keys);
    default:
      return impact_odds(numbers, keys);
  }
}

}  // namespace sandtable::armour
