#include "made_files.hpp"

#include <google/protobuf/stubs/strutil.h>

#include <algorithm>

namespace sandtable::tests {
namespace {

using namespace std::string_literals;

std::string low_byte_first(std::size_t number, int count) {
  std::string bytes;
  for (int index = 0; index < count; ++index) {
    bytes += static_cast<char>(number >> (8 * index));
  }
  return bytes;
}

std::string high_byte_first(std::size_t number, int count) {
  std::string bytes = low_byte_first(number, count);
  std::ranges::reverse(bytes);
  return bytes;
}

}  // namespace

std::string made_png(std::uint32_t wide, std::uint32_t high) {
  const auto chunk = [](const std::string& type, const std::string& data) {
    return high_byte_first(data.size(), 4) + type + data + "csum";
  };
  return "\x89PNG\r\n\x1A\n" + chunk("IHDR", high_byte_first(wide, 4) + high_byte_first(high, 4) + "\x08\x02\0\0\0"s) +
         chunk("IDAT", "pixels\xFF\xFF\xFF\xFF") + chunk("IEND", "");
}

std::string made_jpeg(std::uint32_t wide, std::uint32_t high, std::uint32_t orientation, bool is_intel) {
  const auto segment = [](char marker, const std::string& data) {
    return "\xFF"s + marker + high_byte_first(data.size() + 2, 2) + data;
  };
  const auto frame = [&](std::uint32_t across, std::uint32_t down) {
    return segment('\xC2', "\x08" + high_byte_first(down, 2) + high_byte_first(across, 2) + "\x01\x01\x11\0"s);
  };

  const auto number = is_intel ? low_byte_first : high_byte_first;
  const auto entry = [&](int tag, std::uint32_t value) {
    return number(tag, 2) + number(3, 2) + number(1, 4) + number(value, 2) + number(0, 2);
  };
  const std::string thumbnail = "\xFF\xD8" + frame(16, 12) + "\xFF\xD9";
  const std::string exif = "Exif\0\0"s + (is_intel ? "II" : "MM") + number(42, 2) + number(8, 4) + number(2, 2) +
                           entry(0x0100, 6) + entry(0x0112, orientation) + number(0, 4) + thumbnail;
  return "\xFF\xD8" + segment('\xE1', exif) + frame(wide, high) + segment('\xDA', "scan") + "pixels\xFF\xD9";
}

std::string made_webp(std::string_view kind, std::uint32_t wide, std::uint32_t high) {
  std::string data = "flag" + low_byte_first(wide - 1, 3) + low_byte_first(high - 1, 3);
  if (kind == "VP8 ") {
    data = "tag\x9D\x01\x2A" + low_byte_first(wide, 2) + low_byte_first(high, 2);
  } else if (kind == "VP8L") {
    data = "/" + low_byte_first((wide - 1) | ((high - 1) << 14), 4) + "p";
  }

  const std::string body = "WEBP" + std::string(kind) + low_byte_first(data.size(), 4) + data + "more\0\0\0\0"s;
  return "RIFF" + low_byte_first(body.size(), 4) + body;
}

std::string in_base64(std::string_view bytes) {
  std::string text;
  google::protobuf::Base64Escape(std::string(bytes), &text);
  return text;
}

std::string spoilt(std::string bytes, std::mt19937& random) {
  constexpr std::string_view scraps[] = {"\"", ",", ";", "\n", "\t", "-",    "0",    "9999",   "e9",
                                         ".",  "[", "]", "{}", "'",  "null", "\xFF", "\u00A0", "="};

  for (std::size_t changes = 1 + random() % 3; changes > 0 && !bytes.empty(); --changes) {
    std::size_t at = random() % bytes.size();
    const std::size_t length = 1 + random() % 24;
    switch (random() % 5) {
      case 0:
        bytes[at] = static_cast<char>(random());
        break;
      case 1:
        bytes.erase(at, length);
        break;
      case 2:
        bytes.insert(at, bytes.substr(at, length));
        break;
      case 3:
        at = bytes.find_first_of("0123456789", at);
        bytes.replace(std::min(at, bytes.size()), 1, std::to_string(random() % 12));
        break;
      default:
        bytes.insert(at, scraps[random() % std::size(scraps)]);
    }
  }
  return bytes;
}

std::string with_each_replaced(std::string text, std::string_view old_part, std::string_view new_part) {
  for (std::size_t at = text.find(old_part); at != std::string::npos; at = text.find(old_part, at + new_part.size())) {
    text.replace(at, old_part.size(), new_part);
  }
  return text;
}

}  // namespace sandtable::tests
