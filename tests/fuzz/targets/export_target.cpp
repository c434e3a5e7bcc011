#include "fuzz/targets/parser.hpp"
#include "fuzz/targets/playing.hpp"
#include "fuzz/targets/rehearsal.hpp"
#include "record/checksums.hpp"
#include "record/export_game.hpp"
#include "record/export_json.hpp"
#include "record/import_game.hpp"
#include "record/report.hpp"
#include "rules/systems.hpp"
#include "scenarios/library.hpp"

namespace sandtable::fuzz {
namespace {

// A few orders of each shipped scenario.
const std::vector<stored::Export>& exported_games() {
  static const std::vector<stored::Export> games = [] {
    std::vector<stored::Export> made;
    Script script;
    for (std::uint32_t order = 0; order < 3; ++order) {
      script.add_steps()->set_legal_order(order);
    }
    script.add_steps()->mutable_request()->mutable_say()->set_text("Good game");
    script.mutable_steps(3)->mutable_request()->mutable_say()->set_id("$id");

    for (; script.scenario() < scenarios::shipped().size(); script.set_scenario(script.scenario() + 1)) {
      Rehearsal rehearsal(script);
      record::Archive archive(rehearsal.venue().read(), rules::find_system, rehearsal.game());
      made.push_back(record::make_export(archive, rules::Audience::all_seeing));
    }
    return made;
  }();
  return games;
}

Inputs export_files() {
  Inputs files;
  std::ranges::transform(exported_games(), std::back_inserter(files), record::write_export);
  return files;
}

Inputs export_messages() {
  Inputs messages;
  std::ranges::transform(exported_games(), std::back_inserter(messages), &stored::Export::SerializeAsString);
  return messages;
}

// What has been let in is stored, shown, reported and played on.
void read_an_export(std::string_view input) {
  const record::ImportedGame game = record::read_import(input, rules::find_system, 0);

  const testing::TempFolder folder;
  std::promise<store::Outcome> written;
  store::Store store(folder.path(), [](const std::function<void()>& work) { work(); });
  store.write([&game](store::Transaction& transaction) { record::store_import(transaction, game); },
              [&written](store::Outcome outcome) { written.set_value(outcome); });
  expect(written.get_future().get() == store::Outcome::committed, "a game that passed its checks can be stored");

  record::Archive archive(store.read(), rules::find_system, game.record.id);
  record::write_report(archive, rules::Audience::all_seeing);

  const stored::Entry& last = archive.last();
  const auto rules = archive.system().prepare(archive.scenario(), archive.house_values(last.house_rules_revision()));
  play_a_little(*rules, archive.system().read_state(last.state(), last.state_version()));
}

// With its checksums made anew, or hardly any change would get past them.
void read_a_forged_export(std::string_view input) {
  stored::Export file;
  parse_input(input, file);
  record::add_checksums(file);
  read_an_export(record::write_export(std::move(file)));
}

}  // namespace

Target export_target() {
  return {"exports",
          {{"export_file", read_an_export, export_files, 30},
           {"forged_export", read_a_forged_export, export_messages, 60, &stored::Export::default_instance()}}};
}

}  // namespace sandtable::fuzz
