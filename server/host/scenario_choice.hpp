#pragma once

#include "host/club.hpp"
#include "wire/draft.pb.h"

// Finding the scenario that a request means. Nothing else in the host reads one from the library, so this is where its
// secrets are kept from all but its owner.
namespace sandtable::host {

// It is a copy, and so can go to another thread.
struct ScenarioWish {
  // A shipped scenario's name, or the id or title of one in the library. Empty if there is a draft.
  std::string name;
  std::optional<wire::Draft> draft;

  // Not set for a newcomer.
  std::optional<wire::Member> asker;

  // Without the club link, he cannot learn what the library holds by guessing at titles.
  bool may_use_titles = false;
};

bool is_shipped(std::string_view name);

ScenarioWish wish_for(const Club& club, const Visitor& visitor, const std::string& name);
ScenarioWish wish_for(const Club& club, const Visitor& visitor, const wire::Draft& draft);

// For a CreateGame or a RunLab.
template <typename Request>
ScenarioWish wish_in(const Club& club, const Visitor& visitor, const Request& request) {
  require(!request.has_draft() || request.scenario().empty(), "Name a scenario or give a draft, but not both.");
  return request.has_draft() ? wish_for(club, visitor, request.draft()) : wish_for(club, visitor, request.scenario());
}

// As the asker may have it.
struct ChosenScenario {
  state::Scenario scenario;
  std::optional<wire::Member> owner;

  // Of a member's scenario: they are in it, or it had some and they were taken out.
  bool has_secrets = false;
  bool secrets_withheld = false;
};

// Refuses a name that fits none or several, and a draft that has an error.
ChosenScenario choose_scenario(store::Reader& reader, const ScenarioWish& wish);

// `work` takes a store::Reader and the ChosenScenario, and `then` takes its result on the loop. A member's scenario may
// be vast, so for any but a shipped one `work` runs on another thread, and must own what it uses.
template <typename Work, typename Then>
void with_scenario(Club& club, const Call& call, ScenarioWish wish, Work work, Then then) {
  if (is_shipped(wish.name)) {
    then(work(club.store.read(), choose_scenario(club.store.read(), wish)));
    return;
  }

  Errands& errands = wish.draft ? club.library_desk.editing : club.library_desk.browsing;
  auto job = [wished = std::move(wish), held = std::move(work)](store::Reader& reader) {
    return held(reader, choose_scenario(reader, wished));
  };
  errands.run_for(call, std::move(job), std::move(then));
}

// The result of `work` is the answer.
template <typename Body, typename Work>
void answer_with_scenario(Club& club, const Call& call, const std::string& name, ReplyField<Body> field, Work work) {
  with_scenario(club, call, wish_for(club, call.visitor(), name), std::move(work),
                [call, field](Body body) { call.answer(field, std::move(body)); });
}

}  // namespace sandtable::host
