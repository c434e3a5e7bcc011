#include "scenarios/picture.hpp"

#include <gmock/gmock.h>

#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "made_files.hpp"

namespace sandtable::tests {
namespace {

using ::testing::HasSubstr;

std::string said_of_picture(std::string_view bytes) {
  try {
    const wire::StoredPicture picture = scenarios::examine_picture(bytes);
    return fmt::format("{} {}x{}", picture.media_type(), picture.pixels_wide(), picture.pixels_high());
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
}

std::vector<std::string> a_picture_of_each_kind() {
  return {made_png(640, 480), made_jpeg(640, 480, 6), made_webp("VP8 ", 640, 480), made_webp("VP8L", 640, 480),
          made_webp("VP8X", 640, 480)};
}

TEST(APicture, IsKnownByItsBytes) {
  EXPECT_EQ(said_of_picture(made_png(16384, 300)), "image/png 16384x300");
  EXPECT_EQ(said_of_picture(made_jpeg(4032, 3024) + "a phone's film"), "image/jpeg 4032x3024");
  for (const char* kind : {"VP8 ", "VP8L", "VP8X"}) {
    EXPECT_EQ(said_of_picture(made_webp(kind, 6144, 3456)), "image/webp 6144x3456") << kind;
  }

  const std::string id = scenarios::examine_picture(made_png(2, 2)).picture();
  EXPECT_THAT(id, ::testing::MatchesRegex("[0-9a-f]{64}"));
  EXPECT_NE(id, scenarios::examine_picture(made_png(2, 3)).picture());
}

TEST(APicture, HasItsSidesSwappedIfTheCameraWasTurned) {
  for (std::uint32_t orientation = 1; orientation <= 8; ++orientation) {
    for (const bool is_intel : {true, false}) {
      EXPECT_EQ(said_of_picture(made_jpeg(400, 300, orientation, is_intel)),
                orientation >= 5 ? "image/jpeg 300x400" : "image/jpeg 400x300");
    }
  }
}

TEST(APicture, IsRefusedWhereverItIsCutShort) {
  for (const std::string& whole : a_picture_of_each_kind()) {
    for (std::size_t size = 12; size < whole.size(); ++size) {
      EXPECT_THAT(said_of_picture(whole.substr(0, size)), HasSubstr("cut short")) << size;
    }
  }
}

TEST(APicture, IsRefusedWithWhatItIsAndWhatToDo) {
  using namespace std::string_literals;
  EXPECT_THAT(said_of_picture("GIF89a"), HasSubstr("a GIF. Open it"));
  EXPECT_THAT(said_of_picture("\0\0\0\30ftypheic"s), HasSubstr("HEIC photograph. Save or share it as JPEG"));
  EXPECT_THAT(said_of_picture("<?xml version='1.0'?>\n<svg/>"), HasSubstr("SVG drawing. Export it"));
  EXPECT_THAT(said_of_picture("%PDF-1.7"), HasSubstr("a PDF. Export"));
  EXPECT_THAT(said_of_picture(""), HasSubstr("empty"));
  EXPECT_THAT(said_of_picture(made_png(0, 5)), HasSubstr("damaged"));
  EXPECT_THAT(said_of_picture(made_png(5, 16385)), HasSubstr("16384 a side at most"));
  EXPECT_THAT(said_of_picture(made_png(5, 5) + std::string(limits::picture_bytes, ' ')), HasSubstr("36 MB at most"));
}

TEST(APicture, ThatIsSpoiltIsReadOrRefused) {
  std::mt19937 random(1);
  int read = 0;
  for (const std::string& whole : a_picture_of_each_kind()) {
    for (int round = 0; round < 600; ++round) {
      const std::string said = said_of_picture(spoilt(whole, random));
      read += said.starts_with("image/") ? 1 : 0;
      EXPECT_TRUE(said.starts_with("image/") || said.ends_with('.')) << said;
    }
  }
  EXPECT_GT(read, 100);
}

}  // namespace
}  // namespace sandtable::tests
