#include "rules/core/umpiring.hpp"

#include "common/refusals.hpp"
#include "rules/fire_teams/arrange.hpp"
#include "scenarios/library.hpp"

namespace sandtable::tests {
namespace {

const std::string umpires_pond = terrain_toml("water", "[30, 30], [40, 30], [40, 40], [30, 40]");

// It is the go of Fleet's team.
class Umpiring : public testing::Test {
 protected:
  wire::Edit edit_of(const std::string& name, const Rules& fields = {}) const {
    wire::Edit edit;
    edit.set_piece(name.empty() ? 0 : game.piece(name).id());
    for (const auto& [field, value] : fields) {
      wire::Setting& setting = *edit.add_fields();
      setting.set_name(field);
      setting.set_value(value);
    }
    return edit;
  }

  static wire::Edit placed(wire::Edit edit, At at) {
    *edit.mutable_at() = to_wire(at.point());
    return edit;
  }

  wire::Edit removal_of(const std::string& name) const {
    wire::Edit edit = edit_of(name);
    edit.set_remove(true);
    return edit;
  }

  std::string refusal_to(const wire::Edit& edit) {
    return refusal_of([&] { game.edit(edit); });
  }

  Skirmish game{{{"Fleet", {10, 10}}, {"Mohl", {10, 20}, "lmg"}},
                {{"Adams", {30, 10}}, {"Lutz", {50, 20}}},
                umpires_pond + manor};
};

TEST_F(Umpiring, AnEditIsLoggedWithItsReason) {
  game.edit(placed(edit_of("Fleet", {{"ce", "60"}, {"pose", "prone"}}), {12, 12}), "He was behind the wall");

  EXPECT_EQ(game.sheet("Fleet").combat_efficiency(), 60);
  EXPECT_EQ(game.where("Fleet"), (At{12, 12}.point()));
  EXPECT_THAT(game.log(),
              ElementsAre("The umpire moves Fleet (Now in the open; CE: 100 to 60; Pose: standing to prone)"));
  EXPECT_EQ(game.last_step().told.at(0).event().reason(), "He was behind the wall");
  EXPECT_FALSE(game.last_step().undoable);
}

TEST_F(Umpiring, TheFormHasEveryFieldOfTheSheetAtItsPresentValue) {
  wire::ReadPiece which;
  which.set_piece(game.piece("Mohl").id());
  const wire::PieceForm form = game.rules().piece_form(game.last_step().state, which);

  std::vector<std::string> fields;
  for (const wire::HouseRule& field : form.fields()) {
    fields.push_back(field.name() + "=" + field.value());
  }
  EXPECT_THAT(fields, testing::IsSupersetOf({"name=Mohl", "team=1", "ce=100", "weapon=lmg", "rounds=50",
                                             "spare-clips=1", "grenades=3", "pose=standing", "actions=2"}));
}

TEST_F(Umpiring, AnEditThatWouldBreakTheGameIsRefusedWithTheCause) {
  EXPECT_EQ(refusal_to(placed(edit_of("Fleet"), {35, 35})), "Fleet cannot stand there. That is in the water.");
  EXPECT_THAT(refusal_to(placed(edit_of("Fleet"), {10.5, 20})), HasSubstr("Fleet cannot stand there."));
  EXPECT_EQ(refusal_to(placed(edit_of("Fleet"), {100, 5})), "That is off the table.");
  EXPECT_EQ(refusal_to(edit_of("Fleet", {{"on-roof", "true"}})), "There is no flat roof there for Fleet to stand on.");
  EXPECT_THAT(refusal_to(edit_of("Fleet", {{"rounds", "11"}})), HasSubstr("from 0 to 10"));
  EXPECT_THAT(refusal_to(edit_of("Fleet", {{"name", "mohl"}})), HasSubstr("Another piece is called"));
  EXPECT_THAT(refusal_to(edit_of("Fleet", {{"grenade", "1"}})), HasSubstr("grenades"));
  EXPECT_THAT(refusal_to(edit_of("Adams", {{"actions", "1"}})), HasSubstr("no field"));
  EXPECT_EQ(refusal_to(edit_of("Fleet")), "That changes nothing about Fleet.");
  EXPECT_EQ(refusal_to(edit_of("")), "Give Man 5 a place on the table.");
}

TEST_F(Umpiring, ARemovedManIsLostUntilHeIsBroughtBack) {
  game.edit(removal_of("Fleet"));
  EXPECT_THAT(game.verbs_of("Fleet"), IsEmpty());
  EXPECT_EQ(refusal_to(removal_of("Mohl")), "Mohl is all that Blue has left. Declare a result instead.");

  game.edit(placed(edit_of("Fleet"), {45, 15}));
  EXPECT_EQ(game.sheet("Fleet").combat_efficiency(), 100);
  EXPECT_THAT(game.log().at(0), HasSubstr("The umpire brings back Fleet"));
}

TEST_F(Umpiring, ANewManActsOnHisTeamsNextCard) {
  game.edit(placed(edit_of("", {{"name", "Evans"}, {"weapon", "smg"}}), {5, 5}));
  EXPECT_EQ(game.sheet("Evans").rounds(), 25);
  EXPECT_THAT(game.verbs_of("Evans"), IsEmpty());

  game.order("done", "Blue");
  EXPECT_THAT(game.verbs_of("Evans"), Contains("fire"));
}

TEST_F(Umpiring, AChangedRuleCountsAtOnceAndTheSheetsFollowIt) {
  game.change_rules({{"rifle.chance", "60"}, {"rifle.clip", "5"}});

  EXPECT_THAT(game.log(), ElementsAre("The umpire changes 2 house rules (Rifle: basic chance: 80 to 60; Rifle: rounds "
                                      "in a clip: 10 to 5)"));
  EXPECT_EQ(game.ask("fire", "Fleet", {"Adams"}).preview().chance(), 60 - 20 + 3);
  EXPECT_EQ(game.sheet("Fleet").rounds(), 5);
}

TEST_F(Umpiring, ARuleThatTheGameCannotTakeIsRefused) {
  EXPECT_THAT(refusal_of([&] { game.change_rules({{"man.ce", "50"}}); }), HasSubstr("once the game has begun"));

  game.edit(placed(edit_of("Fleet"), {11, 20}));
  EXPECT_EQ(refusal_of([&] {
              game.change_rules({{"figure.base", "2"}});
            }),
            "That would break the game, in which bases do not overlap.");
}

TEST_F(Umpiring, HeScoresTheGameOrDeclaresAResult) {
  const auto result_of = [&](const wire::Verdict& verdict) {
    const rules::Step step = rules::give_verdict(game.rules(), game.last_step().state, verdict, "Closing time");
    game.rules().check(step.state);
    return *game.rules().progress(step.state).result;
  };
  game.edit(edit_of("Adams", {{"ce", "10"}}));

  wire::Verdict verdict;
  EXPECT_EQ(result_of(verdict).headline(), "A draw");
  verdict.set_winner(1);
  EXPECT_EQ(result_of(verdict).headline(), "Red wins");
  verdict.set_by_score(true);
  EXPECT_EQ(result_of(verdict).headline(), "Blue wins");
}

TEST_F(Umpiring, RealDiceStopAnOrderAtEachRollThatItNeeds) {
  const auto play_with = [&](std::vector<std::uint32_t> entered) {
    rules::Dice dice([](std::uint32_t /*sides*/) { return 7U; });
    dice.take_real_rolls(std::move(entered));
    return rules::play(game.rules(), game.last_step().state, game.make_order("fire", "Fleet", {"Adams"}), dice);
  };
  const auto wanted_after = [&](std::vector<std::uint32_t> entered) {
    try {
      play_with(std::move(entered));
    } catch (const rules::AwaitedRoll& awaited) {
      return fmt::format("{}: {}, after {}", awaited.title, awaited.needed.purpose, awaited.so_far.size());
    }
    return std::string();
  };

  EXPECT_EQ(wanted_after({}), "Fleet aims at Adams: to hit, after 0");
  EXPECT_EQ(wanted_after({30}), "Fleet aims at Adams: for injury, after 1");
  EXPECT_EQ(refusal_of([&] { play_with({101}); }), "That roll is from 1 to 100, not 101.");

  const rules::Step step = play_with({30, 50, 0});
  EXPECT_TRUE(step.rolls.at(1).entered());
  EXPECT_TRUE(step.told.at(1).event().rolls(0).entered());
  EXPECT_EQ(step.rolls.at(2).value(), 7);
  EXPECT_FALSE(step.told.at(2).event().rolls(0).entered());
}

TEST_F(Umpiring, AWaitingPlayerTriesOutOnlyHisOwnMen) {
  const rules::State& state = game.last_step().state;
  wire::Order order = game.make_order("fire", "Adams");
  order.add_answers()->set_piece(game.piece("Fleet").id());

  EXPECT_EQ(rules::try_out(game.rules(), state, order).preview().chance(), 80 - 20 + 3);
  EXPECT_THAT(rules::trials_for(game.rules(), state, 1, game.piece("Fleet").id()), IsEmpty());
  EXPECT_THAT(rules::trials_for(game.rules(), state, 1, 99), IsEmpty());

  order.set_side(0);
  EXPECT_EQ(rules::try_out(game.rules(), state, order).refusal(), "That is not an order that can be tried out.");
}

}  // namespace
}  // namespace sandtable::tests
