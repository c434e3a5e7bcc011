#include "common/length.hpp"

#include <gtest/gtest.h>

namespace sandtable {
namespace {

TEST(Length, DistanceIsRoundedEachWayAndExactWhenItCanBe) {
  EXPECT_EQ(distance({0, 0}, {300, -400}), 500);
  EXPECT_EQ(distance_rounded_up({0, 0}, {300, -400}), 500);
  EXPECT_EQ(distance({0, 0}, {100, 100}), 141);
  EXPECT_EQ(distance_rounded_up({0, 0}, {100, 100}), 142);
}

TEST(Length, WithinSeesWhatRoundingWouldHide) {
  EXPECT_TRUE(within({0, 0}, {60'000, 0}, 60'000));
  EXPECT_FALSE(within({0, 0}, {60'000, 1}, 60'000));
}

TEST(Length, AlongNeverOvershoots) {
  for (Length east = -9; east <= 9; ++east) {
    for (Length south = 1; south <= 9; ++south) {
      const Point end = along({0, 0}, {east, south}, 500);
      EXPECT_TRUE(within({0, 0}, end, 500));
      EXPECT_GE(distance({0, 0}, end), 498);
    }
  }
}

TEST(Length, AlongGoesBackwardsOrNowhere) {
  EXPECT_EQ(along({100, 100}, {400, 500}, -500), (Point{-200, -300}));
  EXPECT_EQ(along({100, 100}, {100, 100}, 500), (Point{100, 100}));
}

TEST(Length, BearingRunsClockwiseFromNorth) {
  EXPECT_EQ(bearing({0, 0}, {0, -1}), 0);
  EXPECT_EQ(bearing({0, 0}, {1, 0}), 90);
  EXPECT_EQ(bearing({0, 0}, {0, 1}), 180);
  EXPECT_EQ(bearing({0, 0}, {-1, -1}), 315);
  EXPECT_EQ(bearing({0, 0}, {-1, -10'000}), 0);
}

TEST(Length, InchesAreWrittenWithoutSpareZeros) {
  EXPECT_EQ(inches_text(0), "0");
  EXPECT_EQ(inches_text(1000), "10");
  EXPECT_EQ(inches_text(150), "1.5");
  EXPECT_EQ(inches_text(-5), "-0.05");
}

TEST(Length, InchesAreReadBackAsWritten) {
  for (Length length = -1100; length <= 1100; ++length) {
    ASSERT_EQ(parse_inches(inches_text(length)), length);
  }
  EXPECT_EQ(parse_inches(".5"), 50);
  EXPECT_EQ(parse_inches("+2.500"), 250);
}

TEST(Length, WhatIsNoLengthIsNotRead) {
  for (const char* text : {"", ".", "-", "1.005", "1e3", "1.2.3", "1,5", " 1", "nan", "99999999999"}) {
    EXPECT_EQ(parse_inches(text), std::nullopt) << text;
  }
}

TEST(Length, LongTextIsNotReadToItsEnd) {
  EXPECT_EQ(parse_inches("1.500000000000000"), 150);
  EXPECT_EQ(parse_inches("1.5" + std::string(100, '0')), std::nullopt);
}

}  // namespace
}  // namespace sandtable
