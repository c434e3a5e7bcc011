#include "scenarios/problems.hpp"

#include <set>

#include "common/limits.hpp"
#include "common/text.hpp"
#include "rules/core/referee.hpp"
#include "rules/systems.hpp"
#include "scenarios/checks.hpp"
#include "scenarios/drafts.hpp"
#include "scenarios/scenario_file.hpp"
#include "scenarios/vocabulary.hpp"

namespace sandtable::scenarios {
namespace {

void check_heading(const wire::Draft& draft, Findings& found) {
  const Where top;
  if (draft.title().empty()) {
    found.error(top.with_key("title"), "The scenario has no title.", "Give it one.");
  }
  found.check_line(top.with_key("title"), "The title", draft.title(), limits::name_characters);
  found.check_word(top.with_key("system"), "The rule system", draft.system(), system_words());
  found.check_line(top.with_key("summary"), "The summary", draft.summary(), limits::summary_characters);
  found.check_paragraphs(top.with_key("briefing"), "The briefing", draft.briefing());
}

void check_size_as_a_file(const wire::Draft& draft, Findings& found) {
  // No byte of a draft takes more than this in its file, so a small one need not be written to be measured.
  constexpr std::size_t most_growth = 32;
  if (draft.ByteSizeLong() * most_growth > limits::scenario_bytes &&
      write_scenario_file(draft).size() > limits::scenario_bytes) {
    found.error({}, fmt::format("The scenario is larger than the limit of {} MB.", limits::scenario_bytes >> 20),
                "Take out some of its terrain.");
  }
}

// The rules have the last word, so a draft that passes is sure to start.
void try_starting(const wire::Draft& draft, const rules::HouseValues& values, Findings& found) {
  const state::Scenario scenario = unchecked_scenario_of("draft", draft);
  try {
    const auto prepared = rules::find_system(draft.system()).prepare(scenario, values);
    const auto always_one = [](std::uint32_t /*sides*/) { return 1U; };
    prepared->check(rules::start_game(*prepared, scenario, rules::Dice::unrecorded(always_one)).state);
  } catch (const Refusal& refusal) {
    found.error({}, refusal.what(), "Give the pieces more room.");
  }
}

void check_play(const wire::Draft& draft, const wire::SystemKit& kit, const rules::HouseValues& values,
                Findings& found) {
  check_shapes(draft.table(), found);
  if (kit.layout() == wire::LAYOUT_FREE_TABLE) {
    check_free_table(draft, kit, values, found);
  } else if (kit.layout() == wire::LAYOUT_AREAS) {
    check_island(draft, found);
  } else {
    check_campaign(draft, values, found);
  }

  if (!found.has_errors()) {
    check_size_as_a_file(draft, found);
    try_starting(draft, values, found);
  }
}

}  // namespace

rules::HouseValues check_house_rules(const wire::Draft& draft, const wire::SystemKit& kit, Findings& found) {
  const rules::System& system = rules::find_system(kit.system());
  std::vector<std::string> names;
  names.reserve(system.house_rules.size());
  for (const rules::HouseRule& rule : system.house_rules) {
    names.push_back(rule.name);
  }

  rules::HouseValues values(system.house_rules);
  std::set<std::string> given;
  for (int index = 0; index < draft.settings_size(); ++index) {
    const wire::Setting& setting = draft.settings(index);
    const Where where{wire::SUBJECT_KIND_SETTING, index};

    if (std::ranges::find(names, setting.name()) == names.end()) {
      found.error(where, fmt::format("There is no house rule {}.", in_quotes(setting.name())),
                  suggestion(setting.name(), names));
    } else if (!given.insert(setting.name()).second) {
      found.error(where, fmt::format("{} is given twice.", setting.name()), "Take one of them out.");
    } else {
      try {
        values.set(setting.name(), setting.value());
      } catch (const Refusal& refusal) {
        found.error(where, refusal.what(), "Change it, or leave it to the book.");
      }
    }
  }
  return values;
}

bool fits_the_editor(const wire::Draft& draft) {
  Findings found;
  check_counts(draft, found);
  return found.check_word({}, "", draft.system(), system_words()) && !found.has_errors() && draft.sides_size() == 2;
}

Findings findings_in(const wire::Draft& draft, Scrutiny scrutiny) {
  Findings found;
  check_counts(draft, found);
  if (found.has_errors()) {
    return found;
  }

  // A misspelt system is taken for the one that was meant, so that it hides no other problem.
  const wire::SystemKit* kit = likely_kit(draft.system());
  check_heading(draft, found);
  check_table_form(draft.table(), found);
  check_sides_form(draft, kit, found);
  if (kit == nullptr) {
    return found;
  }

  check_areas_form(draft, *kit, found);
  const rules::HouseValues values = check_house_rules(draft, *kit, found);
  if (scrutiny == Scrutiny::whole && draft.sides_size() == 2) {
    check_play(draft, *kit, values, found);
  }
  return found;
}

std::vector<wire::Problem> problems_in(const wire::Draft& draft) {
  const wire::Table& table = draft.table();
  Findings found = findings_in(tidied(draft), Scrutiny::whole);

  // It is no fault in a file, which never holds its picture.
  if (!table.backdrop().file_name().empty() && table.backdrop().picture().empty()) {
    found.warn({wire::SUBJECT_KIND_TABLE},
               fmt::format("The picture {} has not been uploaded.", in_quotes(table.backdrop().file_name())),
               "Upload it, or play without it.");
  }

  std::vector<wire::Problem> problems;
  for (auto& [where, problem] : found.all()) {
    // Tidying may have changed the order of the zones.
    if (where.kind == wire::SUBJECT_KIND_ZONE) {
      const auto zone = std::ranges::find(table.zones(), problem.subject().side(), &wire::Zone::side);
      problem.mutable_subject()->set_index(zone - table.zones().begin());
    }
    problems.push_back(std::move(problem));
  }
  problems.resize(std::min(problems.size(), limits::problems_listed));
  return problems;
}

}  // namespace sandtable::scenarios
