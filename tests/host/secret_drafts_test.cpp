#include "night_venue.hpp"
#include "support/author.hpp"

namespace sandtable::testing {
namespace {

using SecretDrafts = NightVenue;

TEST_F(SecretDrafts, BecomeGamesOnlyForAMember) {
  Author ann(venue, "Ann");
  Client newcomer(venue);
  newcomer.call(request_from(fmt::format("open_editor {{ club_secret: '{}' }}", venue.club_secret())));

  EXPECT_THAT(newcomer.attempt(ann.game_of(ann.secret_draft())),
              IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "Only a member"));
  EXPECT_TRUE(newcomer.attempt(ann.game_of(ann.open("patrol").draft())).has_invitations());
  EXPECT_EQ(ann.call(ann.game_of(ann.secret_draft())).invitations().game().scenario().owner().name(), "Ann");
}

}  // namespace
}  // namespace sandtable::testing
