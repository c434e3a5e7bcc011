#include "rules/support/free_table.hpp"

#include "scenarios/read_scenario.hpp"

namespace sandtable::tests {

state::Scenario free_table(std::string_view system, const std::vector<TestPiece>& blue,
                           const std::vector<TestPiece>& red, std::string_view more) {
  state::Scenario scenario = scenarios::read_scenario("test", fmt::format(R"(
    title = "Test"
    system = "{}"
    first_side = "Blue"
    table = {{ width = 72, depth = 48 }}
    side = [
      {{ name = "Blue", zone = [[0, 0], [12, 0], [12, 48], [0, 48]] }},
      {{ name = "Red", zone = [[60, 0], [72, 0], [72, 48], [60, 48]] }},
    ]
    {})",
                                                                          system, more));

  for (const int side : {0, 1}) {
    for (const TestPiece& piece : side == 0 ? blue : red) {
      state::Trooper& trooper = *scenario.mutable_sides(side)->add_troopers();
      trooper.set_name(piece.name);
      trooper.set_kind(piece.kind);
      trooper.set_team(piece.team);
      trooper.set_on_roof(piece.on_roof);
      *trooper.mutable_at() = to_wire(piece.at.point());
    }
  }
  return scenario;
}

std::string terrain_toml(std::string_view kind, std::string_view points, std::string_view more) {
  return fmt::format("[[terrain]]\nkind = \"{}\"\npoints = [{}]\n{}\n", kind, points, more);
}

}  // namespace sandtable::tests
