#include "lab/study.hpp"

#include <algorithm>

#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "lab/sweep.hpp"
#include "rules/systems.hpp"
#include "scenarios/library.hpp"

namespace sandtable::lab {
namespace {

// 2^64 over the golden ratio. Studies whose seeds are near each other then share no game.
constexpr std::uint64_t seed_stride = 0x9e37'79b9'7f4a'7c15;

std::vector<std::string> presets_to_try(const state::Scenario& scenario, const std::vector<std::string>& asked) {
  if (asked.empty()) {
    return {""};
  }
  if (asked != std::vector<std::string>{"all"}) {
    return asked;
  }

  std::vector<std::string> all;
  for (const rules::Preset& preset : rules::find_system(scenario.system()).presets) {
    all.push_back(preset.name);
  }
  return all;
}

std::string joined(const std::string& first, const std::string& second) {
  return first.empty() || second.empty() ? first + second : fmt::format("{}, {}", first, second);
}

std::vector<Variant> swept(const std::vector<Variant>& variants, const Sweep& sweep) {
  std::vector<Variant> all;
  for (const Variant& variant : variants) {
    for (const std::string& value : sweep.values) {
      all.push_back({joined(variant.label, value), variant.values});
      all.back().values.set(sweep.rule, value);
    }
  }
  return all;
}

}  // namespace

std::uint64_t Study::seed_of(int game) const {
  return seed + seed_stride * static_cast<std::uint64_t>(game);
}

Study plan_study(state::Scenario scenario, const RulesAsked& asked) {
  Study study;
  const std::vector<std::string> presets = presets_to_try(scenario, asked.presets);
  const bool compares_presets = presets.size() > 1;

  for (const std::string& preset : presets) {
    study.variants.push_back(
        {compares_presets ? preset : "", scenarios::house_values(scenario, preset, asked.settings)});
  }
  study.varied = compares_presets ? "preset" : "";
  study.shared_rules = compares_presets ? "" : presets.front();
  for (const wire::Setting& setting : asked.settings) {
    study.shared_rules = joined(study.shared_rules, fmt::format("{}={}", setting.name(), setting.value()));
  }

  if (!asked.sweep.empty()) {
    const Sweep sweep = read_sweep(asked.sweep);
    require(std::ranges::count(asked.settings, sweep.rule, &wire::Setting::name) == 0,
            "{} is both set and swept. Leave one out.", in_quotes(sweep.rule));
    study.variants = swept(study.variants, sweep);
    study.varied = joined(study.varied, sweep.rule);
  }
  require(study.variants.size() <= limits::lab_variants, "That is {} sets of rules, and {} can be compared at most.",
          study.variants.size(), limits::lab_variants);

  study.scenario = std::move(scenario);
  return study;
}

}  // namespace sandtable::lab
