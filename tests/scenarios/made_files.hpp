#pragma once

#include <cstdint>
#include <random>
#include <string>
#include <string_view>

// Files such as users bring, made by hand.
namespace sandtable::tests {

// These have a real file's structure, but no pixels that could be drawn.
std::string made_png(std::uint32_t wide, std::uint32_t high);
std::string made_jpeg(std::uint32_t wide, std::uint32_t high, std::uint32_t orientation = 1, bool is_intel = true);
std::string made_webp(std::string_view kind, std::uint32_t wide, std::uint32_t high);

std::string in_base64(std::string_view bytes);

// With a few bytes changed, added, repeated or cut.
std::string spoilt(std::string bytes, std::mt19937& random);

std::string with_each_replaced(std::string text, std::string_view old_part, std::string_view new_part);

}  // namespace sandtable::tests
