#include "common/text.hpp"

#include <gtest/gtest.h>

#include "tests/common/refusals.hpp"

namespace sandtable {
namespace {

TEST(Text, DecodesCharactersOfEveryLength) {
  EXPECT_EQ(decode_utf8("aé€🎲"), U"aé€🎲");
}

TEST(Text, DecodesNothingThatIsCutShortOverlongOrOutOfRange) {
  for (const char* bytes : {"\x80", "\xC3", "\xC3(", "\xC0\xAF", "\xE0\x80\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
    EXPECT_EQ(decode_utf8(bytes), std::nullopt) << printable(bytes);
  }
}

TEST(Text, ACheckedLineIsTrimmedAndCountedInCharacters) {
  EXPECT_EQ(checked_line("  Zoë \r\n", "A name", 3), "Zoë");
}

TEST(Text, ABadLineIsRefusedWithItsCause) {
  const auto cause = [](const std::string& text) { return refusal_of([&] { checked_line(text, "A name", 3); }); };

  EXPECT_EQ(cause(" "), "A name cannot be empty.");
  EXPECT_EQ(cause("Anne"), "A name can have 3 characters at most.");
  EXPECT_EQ(cause("Zo\xEB"), "A name must be UTF-8 text.");
  EXPECT_EQ(cause("a\nb"), "A name cannot hold a line break or a control character.");
}

TEST(Text, PrintableTextHoldsNothingThatATerminalWouldObey) {
  EXPECT_EQ(printable("a\x1b[2Jb\r\n\x7f"), "a?[2Jb???");
  EXPECT_EQ(printable("\xC2\x9B|\x9B|\xE2\x80\xA8|é"), "?|?|?|é");
  EXPECT_EQ(printable(std::string(1, '\0')), "?");
}

TEST(Text, QuotedTextIsShortenedBetweenCharacters) {
  std::string sixty;
  for (int count = 0; count < 60; ++count) {
    sixty += "é";
  }
  EXPECT_EQ(in_quotes(sixty), '"' + sixty + '"');
  EXPECT_EQ(in_quotes(sixty + "é"), '"' + sixty + "...\"");
  EXPECT_EQ(in_quotes("a\tb"), "\"a?b\"");
}

TEST(Text, CountsAndListsReadAsEnglish) {
  EXPECT_EQ(counted(1, "round"), "1 round");
  EXPECT_EQ(counted(0, "round"), "0 rounds");
  EXPECT_EQ(counted(2, "man", "men"), "2 men");
  EXPECT_EQ(listed({"a"}), "a");
  EXPECT_EQ(listed({"a", "b", "c"}, "or"), "a, b or c");
}

TEST(Text, ASuggestionIsTheNearestNameOrElseTheChoices) {
  EXPECT_EQ(suggestion("FLET", {"Mohl", "Fleet"}), "Did you mean Fleet?");
  EXPECT_EQ(suggestion("Napoleon", {"Mohl", "Fleet"}), "Choose Mohl or Fleet.");
  EXPECT_EQ(suggestion("Napoleon", {}), "Check its spelling.");
}

TEST(Text, LowerCaseCoversLatin1AndLeavesTheRest) {
  EXPECT_EQ(lower_case("FRANÇAIS ÀÖØÞ"), "français àöøþ");
  EXPECT_EQ(lower_case("×ßÿ€Ā\xC3"), "×ßÿ€Ā\xC3");
}

}  // namespace
}  // namespace sandtable
