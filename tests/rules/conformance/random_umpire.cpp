#include "rules/conformance/random_umpire.hpp"

#include <gmock/gmock.h>

#include "common/text.hpp"

namespace sandtable::tests {
namespace {

std::string any_field_value(const wire::HouseRule& field, std::mt19937_64& random) {
  if (field.kind() == wire::HOUSE_RULE_KIND_TEXT) {
    return fmt::format("<b>{}", random() % 50);
  }
  if (!field.choices().empty()) {
    return field.choices(static_cast<int>(random() % field.choices_size()));
  }

  // Few enough teams that pieces join those that exist.
  const int least = parse_whole_number(field.least()).value();
  const int most = field.name() == "team" || field.name() == "squad" ? 4 : parse_whole_number(field.most()).value();
  return std::to_string(least + static_cast<int>(random() % (most - least + 2)));
}

rules::PieceId any_piece(const RandomGame& game, std::mt19937_64& random) {
  std::vector<rules::PieceId> pieces;
  for (const wire::Command& command : game.rules().commands(game.state())) {
    pieces.insert(pieces.end(), command.pieces().begin(), command.pieces().end());
  }
  return pieces.at(random() % pieces.size());
}

wire::Edit any_edit(const RandomGame& game, const wire::Table& table, std::mt19937_64& random) {
  wire::ReadPiece which;
  which.set_piece(random() % 6 == 0 ? 0 : any_piece(game, random));
  which.set_side(random() % 2);
  const wire::PieceForm form = game.rules().piece_form(game.state(), which);

  wire::Edit edit;
  edit.set_piece(form.piece());
  edit.set_side(form.side());
  edit.set_remove(random() % 6 == 0);

  if (form.piece() == 0 || random() % 2 == 0) {
    if (form.in_areas()) {
      edit.set_area(random() % (table.areas_size() + 2));
    } else {
      *edit.mutable_at() = to_wire({static_cast<Length>(random() % (table.width() + inch)),
                                    static_cast<Length>(random() % (table.depth() + inch))});
    }
  }

  for (const wire::HouseRule& field : form.fields()) {
    if (random() % 4 == 0) {
      wire::Setting& setting = *edit.add_fields();
      setting.set_name(field.name());
      setting.set_value(any_field_value(field, random));
    }
  }
  return edit;
}

int any_value_of(const rules::HouseRule& rule, std::mt19937_64& random) {
  const int choices[] = {rule.least, rule.most, rule.least + static_cast<int>(random() % (rule.most - rule.least + 1))};
  return choices[random() % std::size(choices)];
}

// The limit of turns is left alone, so that the game stays short.
rules::HouseValues any_change(const RandomGame& game, std::mt19937_64& random) {
  rules::HouseValues values = game.values();
  for (const rules::HouseRule& rule : game.system().house_rules) {
    const bool shapes_the_sequence =
        rule.name == "together" || rule.name == "hidden-movement" || rule.name.starts_with("deck.");
    if (rule.name != "game.turns" && !rule.fixed_in_play && random() % (shapes_the_sequence ? 3 : 20) == 0) {
      values.set(rule.name, rules::value_text(rule, any_value_of(rule, random)));
    }
  }
  return values;
}

}  // namespace

bool meddle(RandomGame& game, const state::Scenario& scenario, std::mt19937_64& random) {
  try {
    if (random() % 5 == 0) {
      game.change_rules(scenario, any_change(game, random));
    } else {
      game.edit(any_edit(game, scenario.table(), random));
    }
  } catch (const Refusal& refusal) {
    EXPECT_THAT(refusal.what(), testing::AnyOf(testing::EndsWith("."), testing::EndsWith("?")));
    return false;
  }

  for (const rules::Audience audience : rules::every_audience) {
    EXPECT_TRUE(std::ranges::any_of(game.step().told, [&](const state::Told& told) {
      return rules::is_told_to(told, audience) && told.event().role() == "umpire";
    })) << "everyone sees that the umpire acted";
  }
  return true;
}

}  // namespace sandtable::tests
