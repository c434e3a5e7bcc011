#include <gtest/gtest.h>

#include "net/outbox.hpp"
#include "net/pacer.hpp"

namespace sandtable::net {
namespace {

host::Frame frame_of_size(std::size_t bytes) {
  return std::make_shared<const std::string>(bytes, 'x');
}

TEST(AnOutbox, HoldsUpToItsLimitAndHasRoomAgainOnceSent) {
  constexpr std::size_t nearly_all = Outbox::room - 2 * Outbox::frame_overhead - 1;
  Outbox outbox;
  EXPECT_TRUE(outbox.add(frame_of_size(nearly_all)));
  EXPECT_TRUE(outbox.add(frame_of_size(1)));
  EXPECT_FALSE(outbox.add(frame_of_size(0)));

  outbox.remove_first();
  EXPECT_TRUE(outbox.add(frame_of_size(nearly_all)));
}

TEST(AnOutbox, TakesOneFrameOfAnySizeBesideTheRest) {
  Outbox outbox;
  EXPECT_TRUE(outbox.add(frame_of_size(limits::unsent_bytes + 1)));
  EXPECT_TRUE(outbox.add(frame_of_size(1)));
  EXPECT_FALSE(outbox.add(frame_of_size(limits::unsent_bytes + 1)));

  outbox.remove_first();
  EXPECT_TRUE(outbox.add(frame_of_size(limits::unsent_bytes + 1)));
}

TEST(APacer, AllowsABurstAndThenHoldsToTheSteadyRate) {
  const Clock::time_point start{std::chrono::hours(1)};
  Pacer pacer;
  for (int request = 0; request < limits::requests_in_burst; ++request) {
    ASSERT_EQ(pacer.wait_at(start).count(), 0);
  }

  Clock::time_point now = start;
  for (int request = 0; request < limits::requests_a_second; ++request) {
    now += pacer.wait_at(now);
  }
  EXPECT_EQ(now - start, std::chrono::seconds(1));
  EXPECT_EQ(pacer.wait_at(now + std::chrono::seconds(1)).count(), 0);
}

TEST(APacer, HoldsCostlyRequestsToTheirPartOfTheLoop) {
  constexpr std::chrono::milliseconds cost(50);
  const Clock::time_point start{std::chrono::hours(1)};
  Pacer pacer;

  Clock::duration used{};
  for (Clock::time_point now = start; now < start + std::chrono::seconds(400); used += cost) {
    now += cost;
    now += pacer.wait_at(now, cost);
  }

  EXPECT_NEAR(std::chrono::duration<double>(used).count(),
              400.0 / limits::loop_parts_a_connection + limits::loop_seconds_in_burst, 0.1);
}

}  // namespace
}  // namespace sandtable::net
