#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sandtable {

// The characters of the text, or nothing if it is not UTF-8.
std::optional<std::u32string> decode_utf8(std::string_view text);

// Control characters, and those that reverse the direction of what follows them.
bool is_control(char32_t character);

// One line that a person typed, without the spaces around it. Refuses what is empty, too long, not UTF-8, or holds a
// control character. `what` starts the refusal: "A name".
std::string checked_line(std::string_view text, std::string_view what, std::size_t most_characters);

// The text with "?" for each control character, and for each byte that is not UTF-8.
std::string printable(std::string_view text);

// Outside text made safe to repeat in a message: shortened, and with "?" for what cannot be shown.
std::string in_quotes(std::string_view text);

// lower_case changes the letters of ASCII and Latin-1, and keeps the length in bytes. capitalised changes only ASCII's.
std::string lower_case(std::string_view text);
std::string capitalised(std::string_view text);

// Nothing unless the whole text is one, with or without a sign.
std::optional<int> parse_whole_number(std::string_view text);

// "1 round", "3 rounds", "2 men".
std::string counted(int count, std::string_view one, std::string_view many = {});

// "a, b and c".
std::string listed(const std::vector<std::string>& items, std::string_view last_joint = "and");

// The candidate that `word` is most likely a misspelling of, if any is near.
std::optional<std::string> nearest(std::string_view word, const std::vector<std::string>& candidates);

// A sentence to follow "There is no ...": the nearest candidate, or else all of them if they are few.
std::string suggestion(std::string_view word, const std::vector<std::string>& candidates);

}  // namespace sandtable
