#include "common/text.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <numeric>

#include "common/refusal.hpp"

namespace sandtable {
namespace {

// Takes one character off the front of the text, or one byte if no character starts there.
std::optional<char32_t> take_character(std::string_view& text) {
  const std::string_view start = text;
  const auto lead = static_cast<unsigned char>(start.front());
  const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
  text.remove_prefix(1);

  if (bytes == 0) {
    return lead;
  }
  if (bytes == 1 || bytes > 4 || bytes > start.size()) {
    return std::nullopt;
  }

  char32_t character = lead & (0x7FU >> bytes);
  for (const char byte : start.substr(1, bytes - 1)) {
    if ((byte & 0xC0) != 0x80) {
      return std::nullopt;
    }
    character = (character << 6) | (byte & 0x3F);
  }

  constexpr char32_t least_for_size[] = {0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
  if (character < least_for_size[bytes] || character > 0x10FFFF || surrogate) {
    return std::nullopt;
  }

  text.remove_prefix(bytes - 1);
  return character;
}

std::string_view take_printable(std::string_view& text) {
  const std::string_view before = text;
  const auto character = take_character(text);
  return character && !is_control(*character) ? before.substr(0, before.size() - text.size()) : "?";
}

// The two bytes of a letter from À to Þ. The multiplication sign stands among them.
bool is_latin_1_capital(unsigned char first, unsigned char second) {
  return first == 0xC3 && second >= 0x80 && second <= 0x9E && second != 0x97;
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);

  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t column = 1; column <= to.size(); ++column) {
      const std::size_t replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
      diagonal = row[column];
      row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::optional<std::u32string> decode_utf8(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) {
    const auto character = take_character(text);
    if (!character) {
      return std::nullopt;
    }
    characters.push_back(*character);
  }
  return characters;
}

bool is_control(char32_t character) {
  return character < 0x20 || (character >= 0x7F && character <= 0x9F) || (character >= 0x2028 && character <= 0x202E) ||
         (character >= 0x2066 && character <= 0x2069);
}

std::string checked_line(std::string_view text, std::string_view what, std::size_t most_characters) {
  constexpr std::string_view spaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  text = text.substr(0, text.find_last_not_of(spaces) + 1);

  const auto characters = decode_utf8(text);
  require(characters.has_value(), "{} must be UTF-8 text.", what);
  require(!characters->empty(), "{} cannot be empty.", what);
  require(characters->size() <= most_characters, "{} can have {} characters at most.", what, most_characters);
  require(std::none_of(characters->begin(), characters->end(), is_control),
          "{} cannot hold a line break or a control character.", what);
  return std::string(text);
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    shown += take_printable(text);
  }
  return shown;
}

std::string in_quotes(std::string_view text) {
  constexpr int most_characters = 60;

  std::string shown = "\"";
  for (int count = 0; !text.empty() && count < most_characters; ++count) {
    shown += take_printable(text);
  }
  return shown + (text.empty() ? "\"" : "...\"");
}

std::string lower_case(std::string_view text) {
  constexpr char to_lower = 'a' - 'A';

  std::string lowered(text);
  char before = '\0';
  for (char& byte : lowered) {
    if ((byte >= 'A' && byte <= 'Z') || is_latin_1_capital(before, byte)) {
      byte = static_cast<char>(byte + to_lower);
    }
    before = byte;
  }
  return lowered;
}

std::string capitalised(std::string_view text) {
  std::string raised(text);
  if (!raised.empty() && raised[0] >= 'a' && raised[0] <= 'z') {
    raised[0] = static_cast<char>(raised[0] - 'a' + 'A');
  }
  return raised;
}

std::optional<int> parse_whole_number(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) {
    text.remove_prefix(1);
  }

  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) {
    return std::nullopt;
  }
  return number;
}

std::string counted(int count, std::string_view one, std::string_view many) {
  if (count == 1) {
    return fmt::format("1 {}", one);
  }
  return many.empty() ? fmt::format("{} {}s", count, one) : fmt::format("{} {}", count, many);
}

std::string listed(const std::vector<std::string>& items, std::string_view last_joint) {
  std::string list;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (index > 0) {
      list += index + 1 == items.size() ? fmt::format(" {} ", last_joint) : ", ";
    }
    list += items[index];
  }
  return list;
}

std::optional<std::string> nearest(std::string_view word, const std::vector<std::string>& candidates) {
  constexpr std::size_t longest_compared = 100;
  const std::string wanted = lower_case(word.substr(0, longest_compared));

  std::optional<std::string> best;
  std::size_t fewest_edits = std::max<std::size_t>(2, wanted.size() / 3) + 1;
  for (const std::string& candidate : candidates) {
    const std::size_t edits = edit_distance(wanted, lower_case(candidate));
    if (edits < fewest_edits) {
      fewest_edits = edits;
      best = candidate;
    }
  }
  return best;
}

std::string suggestion(std::string_view word, const std::vector<std::string>& candidates) {
  constexpr std::size_t most_listed = 16;

  if (const auto match = nearest(word, candidates)) {
    return fmt::format("Did you mean {}?", *match);
  }
  if (candidates.empty() || candidates.size() > most_listed) {
    return "Check its spelling.";
  }
  return fmt::format("Choose {}.", listed(candidates, "or"));
}

}  // namespace sandtable
