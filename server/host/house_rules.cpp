#include "common/limits.hpp"
#include "host/requests.hpp"
#include "host/scenario_choice.hpp"
#include "host/watching.hpp"
#include "scenarios/library.hpp"
#include "scenarios/rule_file.hpp"

namespace sandtable::host {
namespace {

const rules::System& system_named(Club& club, const std::string& name) {
  return *refusing_as(wire::REFUSAL_CODE_NOT_ALLOWED, [&] { return &club.find_system(name); });
}

wire::RuleBook rule_book_asked_for(Club& club, const Call& call, const wire::ReadRules& read) {
  if (!read.system().empty()) {
    const rules::System& system = system_named(club, read.system());
    return scenarios::rule_book(system, rules::HouseValues(system.house_rules));
  }

  const Game& game = watched_room(call).game();
  store::Reader& reader = club.store.read();
  return scenarios::rule_book(game.system, read_house_values(reader, game), reader.scenario(game.record.key));
}

void answer_with_sets(Club& club, const Call& call, const std::string& system) {
  call.answer(&wire::Reply::mutable_rule_sets, club.store.read().rule_sets(call.visitor().member_id(), system));
}

}  // namespace

void serve(Club& club, const Call& call, const wire::ReadRules& read) {
  if (read.scenario().empty()) {
    call.answer(&wire::Reply::mutable_rule_book, rule_book_asked_for(club, call, read));
    return;
  }

  answer_with_scenario(club, call, read.scenario(), &wire::Reply::mutable_rule_book,
                       [find_system = club.find_system](store::Reader& /*reader*/, const ChosenScenario& chosen) {
                         const state::Scenario& scenario = chosen.scenario;
                         return scenarios::rule_book(find_system(scenario.system()), scenarios::house_values(scenario),
                                                     scenario);
                       });
}

void serve(Club& club, const Call& call, const wire::ListRuleSets& list) {
  answer_with_sets(club, call, std::string(system_named(club, list.system()).name));
}

void serve(Club& club, const Call& call, const wire::SaveRuleSet& save) {
  const std::string member = call.member().id;
  const wire::RuleSet set = scenarios::checked_rule_set(system_named(club, save.set().system()), save.set());
  require(!set.name().empty(), "A set needs a name before it can be saved.");

  // Counted as it is written, since another of his devices may be saving too.
  const auto saved = std::make_shared<bool>(false);
  club.store.write([=](store::Transaction& transaction) { *saved = transaction.save_rule_set(member, set); },
                   call.once_committed([&club, call, saved, system = set.system()] {
                     require(*saved, "You can keep {} sets for these rules. Delete one, or save over one.",
                             limits::rule_sets_a_system);
                     answer_with_sets(club, call, system);
                   }));
}

void serve(Club& club, const Call& call, const wire::DeleteRuleSet& removal) {
  const std::string member = call.member().id;
  const std::string system(system_named(club, removal.system()).name);

  club.store.write(
      [=](store::Transaction& transaction) { transaction.delete_rule_set(member, system, removal.name()); },
      call.once_committed([&club, call, system] { answer_with_sets(club, call, system); }));
}

void serve(Club& club, const Call& call, const wire::ExportRules& outgoing) {
  wire::RuleFile file;
  file.set_text(scenarios::write_rule_file(system_named(club, outgoing.set().system()), outgoing.set()));
  call.answer(&wire::Reply::mutable_rule_file, std::move(file));
}

void serve(Club& club, const Call& call, const wire::ImportRules& incoming) {
  answer_with_scenario(
      club, call, incoming.scenario(), &wire::Reply::mutable_rule_set,
      [incoming, find_system = club.find_system](store::Reader& /*reader*/, const ChosenScenario& chosen) {
        return scenarios::read_rule_file(find_system(chosen.scenario.system()), incoming.file());
      });
}

}  // namespace sandtable::host
