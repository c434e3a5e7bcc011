#include "rules/skirmish/commands.hpp"

#include <map>

#include "rules/core/parts.hpp"
#include "rules/skirmish/teams.hpp"

namespace sandtable::skirmish {

std::vector<wire::Command> teams_as_commands(const Field& field, std::string_view word) {
  std::map<std::pair<Side, std::uint32_t>, std::vector<PieceId>> teams;
  for (const Figure& figure : field.figures()) {
    teams[{figure.side(), figure.team()}].push_back(figure.id());
  }

  std::vector<wire::Command> commands;
  for (const auto& [key, men] : teams) {
    const auto [side, team] = key;
    commands.push_back(rules::make_command(side, team, team_name(word, team)));
    commands.back().mutable_pieces()->Add(men.begin(), men.end());
  }
  return commands;
}

std::vector<wire::Command> figures_as_commands(const Field& field) {
  std::array<std::uint32_t, 2> counts{};
  std::vector<wire::Command> commands;
  for (const Figure& figure : field.figures()) {
    commands.push_back(rules::make_command(figure.side(), ++counts.at(figure.side()), figure.name()));
    commands.back().add_pieces(figure.id());
  }
  return commands;
}

}  // namespace sandtable::skirmish
