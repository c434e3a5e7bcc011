#pragma once

#include "lab/run.hpp"
#include "scenarios/library.hpp"

namespace sandtable::lab {

inline wire::Setting rule_of(const std::string& name, const std::string& value) {
  wire::Setting setting;
  setting.set_name(name);
  setting.set_value(value);
  return setting;
}

inline Study study_of(const std::string& scenario, int games, const RulesAsked& asked = {}) {
  Study study = plan_study(scenarios::find_shipped(scenario), asked);
  study.games = games;
  return study;
}

inline Findings play_all(const Study& study, int threads = 1) {
  Run run(study, threads);
  while (!run.wait_for(std::chrono::seconds(1))) {
  }

  Findings findings = run.finish();
  findings.seconds = 0;
  return findings;
}

inline Tally tally_of(Count first_wins, Count second_wins, Count draws = 0) {
  Tally tally{.games = first_wins + second_wins + draws, .draws = draws};
  tally.sides[0].wins = first_wins;
  tally.sides[1].wins = second_wins;
  return tally;
}

}  // namespace sandtable::lab
