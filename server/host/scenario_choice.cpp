#include "host/scenario_choice.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "host/club_link.hpp"
#include "scenarios/drafts.hpp"
#include "scenarios/library.hpp"
#include "wire/library.pb.h"

namespace sandtable::host {
namespace {

constexpr std::string_view name_of_draft = "draft";

[[noreturn]] void refuse_unknown_scenario(store::Reader& reader, const ScenarioWish& wish) {
  std::vector<std::string> names;
  for (const state::Scenario& scenario : scenarios::shipped()) {
    names.push_back(scenario.name());
  }
  if (wish.may_use_titles) {
    for (const wire::LibraryScenario& listing : reader.library()) {
      names.push_back(listing.info().title());
    }
  }
  refuse("There is no scenario {}. {}", in_quotes(wish.name), suggestion(wish.name, names));
}

[[noreturn]] void refuse_shared_title(const std::vector<wire::LibraryScenario>& namesakes) {
  constexpr std::size_t most_named = 5;

  std::vector<std::string> ids;
  for (std::size_t index = 0; index < std::min(namesakes.size(), most_named); ++index) {
    const wire::ScenarioInfo& info = namesakes[index].info();
    ids.push_back(info.has_owner() ? fmt::format("{} (by {})", info.name(), info.owner().name()) : info.name());
  }
  refuse("{} scenarios have the title {}. Name one by its id, such as {}.", namesakes.size(),
         in_quotes(namesakes.front().info().title()), listed(ids, "or"));
}

wire::LibraryScenario listing_wished_for(store::Reader& reader, const ScenarioWish& wish) {
  if (std::optional<wire::LibraryScenario> listing = reader.library_listing(wish.name)) {
    return std::move(*listing);
  }

  std::vector<wire::LibraryScenario> titled;
  if (wish.may_use_titles) {
    titled = reader.library_titled(wish.name);
  }
  if (titled.empty()) {
    refuse_unknown_scenario(reader, wish);
  }
  if (titled.size() > 1) {
    refuse_shared_title(titled);
  }
  return std::move(titled.front());
}

ChosenScenario from_library(store::Reader& reader, const ScenarioWish& wish) {
  const wire::LibraryScenario listing = listing_wished_for(reader, wish);
  std::optional<state::Scenario> scenario = reader.library_scenario(listing);
  require(scenario.has_value(), "That scenario has just been deleted.");

  ChosenScenario chosen{.scenario = std::move(*scenario)};
  if (listing.info().has_owner()) {
    chosen.owner = listing.info().owner();
  }

  const bool is_his = wish.asker && chosen.owner && wish.asker->id() == chosen.owner->id();
  if (is_his) {
    chosen.has_secrets = listing.info().has_secrets();
  } else {
    chosen.secrets_withheld = listing.info().has_secrets();
    chosen.scenario = scenarios::without_secrets(std::move(chosen.scenario));
  }
  return chosen;
}

std::optional<wire::Member> asker_on(const Visitor& visitor) {
  return visitor.member ? std::optional(to_wire(*visitor.member)) : std::nullopt;
}

}  // namespace

bool is_shipped(std::string_view name) {
  return std::ranges::any_of(scenarios::shipped(), [&](const auto& one) { return one.name() == name; });
}

ScenarioWish wish_for(const Club& club, const Visitor& visitor, const std::string& name) {
  return {.name = name, .asker = asker_on(visitor), .may_use_titles = has_shown_club_link(club, visitor)};
}

ScenarioWish wish_for(const Club& club, const Visitor& visitor, const wire::Draft& draft) {
  require_editor(club, visitor);
  return {.draft = draft, .asker = asker_on(visitor)};
}

ChosenScenario choose_scenario(store::Reader& reader, const ScenarioWish& wish) {
  if (wish.draft) {
    ChosenScenario chosen{.scenario = scenarios::scenario_of(name_of_draft, *wish.draft), .owner = wish.asker};
    chosen.has_secrets = scenarios::has_secrets(chosen.scenario);
    return chosen;
  }
  if (is_shipped(wish.name)) {
    return {.scenario = scenarios::find_shipped(wish.name)};
  }
  return refusing_as(wire::REFUSAL_CODE_NOT_ALLOWED, [&] { return from_library(reader, wish); });
}

}  // namespace sandtable::host
