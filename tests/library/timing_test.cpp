// What depends on the clock, or on which of two things happens first.
#include <gmock/gmock.h>

#include "common/limits.hpp"
#include "rules/systems.hpp"
#include "support/author.hpp"
#include "support/matchers.hpp"
#include "tests/host/local_venue.hpp"
#include "tests/record/files.hpp"

namespace sandtable::testing {
namespace {

class LibraryInTime : public ::testing::Test {
 protected:
  std::string upload_picture(std::size_t bytes) {
    const wire::Reply issued = ann.call(ticket_for(wire::FILE_KIND_PICTURE, venue.club_secret()));

    std::optional<host::Parcel> answer;
    venue.host().redeem(issued.ticket().secret())->carry_out(png_with_bytes(bytes), [&](host::Parcel parcel) {
      answer = std::move(parcel);
    });
    venue.run_until([&] { return answer.has_value(); });
    return HttpReply{.body = answer->body}.reply().stored_picture().picture();
  }

  // Each step of a sweep follows a commit, and none of these pictures takes many.
  void pass_and_sweep(std::uint32_t seconds) {
    venue.pass_time(seconds);
    for (int commit = 0; commit < 8; ++commit) {
      ann.call(requests::rename("Ann"));
    }
  }

  wire::Draft draft_with(const std::string& picture) {
    wire::Draft draft = ann.secret_draft();
    lay_picture(draft, picture);
    return draft;
  }

  LocalVenue venue{rules::find_system};
  Author ann{venue, "Ann"};
};

TEST_F(LibraryInTime, APictureIsSweptOnlyWhenNothingHasUsedItForLong) {
  const std::string unused = upload_picture(limits::picture_part_bytes);
  const std::string saved = upload_picture(10);
  const std::string played = upload_picture(20);
  ann.save("the-mills-id", 0, draft_with(saved));
  ann.call(ann.game_of(draft_with(played)));

  pass_and_sweep(limits::unused_picture_seconds - limits::picture_sweep_seconds);
  EXPECT_TRUE(venue.read().has_picture(unused));
  pass_and_sweep(limits::picture_sweep_seconds);
  EXPECT_FALSE(venue.read().has_picture(unused));

  // Its time runs from when it was last in use, not from its upload.
  ann.remove("the-mills-id");
  pass_and_sweep(limits::picture_sweep_seconds);
  EXPECT_TRUE(venue.read().has_picture(saved));
  pass_and_sweep(limits::unused_picture_seconds);
  EXPECT_FALSE(venue.read().has_picture(saved));
  EXPECT_TRUE(venue.read().has_picture(played));

  EXPECT_EQ(upload_picture(limits::picture_part_bytes), unused);
  EXPECT_TRUE(venue.read().picture(unused, limits::picture_bytes)->bytes == png_with_bytes(limits::picture_part_bytes));
}

TEST_F(LibraryInTime, ACreateGameThatIsResentDuringItsCommitMakesOneGame) {
  wire::Request create = ann.game_of("patrol");
  create.mutable_create_game()->set_id("one-game-only");
  Client again(venue, ann.member_secret());

  std::optional<std::promise<void>> hold = venue.hold_commits();
  const std::uint32_t first = ann.send(create);
  const std::uint32_t second = again.send(create);
  hold.reset();

  const wire::Invitations resent = again.await(second).invitations();
  EXPECT_EQ(ann.await(first).invitations().game().id(), resent.game().id());
  EXPECT_EQ(venue.read().all_games().size(), 1);
  EXPECT_TRUE(again.attempt(requests::open_link(resent.invitations(0).secret())).has_link_info());
}

// A scenario's check cannot end until the test lets it.
TEST(EditorsWork, WaitsInABoundedQueueWhileAGameGoesOn) {
  std::promise<void> begun;
  std::promise<void> gate;
  const auto find_system = [&, loop = std::this_thread::get_id(), first = std::make_shared<std::once_flag>(),
                            opened = gate.get_future().share()](std::string_view name) -> const rules::System& {
    if (std::this_thread::get_id() != loop) {
      std::call_once(*first, [&] { begun.set_value(); });
      opened.wait_for(std::chrono::minutes(1));
    }
    return rules::find_system(name);
  };

  LocalVenue venue(find_system);
  std::deque<Author> authors;
  for (std::size_t count = 0; count < limits::editor_jobs_waiting + 2; ++count) {
    authors.emplace_back(venue, "Ann");
  }

  const std::uint32_t slow = authors.front().send(authors.front().game_of(authors.front().secret_draft()));
  begun.get_future().wait();

  wire::Request check;
  check.mutable_check_draft();
  for (std::size_t index = 1; index <= limits::editor_jobs_waiting; ++index) {
    authors[index].send(check);
  }
  EXPECT_THAT(authors.back().attempt(check), IsRefused(wire::REFUSAL_CODE_TRY_LATER, "busy checking"));

  Match match(venue);
  match.play_orders(2);

  gate.set_value();
  EXPECT_TRUE(authors.front().await(slow).has_invitations());
}

}  // namespace
}  // namespace sandtable::testing
