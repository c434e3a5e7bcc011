#include <fmt/format.h>

#include "local_venue.hpp"
#include "rules/systems.hpp"
#include "support/front.hpp"
#include "support/matchers.hpp"

namespace sandtable::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::IsSupersetOf;
using ::testing::Pair;

// "0 Ann 3 leads": the side, who plays the seat and how many commands it has.
std::vector<std::string> battle_seating(const Client& watcher) {
  std::vector<std::string> seats;
  for (const wire::Seat& seat : watcher.company().seats()) {
    const std::string player = seat.has_holder() ? seat.holder().name() : seat.bot();
    seats.push_back(seat.umpire() ? "umpire " + player
                                  : fmt::format("{} {} {}{}", seat.side(), player.empty() ? "open" : player,
                                                seat.commands_size(), seat.leader() ? " leads" : ""));
  }
  return seats;
}

bool is_offered(const Client& client, const std::string& verb) {
  return std::ranges::count(client.update().offers(), verb, &wire::Offer::verb) > 0;
}

void watch_to_the_end(Client& watcher) {
  watch_until(watcher, [&] { return watcher.update().view().has_result(); });
}

class ACampaign : public ::testing::Test {
 protected:
  LocalVenue venue{rules::find_system};
};

class AnUmpiredCampaign : public ACampaign {
 protected:
  void SetUp() override { front.march_to_battle(); }

  void act(const std::string& what) { front.call("Uma", request_from(fmt::format("umpire_act {{ {} }}", what))); }
  void rewind_to(std::uint32_t update) { act(fmt::format("rewind {{ to_update: {} }}", update)); }
  std::uint32_t now() { return front["Uma"].update().number(); }

  void concede_for(const std::string& name, const std::string& game) {
    Client player = front.visit(name, game);
    concede_game(player);
  }

  Front front{venue, {{"Ann", 0}, {"Bob", 1}, {"Uma"}}};
};

TEST_F(AnUmpiredCampaign, OpensABattleWithItsForcesPlayersAndUmpire) {
  front.agree(1, "online");
  const std::string game = front.game_of(1);
  Client ann = front.visit("Ann", game);

  EXPECT_EQ(ann.snapshot().scenario().title(), "The battle of High Moor");
  EXPECT_EQ(ann.snapshot().scenario().system(), "burst-fire");
  EXPECT_EQ(ann.snapshot().campaign().game(), front.game);
  EXPECT_EQ(ann.snapshot().campaign().title(), "The Long Front");
  EXPECT_THAT(battle_seating(ann), ElementsAre("0 Ann 3 leads", "1 Bob 3 leads", "umpire Uma"));

  const wire::Lobby lobby = ann.call(requests::list_games()).lobby();
  ASSERT_EQ(lobby.games_size(), 2);
  EXPECT_EQ(std::ranges::find(lobby.games(), game, &wire::GameSummary::id)->campaign().game(), front.game);
}

TEST_F(AnUmpiredCampaign, OpensEachBattleUnderTheRulesOfThatMoment) {
  const auto house_rules_of = [&](int battle) {
    std::map<std::string, std::string> values;
    const Client ann = front.visit("Ann", front.game_of(battle));
    for (const wire::HouseRule& rule : ann.snapshot().house_rules()) {
      values[rule.name()] = rule.value();
    }
    return values;
  };

  front.agree(1, "online");
  const auto of_the_first = house_rules_of(1);
  act("change_rules { settings { name: 'battles.snap-shot' value: 'pillow-fight' } "
      "settings { name: 'battles.hidden-movement' value: 'true' } }");
  front.agree(2, "bots");

  EXPECT_THAT(house_rules_of(2), IsSupersetOf({Pair("volley.added", "false"), Pair("hidden-movement", "true")}));
  EXPECT_EQ(house_rules_of(1), of_the_first);
  front.wait_until_over(2);
}

TEST_F(AnUmpiredCampaign, CountsAResultAndStillLeadsToTheBattle) {
  front.agree(1, "online");
  const std::string game = front.game_of(1);
  concede_for("Bob", game);
  front.wait_until_over(1);

  EXPECT_THAT(front.battle(1).text(), HasSubstr("Blue wins"));
  EXPECT_EQ(front.battle(1).game(), game);

  Client uma = front.visit("Uma", game);
  EXPECT_THAT(uma.attempt(request_from("umpire_act { rewind { to_update: 1 } }")),
              IsRefused(wire::REFUSAL_CODE_ILLEGAL, "rewind the campaign"));
}

TEST_F(AnUmpiredCampaign, LetsItsOnlookersWatchABattleAndNobodyElse) {
  front.agree(1, "online");
  const std::string game = front.game_of(1);
  const std::string link = front.call("Ann", requests::reinvite(front.game, {})).invitations().invitations(0).secret();
  const std::string battles = front.call("Ann", requests::reinvite(game, {})).invitations().invitations(0).secret();

  Client onlooker(venue);
  EXPECT_THAT(onlooker.attempt(requests::watch(game)), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "your games"));
  onlooker.watch(game, link);
  EXPECT_THAT(onlooker.update().offers(), IsEmpty());
  EXPECT_THAT(onlooker.attempt(requests::watch(front.game, battles)),
              IsRefused(wire::REFUSAL_CODE_BAD_LINK, "not the onlookers' link"));
}

TEST_F(AnUmpiredCampaign, CallsOffABattleWhenItIsRewoundAndOpensItAfresh) {
  const std::uint32_t before = now();
  front.agree(1, "online");
  const std::string first = front.game_of(1);
  const std::uint32_t during = now();
  Client ann = front.visit("Ann", first);

  const wire::Reply cost = front.call("Uma", request_from(fmt::format("weigh_rewind {{ to_update: {} }}", before)));
  EXPECT_THAT(cost.rewind_cost().revealed(), ::testing::Contains("It calls off 1 battle now being fought."));
  rewind_to(before);
  watch_to_the_end(ann);
  EXPECT_EQ(ann.update().view().result().headline(), "Called off");
  EXPECT_EQ(front.battle(1).game(), "");

  rewind_to(during);
  EXPECT_NE(front.game_of(1), first);
  EXPECT_FALSE(front.visit("Ann", front.game_of(1)).update().view().has_result());
  EXPECT_EQ(times_told(front.creator, "is over"), 0);
}

TEST_F(AnUmpiredCampaign, KeepsABattleThatARewindLeavesRunningButRefightsOneThatHasCounted) {
  front.agree(1, "online");
  front.agree(2, "online");
  const std::string counted = front.game_of(1);
  const std::string running = front.game_of(2);
  const std::uint32_t during = now();
  concede_for("Bob", counted);
  front.wait_until_over(1);

  rewind_to(during);
  EXPECT_NE(front.game_of(1), counted);
  EXPECT_EQ(front.game_of(2), running);

  concede_for("Ann", front.game_of(1));
  front.wait_until_over(1);
  EXPECT_THAT(front.battle(1).text(), HasSubstr("Red wins"));
  EXPECT_FALSE(front.visit("Ann", running).update().view().has_result());
}

TEST_F(AnUmpiredCampaign, CallsOffItsBattlesWhenItEnds) {
  front.agree(1, "online");
  Client ann = front.visit("Ann", front.game_of(1));
  concede_game(front["Bob"]);

  watch_to_the_end(ann);
  EXPECT_EQ(ann.update().view().result().reason(), "The campaign is over.");
  EXPECT_TRUE(ann.attempt(requests::read_proof()).has_proof());
}

TEST_F(AnUmpiredCampaign, CountsNoResultUntilItsPauseEnds) {
  front.agree(1, "online");
  const std::string game = front.game_of(1);
  act("halt: HALT_PAUSED");
  concede_for("Bob", game);

  const auto dispatches_of = [&](const std::string& id) {
    return venue.read().agenda(venue.read().game(id).value().key).items.dispatches();
  };
  venue.run_until(
      [&] { return dispatches_of(game).end_reported() && dispatches_of(front.game).battles_to_visit().empty(); });
  front.catch_up();
  EXPECT_EQ(front.battle(1).role(), "online");

  act("halt: HALT_UNSPECIFIED");
  front.wait_until_over(1);
  EXPECT_EQ(times_told(front.creator, "High Moor is over"), 1);
}

TEST_F(AnUmpiredCampaign, TakesABattlesSecretsFromWhoeverLeavesIt) {
  front.agree(3, "online");
  Client bob = front.visit("Bob", front.game_of(3));
  const auto own_cards = [](const Client& player) { return text_of(player.update().view().hands()); };
  const std::string reds_hand = own_cards(bob);

  const wire::Reply left = front.call("Bob", request_from("pass_seat { seat: 1 latecomer: true }"));
  watch_until(bob, [&] { return bob.snapshot().own_seats().empty(); });
  EXPECT_NE(own_cards(bob), reds_hand);
  EXPECT_THAT(bob.attempt(request_from("pass_seat { seat: 1 bot: 'random' }")),
              IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "not yours"));
  EXPECT_FALSE(bob.company().seats(1).has_former_holder());

  front.invite("Dee", left.invitations().invitations(0).secret());
  Client dee = front.visit("Dee", front.game_of(3));
  watch_until(dee, [&] { return !dee.snapshot().own_seats().empty(); });
  EXPECT_EQ(own_cards(dee), reds_hand);
}

TEST_F(AnUmpiredCampaign, LeavesTheOtherSideOfABattleAsItsPlayerArrangedIt) {
  front.agree(1, "online");
  Client ann = front.visit("Ann", front.game_of(1));
  ann.call(request_from("pass_seat { seat: 0 latecomer: true }"));

  front.call("Bob", request_from("pass_seat { seat: 1 bot: 'random' }"));
  watch_until(ann, [&] { return !ann.company().seats(1).bot().empty(); });
  EXPECT_THAT(battle_seating(ann), ElementsAre("0 open 3 leads", "1 random 3 leads", "umpire Uma"));
}

TEST_F(AnUmpiredCampaign, PutsADisputeBeforeTheUmpireAlone) {
  const std::string blue_wins = "answers { choice: 'first' } answers { number: 10 } answers { number: 60 }";
  front.agree(1, "my-table");
  front.agree(2, "online");
  front.agree(3, "online");
  front.give("report", "Fusiliers", blue_wins);
  front.give("dispute", "Uhlans");

  EXPECT_THAT(front.waited_for(), ElementsAre("Uma"));
  for (const std::string player : {"Ann", "Bob"}) {
    const wire::Request ruling = front.order("rule", "Fusiliers", blue_wins);
    EXPECT_FALSE(is_offered(front[player], "rule") || is_offered(front[player], "refight"));
    EXPECT_THAT(front.attempt(player, ruling), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, ""));
    EXPECT_THAT(front.attempt(player, requests::ask(ruling.give_order().order())),
                IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, ""));
  }

  front.give("rule", "Fusiliers", "answers { choice: 'first' } answers { number: 20 } answers { number: 40 }");
  EXPECT_EQ(front.strength_of("Fusiliers"), 90);
  EXPECT_EQ(front.strength_of("Uhlans"), 70);
  EXPECT_EQ(times_told(front.creator, "The umpire"), 1);
  EXPECT_THAT(front.waited_for(), IsEmpty());
}

TEST_F(AnUmpiredCampaign, DoesNotLetAPlayerOfBothSidesRule) {
  front.agree(1, "my-table");
  front.give("report", "Fusiliers", "answers { choice: 'draw' }");
  front.give("dispute", "Uhlans");
  front.call("Bob", request_from(fmt::format("pass_seat {{ seat: 1 member: '{}' }}", front.seat(0).holder().id())));

  EXPECT_FALSE(is_offered(front["Ann"], "refight"));
  EXPECT_THAT(front.attempt("Ann", front.order("refight", "Fusiliers")),
              IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "for the umpire"));

  front.give("refight", "Fusiliers");
  EXPECT_THAT(battle_seating(front.visit("Ann", front.game_of(1))),
              ElementsAre("0 Ann 3 leads", "1 Ann 3 leads", "umpire Uma"));
}

TEST_F(ACampaign, SeatsEachOfASidesPlayersWithHisOwnForces) {
  // Blue's forces are dealt in turn, so Ann has the Rangers and Al the Fusiliers.
  Front front(venue, {{"Ann", 0}, {"Al", 0}, {"Bob", 1}, {"Bea", 1}});
  front.march("Rangers", "Khril");
  front.march("Fusiliers", "Khril");
  front.march("Musketeers", "Four Ways");
  front.send_orders();
  front.march("Musketeers", "Khril");
  front.send_orders();
  front.give("fight", "Rangers");
  front.give("fight", "Musketeers");

  Client bob = front.visit("Bob", front.game_of(1));
  EXPECT_THAT(battle_seating(bob), ElementsAre("0 Ann 3 leads", "1 Bea 3 leads", "0 Al 3"));
  EXPECT_THAT(bob.snapshot().own_seats(), IsEmpty());
}

TEST_F(ACampaign, TurnsTheSidesRoundWhenRedInvadesAnIsland) {
  Front front(venue, {{"Ann", 0}, {"Bob", 1}});
  for (const auto& [force, region] :
       {std::pair{"Dragoons", "Dry Flats"}, {"Dragoons", "Gull Island"}, {"Jaegers", "Gull Island"}}) {
    front.march(force, region);
    front.send_orders();
  }
  front.give("fight", "Dragoons");
  front.give("fight", "Jaegers");

  Client bob = front.visit("Bob", front.game_of(1));
  EXPECT_EQ(bob.snapshot().scenario().sides(0).name(), "Red");
  EXPECT_THAT(bob.snapshot().own_sides(), ElementsAre(0));

  concede_game(bob);
  front.wait_until_over(1);
  EXPECT_THAT(front.battle(1).text(), HasSubstr("Blue wins"));
}

TEST_F(ACampaign, IsPlayedAgainstABotWhichFightsItsOwnBattles) {
  Front front(venue, {{"Ann", 0}, {"scripted", 1, true}}, 12);

  // Ann holds her ground, so the bot comes to her.
  int fought = 0;
  while (fought == 0 && !front.is_over()) {
    const auto& battles = front.creator.update().view().battles();
    const auto& offers = front["Ann"].update().offers();
    if (const auto online = std::ranges::find(battles, "online", &wire::Battle::role); online != battles.end()) {
      fought = static_cast<int>(online->number());
    } else if (const auto fight = std::ranges::find(offers, "fight", &wire::Offer::verb); fight != offers.end()) {
      front.call("Ann", take_up(*fight));
    } else if (offer_of_kind(front["Ann"], wire::OFFER_KIND_DONE)) {
      front.send_orders();
    } else {
      front.play_one();
    }
  }
  ASSERT_NE(fought, 0);

  Client ann = front.visit("Ann", front.game_of(fought));
  EXPECT_EQ(std::ranges::count(ann.company().seats(), "scripted", &wire::Seat::bot), 1);
  concede_game(ann);
  front.wait_until_over(fought);
  EXPECT_THAT(front.battle(fought).text(), HasSubstr("Red wins"));
}

}  // namespace
}  // namespace sandtable::testing
