#include <fmt/format.h>
#include <gtest/gtest.h>

#include <fstream>
#include <set>

#include "fuzz/targets/mutation.hpp"
#include "fuzz/targets/script.pb.h"

// The fuzzer's own targets, on their seeds and on a few changes to them. With --gtest_shuffle the changes are new.
namespace sandtable::fuzz {

// GoogleTest finds it by this name.
void PrintTo(const Parser& parser, std::ostream* stream) {
  *stream << parser.name;
}

namespace {

std::vector<Parser> every_parser() {
  std::vector<Parser> parsers;
  for (const Target& target : all_targets()) {
    parsers.insert(parsers.end(), target.parsers.begin(), target.parsers.end());
  }
  return parsers;
}

class AnyInput : public ::testing::TestWithParam<Parser> {
 protected:
  static bool is_accepted(const std::string& input) {
    try {
      return try_input(GetParam(), input);
    } catch (const std::exception& finding) {
      const std::string file =
          fmt::format("{}finding-{}-{:x}", ::testing::TempDir(), GetParam().name, std::hash<std::string>()(input));
      std::ofstream(file, std::ios::binary) << input;
      ADD_FAILURE() << finding.what() << "\nThe input is in " << file;
      return false;
    }
  }
};

TEST_P(AnyInput, IsTakenOrRefusedInWords) {
  const Inputs seeds = GetParam().seeds();
  ASSERT_FALSE(seeds.empty());
  for (std::size_t seed = 0; seed < seeds.size(); ++seed) {
    EXPECT_TRUE(is_accepted(seeds[seed])) << "seed " << seed;
  }

  Random random(GTEST_FLAG_GET(shuffle) ? ::testing::UnitTest::GetInstance()->random_seed() : 0);
  for (int round = 0; round < GetParam().quick_rounds && !HasFailure(); ++round) {
    is_accepted(mutated(GetParam(), seeds[round % seeds.size()], random));
  }
}

INSTANTIATE_TEST_SUITE_P(To, AnyInput, ::testing::ValuesIn(every_parser()),
                         [](const auto& given) { return given.param.name; });

TEST(TheWiresSeeds, HoldEveryKindOfRequest) {
  std::set<int> kinds;
  for (const std::string& seed : wire_target().parsers.at(0).seeds()) {
    Script script;
    parse_input(seed, script);
    for (const Step& step : script.steps()) {
      kinds.insert(step.request().body_case());
    }
  }

  const google::protobuf::OneofDescriptor& body = *wire::Request::descriptor()->FindOneofByName("body");
  for (int kind = 0; kind < body.field_count(); ++kind) {
    EXPECT_TRUE(kinds.contains(body.field(kind)->number()))
        << "Add to tests/fuzz/scripts: " << body.field(kind)->name();
  }
}

}  // namespace
}  // namespace sandtable::fuzz
