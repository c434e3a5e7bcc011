#include "rules/fire_teams/arrange.hpp"

namespace sandtable::tests {
namespace {

using rules::Audience;

// Each deck, in the order that a roll picks from it, is: - - 1 1 1 2 2 2 3 3 3.
state::Scenario three_teams_a_side() {
  return free_table("fire-teams",
                    {{"Archer", {5, 5}, "rifle", 1}, {"Fleet", {5, 15}, "rifle", 2}, {"Evans", {5, 25}, "rifle", 3}},
                    {{"Adams", {65, 5}, "rifle", 1}, {"Lutz", {65, 15}, "rifle", 2}, {"Pike", {65, 25}, "rifle", 3}});
}

void start_with_draws(TestGame& game, int first, int second) {
  game.then_always_roll(100).will_roll({first, second}).order("ready", "Blue").order("ready", "Red");
}

void pass(TestGame& game) {
  game.order("done", game.view().waiting_for(0) == 0 ? "Blue" : "Red");
}

std::vector<std::string> blue_cards(const TestGame& game, Audience audience) {
  const wire::View view = game.view(audience);
  std::vector<std::string> cards;
  for (const wire::Card& card : view.hands(0).cards()) {
    cards.push_back(card.role() + " " + card.face());
  }
  return cards;
}

TEST(Sequence, ThreeTeamsHaveADeckOfEleven) {
  TestGame game(three_teams_a_side());
  EXPECT_THAT(game.state<state::FireTeams>().decks(0).bag(), ElementsAre(0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3));
}

TEST(Sequence, APhaseIsTwoCardsAndThenTheEnemysFreeReaction) {
  TestGame game(three_teams_a_side());
  start_with_draws(game, 6, 3);
  EXPECT_THAT(game.verbs_of("Fleet"), Contains("move"));
  EXPECT_EQ(game.ask("move", "Archer").refusal(), "Archer is in Team 1, and it is Team 2 that acts now.");
  EXPECT_EQ(game.ask("move", "Adams").refusal(), "It is not your go: Blue is playing.");

  game.order("done", "Blue");
  EXPECT_THAT(game.verbs_of("Archer"), Contains("move"));

  game.order("done", "Blue");
  EXPECT_THAT(game.verbs_of("Adams"), Contains("move"));
  EXPECT_THAT(game.verbs_of("Pike"), Contains("move"));

  game.order("kneel", "Lutz");
  EXPECT_THAT(game.log(), ElementsAre("Red reacts with Team 2", "Lutz kneels"));
  EXPECT_THAT(game.verbs_of("Pike"), IsEmpty());

  game.order("done", "Red");
  EXPECT_THAT(game.log(), ElementsAre("Team 2 is done", "Red draws 2 cards", "Red's card: Team 3"));
  EXPECT_EQ(game.view().stage(), "Turn 1 of 8");
}

TEST(Sequence, TheSameTeamDrawnTwiceActsTwice) {
  TestGame game(three_teams_a_side());
  start_with_draws(game, 6, 6);
  game.order("fire", "Fleet", {"Lutz"}).order("done", "Blue");

  EXPECT_TRUE(game.ask("fire", "Fleet", {"Lutz"}).has_preview());
  EXPECT_THAT(game.view().prompt(), HasSubstr("Team 2: its card again"));
}

TEST(Sequence, TheEnemyDoesNotSeeTheSecondCardUntilItIsPlayed) {
  TestGame game(three_teams_a_side());
  start_with_draws(game, 6, 3);

  EXPECT_THAT(game.log(Audience::first_side), Contains("Blue draws Team 2 and Team 1"));
  EXPECT_THAT(blue_cards(game, Audience::first_side), ElementsAre("deck 9", "now 2", "next 1"));
  for (const Audience audience : {Audience::second_side, Audience::onlookers}) {
    EXPECT_THAT(game.log(audience), Not(Contains(HasSubstr("Team 1"))));
    EXPECT_THAT(blue_cards(game, audience), ElementsAre("deck 9", "now 2", "back "));
  }

  game.order("done", "Blue");
  EXPECT_THAT(blue_cards(game, Audience::second_side), ElementsAre("deck 9", "played 2", "now 1"));
}

TEST(Sequence, WhatTheEnemyIsToldIsTheSameWhicheverCardIsHeld) {
  const auto told_to_red = [](int second_draw) {
    TestGame game(three_teams_a_side());
    start_with_draws(game, 6, second_draw);

    std::string bytes = game.rules().redact(game.last_step().state, Audience::second_side).bytes();
    for (const state::Told& told : game.last_step().told) {
      bytes += rules::is_told_to(told, Audience::second_side) ? told.event().SerializeAsString() : "";
    }
    return bytes;
  };

  for (int second_draw = 2; second_draw <= 10; ++second_draw) {
    EXPECT_EQ(told_to_red(second_draw), told_to_red(1));
  }
}

TEST(Sequence, TwoNoActionCardsGoStraightToTheReaction) {
  TestGame game(three_teams_a_side());
  start_with_draws(game, 1, 1);

  EXPECT_THAT(game.log(), Contains("Blue's card: No action").Times(2));
  EXPECT_THAT(game.view().waiting_for(), ElementsAre(1));
}

TEST(Sequence, ADestroyedTeamsCardIsNoAction) {
  TestGame game(three_teams_a_side());
  start_with_draws(game, 6, 6);
  game.will_roll({1, 11}).order("fire", "Fleet", {"Pike"}).order("done", "Blue").order("done", "Blue");

  game.will_roll({11, 3}).order("done", "Red");
  EXPECT_THAT(game.log(), Contains("Red's card: Team 3 (The team is destroyed, so there is no action)"));
  EXPECT_THAT(game.verbs_of("Adams"), Contains("move"));
}

TEST(Sequence, AnEmptyDeckIsMadeWholeBetweenTheTwoDraws) {
  TestGame game(three_teams_a_side());
  start_with_draws(game, 11, 10);
  while (game.view().stage() != "Turn 6 of 8") {
    pass(game);
  }

  EXPECT_THAT(game.log(Audience::first_side), Contains("Blue's deck is made whole again"));
  EXPECT_THAT(game.log(Audience::first_side), Contains("Blue draws No action and Team 3"));
  EXPECT_EQ(blue_cards(game, Audience::second_side).at(0), "deck 10");
}

TEST(Sequence, ALastActionThatRollsEndsTheActivationAndOneThatCanBeUndoneDoesNot) {
  TestGame game(three_teams_a_side());
  start_with_draws(game, 6, 3);
  game.order("kneel", "Fleet").order("fire", "Fleet", {"Lutz"});
  EXPECT_FALSE(game.last_step().undoable);

  game.order("move", "Archer", {At{15, 5}});
  EXPECT_TRUE(game.last_step().undoable);
  EXPECT_THAT(game.view().waiting_for(), ElementsAre(0));

  game.order("done", "Blue");
  EXPECT_FALSE(game.last_step().undoable);
}

TEST(Sequence, AClickMadeBeforeTheManActedIsStaleButHisTeammatesIsNot) {
  Skirmish game({{"Fleet", {5, 5}}, {"Mohl", {5, 15}}}, {{"Adams", {65, 5}}});
  const auto clicked = [&](const std::string& name, At to) {
    wire::Order order = game.make_order("move", name, {to});
    for (const wire::Offer& offer : rules::offers_for(game.rules(), game.last_step().state, 0)) {
      if (offer.piece() == order.piece() && offer.verb() == "move") {
        order.set_token(offer.token());
      }
    }
    return order;
  };
  const wire::Order first = clicked("Fleet", {6, 5});
  const wire::Order second = clicked("Fleet", {7, 5});
  const wire::Order teammates = clicked("Mohl", {6, 15});

  game.order(first);
  EXPECT_THROW(game.order(second), rules::StaleOrder);
  EXPECT_NO_THROW(game.order(teammates));
}

TEST(Together, TheTwoTeamsDrawnActAtOnce) {
  TestGame game(three_teams_a_side(), {{"together", "true"}});
  start_with_draws(game, 6, 3);
  EXPECT_THAT(blue_cards(game, Audience::second_side), ElementsAre("deck 9", "now 2", "now 1"));
  EXPECT_EQ(game.ask("move", "Evans").refusal(), "Evans is in Team 3, and it is Teams 2 and 1 that act now.");

  // One team's order leaves what the other was offered standing.
  const std::vector<wire::Offer> offered = rules::offers_for(game.rules(), game.last_step().state, 0);
  wire::Order archers = game.make_order("kneel", "Archer");
  archers.set_token(std::ranges::find(offered, archers.piece(), &wire::Offer::piece)->token());
  game.order("kneel", "Fleet").order(archers).order("done", "Blue");
  EXPECT_THAT(game.verbs_of("Pike"), Contains("move"));
}

TEST(Together, ATeamDrawnTwiceStillActsTwice) {
  TestGame game(three_teams_a_side(), {{"together", "true"}});
  start_with_draws(game, 6, 6);
  game.order("done", "Blue");
  EXPECT_THAT(game.verbs_of("Fleet"), Contains("move"));
}

}  // namespace
}  // namespace sandtable::tests
