#include "rules/core/referee.hpp"
#include "rules/systems.hpp"
#include "state/fire_teams.pb.h"
#include "stored_game.hpp"
#include "support/match.hpp"
#include "support/matchers.hpp"
#include "support/sockets.hpp"

namespace sandtable::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

std::string all_sent_to(const Client& client) {
  std::string bytes;
  for (const wire::Reply& reply : client.received()) {
    bytes += reply.SerializeAsString();
  }
  return bytes;
}

class Secrecy : public ::testing::Test {
 protected:
  state::FireTeams true_state() {
    state::FireTeams game;
    EXPECT_TRUE(game.ParseFromString(on_disk.last_entry().state()));
    return game;
  }

  // The view of the game as it would be, had the side drawn some other card.
  wire::View view_with_another_card(rules::Side side, rules::Audience audience) {
    state::FireTeams game = true_state();
    state::FireTeams::Deck& deck = *game.mutable_decks(static_cast<int>(side));
    const auto other =
        std::ranges::find_if(*deck.mutable_bag(), [&](std::uint32_t card) { return card != deck.held(0); });
    std::swap(*other, *deck.mutable_held()->begin());

    const rules::System& system = rules::find_system("fire-teams");
    const auto values = rules::HouseValues::from_stored(system.house_rules, on_disk.reader.house_rules(on_disk.key, 1));
    return rules::view_for(*system.prepare(on_disk.reader.scenario(on_disk.key), values), rules::State(game), audience);
  }

  // By the database: the sentences that one audience was told and the other was not.
  std::vector<std::string> sentences_kept(rules::Audience audience, rules::Audience from) {
    std::vector<std::string> texts;
    for (std::uint32_t number = 1; number <= on_disk.last_entry().number(); ++number) {
      const stored::Entry entry = on_disk.reader.entry(on_disk.key, number);
      for (const state::Told& told : entry.told()) {
        if (rules::is_told_to(told, audience) && !rules::is_told_to(told, from)) {
          texts.push_back(told.event().text());
        }
      }
    }
    return texts;
  }

  // Asks for the game in every way that there is.
  void pry(Client& client) {
    client.call(requests::list_games());
    client.reconnect();
    client.call(requests::read_history(client.update().number() + 1));
    client.call(requests::glance_at_game(match.game));
    client.attempt(requests::look(1));
    EXPECT_THAT(client.attempt(requests::read_proof()), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "over"));
  }

  void expect_card_hidden(rules::Side side, const Client& client, rules::Audience audience) {
    EXPECT_EQ(client.update().view().DebugString(), view_with_another_card(side, audience).DebugString());

    const std::string sent = all_sent_to(client);
    EXPECT_EQ(sent.find(on_disk.seed()), std::string::npos);

    const std::vector<std::string> secrets = sentences_kept(rules::audience_of(side), audience);
    EXPECT_FALSE(secrets.empty());
    for (const std::string& secret : secrets) {
      EXPECT_EQ(sent.find(secret), std::string::npos) << secret;
    }

    // A draw records the bag that it was made from.
    for (const wire::Event& event : client.events()) {
      EXPECT_TRUE(std::ranges::all_of(event.rolls(), [](const wire::Roll& roll) { return roll.bag().empty(); }));
    }
  }

  ServerProcess server;
  Match match{server, {setting("game.turns", "50")}};
  StoredGame on_disk{server, match.game};
};

TEST_F(Secrecy, NothingSentHoldsTheSeedOrTheOtherSidesUnplayedCard) {
  Client onlooker = match.onlooker();

  for (const rules::Side side : rules::both_sides) {
    match.play_until([&] {
      const state::FireTeams::Deck deck = true_state().decks(static_cast<int>(side));
      return !deck.held().empty() && std::ranges::count(deck.bag(), deck.held(0)) < deck.bag_size();
    });

    Client& enemy = match.player(rules::enemy_of(side));
    Client joiner(server, enemy.member_secret());
    joiner.watch(match.game);

    for (Client* client : {&enemy, &joiner, &onlooker}) {
      pry(*client);
      expect_card_hidden(side, *client,
                         client == &onlooker ? rules::Audience::onlookers : rules::audience_of(rules::enemy_of(side)));
    }

    // The same checks do find the card in what its owner was sent.
    const Client& owner = match.player(side);
    const rules::Audience own = rules::audience_of(side);
    EXPECT_NE(owner.update().view().DebugString(), view_with_another_card(side, own).DebugString());
    EXPECT_THAT(all_sent_to(owner), HasSubstr(sentences_kept(own, rules::Audience::onlookers).back()));
  }
}

TEST_F(Secrecy, NoLinksSecretIsInTheLogOrTheDatabase) {
  const wire::Invitations issued = match.ann.call(requests::reinvite(match.game, std::nullopt)).invitations();
  const std::string mistyped = requests::unique_text();
  Client(server).attempt(requests::hello(mistyped));
  http_get(server.port(), "/?club=" + server.club_secret());
  match.play_orders(5);

  const std::filesystem::path database = server.data().path() / "sandtable.db";
  const std::string kept = read_file(database) + read_file(database.string() + "-wal");
  ASSERT_THAT(kept, HasSubstr(match.game));
  ASSERT_THAT(server.log(), HasSubstr(match.game));

  for (const std::string& secret : {server.club_secret(), match.invitation, match.ann.member_secret(),
                                    match.bob.member_secret(), issued.invitations(0).secret(), mistyped}) {
    EXPECT_EQ(kept.find(secret), std::string::npos);
    EXPECT_THAT(server.log(), Not(HasSubstr(secret)));
  }
  EXPECT_THAT(server.log(), Not(HasSubstr(on_disk.seed())));
}

TEST_F(Secrecy, OnlyTheOwnerCanReadTheDataFolder) {
  using std::filesystem::perms;
  EXPECT_EQ(read_file(server.data().path() / "club-secret"), server.club_secret() + "\n");
  for (const auto& file : std::filesystem::directory_iterator(server.data().path())) {
    EXPECT_EQ(file.status().permissions() & ~perms::owner_all, perms::none) << file.path();
  }
}

}  // namespace
}  // namespace sandtable::testing
