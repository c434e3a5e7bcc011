#include "fuzz/targets/rehearsal.hpp"
#include "scenarios/library.hpp"
#include "tests/common/from_text.hpp"

namespace sandtable::fuzz {
namespace {

// The scripts in tests/fuzz/scripts, and then some play in each shipped scenario.
Inputs scripts() {
  Inputs made;
  for (const std::string& text : project_files("tests/fuzz/scripts", ".txtpb")) {
    made.push_back(from_text<Script>(text).SerializeAsString());
  }

  for (std::uint32_t scenario = 0; scenario < scenarios::shipped().size(); ++scenario) {
    Script script;
    script.set_scenario(scenario);
    for (std::uint32_t order = 0; order < 4; ++order) {
      script.add_steps()->set_legal_order(order);
      script.add_steps()->set_spoilt_order(order);
    }
    made.push_back(script.SerializeAsString());
  }
  return made;
}

void play_a_script(std::string_view input) {
  Script script;
  parse_input(input, script);
  const Rehearsal rehearsal(script);
}

}  // namespace

Target wire_target() {
  return {"wire", {{"requests", play_a_script, scripts, 24, &Script::default_instance()}}};
}

}  // namespace sandtable::fuzz
