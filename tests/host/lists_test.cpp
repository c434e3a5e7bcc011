#include "common/limits.hpp"
#include "night_venue.hpp"
#include "support/author.hpp"

namespace sandtable::testing {
namespace {

class ListsOfAMember : public NightVenue {
 protected:
  std::string create(const std::vector<std::uint32_t>& own_sides) {
    return ann.call(requests::create_game(venue.club_secret(), own_sides)).invitations().game().id();
  }

  std::ptrdiff_t lobbies_received() const { return std::ranges::count_if(ann.received(), &wire::Reply::has_lobby); }

  Author ann{venue, "Ann"};
};

TEST_F(ListsOfAMember, ARenameSendsHisGamesOnce) {
  for (int count = 0; count < 30; ++count) {
    create({0});
  }
  ann.call(requests::list_games());

  ann.call(requests::rename("Anna"));
  EXPECT_EQ(lobbies_received(), 2);
  for (const wire::GameSummary& game : ann.lobby().games()) {
    EXPECT_EQ(game.seats(0).holder().name(), "Anna");
  }
}

TEST_F(ListsOfAMember, AHolidayFromManyGamesDoesNotChokeHisLine) {
  Author bob(venue, "Bob");
  constexpr int games = 100;
  for (int count = 0; count < games; ++count) {
    wire::Request request = requests::create_game(venue.club_secret(), {0});
    request.mutable_create_game()->mutable_pace()->set_correspondence(true);
    request.mutable_create_game()->mutable_pace()->set_days(3);
    bob.call(requests::accept(ann.call(request).invitations().invitations(0).secret()));
  }
  const wire::Lobby before = ann.call(requests::list_games()).lobby();
  ASSERT_GT(before.games(0).deadlines_size(), 0);

  ann.call(request_from(fmt::format("set_holiday {{ until: {} }}", venue.now() + 1'000'000)));
  while (text_of(ann.lobby().games(0).deadlines()) == text_of(before.games(0).deadlines()) ||
         text_of(ann.lobby().games(games - 1).deadlines()) == text_of(before.games(games - 1).deadlines())) {
    ann.await(0);
  }
  EXPECT_LT(lobbies_received() * before.ByteSizeLong(), limits::unsent_bytes);
}

TEST_F(ListsOfAMember, HaveNoBriefingsThoughAnInvitationDoes) {
  ann.save("the-mills-id", 0, ann.secret_draft());
  EXPECT_EQ(ann.library().scenarios(0).info().briefing(), "");

  const wire::Invitations created = ann.call(ann.game_of("khril")).invitations();
  const wire::Lobby lobby = ann.call(requests::list_games()).lobby();
  EXPECT_EQ(lobby.games(0).scenario().briefing(), "");
  EXPECT_EQ(lobby.scenarios(0).briefing(), "");

  const wire::Reply opened = Client(venue).call(requests::open_link(created.invitations(0).secret()));
  EXPECT_THAT(opened.DebugString(), ::testing::HasSubstr("briefing:"));
}

TEST_F(ListsOfAMember, KeepAnOldGameThatWaitsForHim) {
  const std::string waiting = create({0, 1});
  for (std::size_t count = 0; count < limits::games_in_lobby; ++count) {
    create({});
  }

  const wire::Lobby lobby = ann.call(requests::list_games()).lobby();
  EXPECT_EQ(lobby.games_size(), limits::games_in_lobby);
  EXPECT_EQ(std::ranges::count(lobby.games(), waiting, &wire::GameSummary::id), 1);
}

}  // namespace
}  // namespace sandtable::testing
