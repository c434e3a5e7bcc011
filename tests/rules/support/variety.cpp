#include "rules/support/variety.hpp"

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

#include "rules/systems.hpp"
#include "scenarios/library.hpp"
#include "scenarios/read_scenario.hpp"

namespace sandtable::tests {

const std::map<std::string, state::Scenario>& scenarios_to_play() {
  static const auto by_name = [] {
    std::map<std::string, state::Scenario> found;
    for (const state::Scenario& scenario : scenarios::shipped()) {
      found[scenario.name()] = scenario;
    }
    for (const auto& file : std::filesystem::directory_iterator(SANDTABLE_TESTS_DIR "/rules/conformance/scenarios")) {
      std::stringstream text;
      text << std::ifstream(file.path()).rdbuf();
      found[file.path().stem()] = scenarios::read_scenario(file.path().stem().string(), text.str());
    }
    return found;
  }();
  return by_name;
}

rules::HouseValues random_house_rules(const state::Scenario& scenario, std::uint32_t seed) {
  constexpr int most_turns = 4;
  std::mt19937_64 random(seed);
  rules::HouseValues values = scenarios::house_values(scenario);

  for (const rules::HouseRule& rule : rules::find_system(scenario.system()).house_rules) {
    const int most = rule.name == "game.turns" ? most_turns : rule.most;
    const int within_range = rule.least + static_cast<int>(random() % (most - rule.least + 1));
    const int choices[] = {std::min(values.get(rule.name), most), rule.least, most, within_range};
    values.set(rule.name, rules::value_text(rule, choices[random() % std::size(choices)]));
  }
  return values;
}

}  // namespace sandtable::tests
