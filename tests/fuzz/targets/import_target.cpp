#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "fuzz/targets/parser.hpp"
#include "fuzz/targets/playing.hpp"
#include "scenarios/drafts.hpp"
#include "scenarios/editor_kit.hpp"
#include "scenarios/library.hpp"
#include "scenarios/made_files.hpp"
#include "scenarios/picture.hpp"
#include "scenarios/roster.hpp"
#include "scenarios/vtt_map.hpp"

namespace sandtable::fuzz {
namespace {

// The first byte counts round the shipped scenarios.
Inputs rosters() {
  Inputs files;
  for (std::size_t index = 0; index < scenarios::shipped().size(); ++index) {
    const state::Scenario& scenario = scenarios::shipped()[index];
    if (scenarios::kit_of(scenario.system()).layout() != wire::LAYOUT_FREE_TABLE) {
      continue;
    }

    const std::string roster = scenarios::write_roster(scenarios::draft_of(scenario));
    for (const char* separator : {",", ";", "\t"}) {
      files.push_back(static_cast<char>(index) + tests::with_each_replaced(roster, ",", separator));
    }
  }
  return files;
}

void read_a_roster(std::string_view input) {
  require(!input.empty(), "There is no scenario.");
  const auto shipped = scenarios::shipped();
  const wire::Draft draft = scenarios::draft_of(shipped[static_cast<unsigned char>(input[0]) % shipped.size()]);

  const wire::DraftReport report = scenarios::read_roster(draft, input.substr(1));
  expect_sendable(report);
  expect(report.has_draft() || !report.problems().empty(), "a roster that is not taken is told why");

  require(report.has_draft(), "The roster was not taken.");
  try_draft(report.draft());
}

Inputs pictures() {
  return {tests::made_png(600, 400),          tests::made_jpeg(600, 400),         tests::made_jpeg(600, 400, 6, false),
          tests::made_webp("VP8 ", 600, 400), tests::made_webp("VP8L", 600, 400), tests::made_webp("VP8X", 600, 400)};
}

void read_a_picture(std::string_view input) {
  const wire::StoredPicture picture = scenarios::examine_picture(input);
  const auto [least, most] = std::minmax({picture.pixels_wide(), picture.pixels_high()});
  expect(least > 0 && most <= limits::picture_side_pixels, "a picture's size is within the limits");
  expect(picture.media_type().starts_with("image/") && picture.picture().size() == 64,
         "a picture has a type and an id");
}

Inputs maps() {
  const std::string start = R"({"format": 0.3,
    "resolution": {"map_origin": {"x": 1, "y": 1}, "map_size": {"x": 12, "y": 8}, "pixels_per_grid": 50},
    "line_of_sight": [[{"x": 2, "y": 2}, {"x": 9.5, "y": 2}, {"x": 9.5, "y": 7}], [{"x": -4, "y": 5}, {"x": 5, "y": 5}]],
    "objects_line_of_sight": [[{"x": 3, "y": 6}, {"x": 4, "y": 6}, {"x": 4, "y": 7}, {"x": 3, "y": 6}]],
    "portals": [{"position": {"x": 6, "y": 5}, "bounds": [{"x": 5, "y": 5}, {"x": 7, "y": 5}], "closed": true}],
    "lights": [{"color": "ff\u00e9", "range": 1e1, "shadows": null}])";
  return {start + "}", start + R"(, "image": ")" + tests::in_base64(tests::made_png(600, 400)) + "\"}"};
}

void read_a_map(std::string_view input) {
  const scenarios::VttMap read = scenarios::read_vtt_map(input);
  expect_sendable(read.map);

  wire::Draft draft = scenarios::kit_of("fire-teams").blank();
  *draft.mutable_table() = read.map.table();
  try_draft(draft);
}

}  // namespace

Target import_target() {
  return {"imports",
          {{"roster", read_a_roster, rosters, 100},
           {"picture", read_a_picture, pictures, 2'000},
           {"vtt_map", read_a_map, maps, 300}}};
}

}  // namespace sandtable::fuzz
