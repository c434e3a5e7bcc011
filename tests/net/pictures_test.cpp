#include "net/pictures.hpp"

#include <gmock/gmock.h>

#include <deque>

#include "common/limits.hpp"

namespace sandtable::net {
namespace {

class SharedPictures : public ::testing::Test {
 protected:
  void ask(const std::string& id, std::size_t reader) {
    pictures.ask(id, &given.at(reader), [this, reader](const Pictures::Picture& picture) { given[reader] = picture; });
  }

  void let_go(const std::string& id, std::size_t reader) { pictures.let_go(id, &given.at(reader)); }

  void deliver(std::size_t bytes) {
    const host::Deliver first = awaited.at(0);
    awaited.pop_front();
    first({.body = std::string(bytes, 'x')});
  }

  std::array<Pictures::Picture, 6> given;
  std::vector<std::string> fetched;
  std::deque<host::Deliver> awaited;
  Pictures pictures{[this](std::string_view id, const host::Deliver& done) {
    fetched.emplace_back(id);
    awaited.push_back(done);
  }};
};

TEST_F(SharedPictures, AllWhoWantOneShareACopyUntilTheLastLetsGo) {
  ask("map", 0);
  ask("map", 1);
  deliver(1'000);
  ask("map", 2);

  EXPECT_THAT(fetched, ::testing::ElementsAre("map"));
  EXPECT_TRUE(given[0] != nullptr && given[0] == given[1] && given[0] == given[2]);

  let_go("map", 0);
  let_go("map", 0);
  let_go("map", 1);
  EXPECT_EQ(pictures.bytes(), 1'000);
  let_go("map", 2);
  EXPECT_EQ(pictures.bytes(), 0);
}

TEST_F(SharedPictures, WhenMemoryIsShortTheNextWaitsItsTurn) {
  for (std::size_t reader = 0; reader < 5; ++reader) {
    ask(std::to_string(reader), reader);
  }
  while (!awaited.empty()) {
    deliver(limits::picture_bytes);
  }
  EXPECT_THAT(fetched, ::testing::ElementsAre("0", "1", "2"));

  let_go("3", 3);
  let_go("0", 0);
  EXPECT_THAT(fetched, ::testing::ElementsAre("0", "1", "2", "4"));
}

TEST_F(SharedPictures, OneThatIsAskedForAgainWhileItComesIsFetchedOnce) {
  ask("map", 0);
  let_go("map", 0);
  ask("map", 1);
  deliver(10);

  EXPECT_TRUE(given[0] == nullptr && given[1] != nullptr);
  EXPECT_TRUE(awaited.empty());
}

}  // namespace
}  // namespace sandtable::net
