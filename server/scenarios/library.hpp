#pragma once

#include <span>
#include <string_view>

#include "rules/core/rules.hpp"
#include "state/scenario.pb.h"
#include "wire/club.pb.h"

// The scenarios and rule books that are built into the program.
namespace sandtable::scenarios {

std::span<const state::Scenario> shipped();

// Refuses an unknown name.
const state::Scenario& find_shipped(std::string_view name);

// The tables that a campaign's regions can have: the shipped battles, and some that the home page does not list.
std::vector<std::string> table_names();
const state::Scenario& shipped_table(std::size_t index);

// Null if there is none of that name.
const state::Scenario* find_shipped_table(std::string_view name);

// What anyone may know of a scenario.
wire::ScenarioInfo describe(const state::Scenario& scenario);

// The book, then the scenario's own rules, then the preset, then the settings. Refuses what it cannot read.
rules::HouseValues house_values(const state::Scenario& scenario, std::string_view preset = {},
                                std::span<const wire::Setting> settings = {});

wire::RuleBook rule_book(const rules::System& system, const rules::HouseValues& values,
                         const state::Scenario& scenario = {});

// The rules that a game does not play by the book, whether the players or the scenario changed them.
google::protobuf::RepeatedPtrField<wire::HouseRule> departures(const rules::System& system,
                                                               const rules::HouseValues& values,
                                                               const state::Scenario& scenario);

}  // namespace sandtable::scenarios
