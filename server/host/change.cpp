#include "host/change.hpp"

namespace sandtable::host {

Change::Change(const Game& present, Author by, std::uint32_t now)
    : game(present), author(std::move(by)), agenda(present.agenda.items) {
  entry.set_number(game.now.entry.number() + 1);
  entry.set_time(now);
  entry.set_actor(author.member);
  entry.set_order_id(author.order_id);
  entry.set_house_rules_revision(game.now.entry.house_rules_revision());
  conduct() = game.conduct();
}

void Change::take(stored::EntryKind kind, rules::Step step) {
  entry.set_kind(kind);
  entry.clear_undoable();
  entry.mutable_rolls()->Add(step.rolls.begin(), step.rolls.end());
  entry.mutable_blows()->Add(step.blows.begin(), step.blows.end());
  for (state::Told& told : step.told) {
    *entry.add_told() = std::move(told);
  }
  state = std::move(step.state);
}

void Change::note(stored::EntryKind kind) {
  entry.set_kind(kind);
  if (game.now.entry.has_undoable()) {
    *entry.mutable_undoable() = game.now.entry.undoable();
  }
}

wire::Event& Change::tell(std::uint32_t audiences, std::string_view role, std::string text) {
  state::Told& told = *entry.add_told();
  told.set_audiences(audiences);
  told.mutable_event()->set_role(std::string(role));
  told.mutable_event()->set_text(std::move(text));
  return *told.mutable_event();
}

void Change::intervene() {
  conduct().set_interventions(game.conduct().interventions() + 1);
  conduct().clear_marks();
}

void Change::revise_rules(const state::Scenario& scenario, const rules::HouseValues& values) {
  new_rules = game.system.prepare(scenario, values);
  settings = values.settings();
  entry.set_house_rules_revision(game.now.entry.house_rules_revision() + 1);
}

store::GameRecord& Change::record() {
  if (!reseated) {
    reseated = game.record;
  }
  return *reseated;
}

}  // namespace sandtable::host
