#include <gtest/gtest.h>

#include "net/outbox.hpp"
#include "net/pacer.hpp"

namespace sandtable::net {
namespace {

host::Frame frame_of_size(std::size_t bytes) {
  return std::make_shared<const std::string>(bytes, 'x');
}

TEST(AnOutbox, HoldsUpToItsLimitAndHasRoomAgainOnceSent) {
  Outbox outbox;
  EXPECT_TRUE(outbox.add(frame_of_size(limits::unsent_bytes - 1)));
  EXPECT_TRUE(outbox.add(frame_of_size(1)));
  EXPECT_FALSE(outbox.add(frame_of_size(1)));

  outbox.remove_first();
  EXPECT_TRUE(outbox.add(frame_of_size(limits::unsent_bytes - 1)));
}

TEST(AnOutbox, TakesOneFrameOfAnySize) {
  EXPECT_TRUE(Outbox().add(frame_of_size(limits::unsent_bytes + 1)));
}

TEST(APacer, AllowsABurstAndThenHoldsToTheSteadyRate) {
  const Pacer::Clock::time_point start{std::chrono::hours(1)};
  Pacer pacer;
  for (int request = 0; request < limits::requests_in_burst; ++request) {
    ASSERT_EQ(pacer.wait_at(start).count(), 0);
  }

  Pacer::Clock::time_point now = start;
  for (int request = 0; request < limits::requests_a_second; ++request) {
    now += pacer.wait_at(now);
  }
  EXPECT_EQ(now - start, std::chrono::seconds(1));
  EXPECT_EQ(pacer.wait_at(now + std::chrono::seconds(1)).count(), 0);
}

}  // namespace
}  // namespace sandtable::net
