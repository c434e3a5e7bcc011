#include "common/encoding.hpp"

#include <iconv.h>

#include <cstdint>
#include <optional>

#include "common/refusal.hpp"
#include "common/text.hpp"

namespace sandtable {
namespace {

std::optional<std::string> converted_from(const char* encoding, std::string bytes) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    return std::nullopt;
  }

  constexpr std::size_t most_growth = 3;
  std::string text(bytes.size() * most_growth, '\0');
  char* from = bytes.data();
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);

  text.resize(text.size() - room);
  return unread == 0 ? std::optional(text) : std::nullopt;
}

std::optional<std::string> as_utf8(std::string_view bytes) {
  constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    return converted_from("UTF-16", std::string(bytes));
  }

  // Without its mark, UTF-16 is known by the zero bytes of its first letters.
  if (bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0) && bytes[bytes[0] == 0 ? 2 : 3] == 0) {
    return converted_from(bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE", std::string(bytes));
  }

  if (bytes.starts_with(utf8_mark)) {
    bytes.remove_prefix(utf8_mark.size());
  }
  return decode_utf8(bytes) ? std::string(bytes) : converted_from("WINDOWS-1252", std::string(bytes));
}

std::string with_plain_line_ends(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!text.substr(at).starts_with("\r\n")) {
      plain += text[at] == '\r' ? '\n' : text[at];
    }
  }
  return plain;
}

}  // namespace

std::string text_of_file(std::string_view bytes) {
  const std::optional<std::string> text = as_utf8(bytes);
  if (!text || text->find('\0') != std::string::npos || text->starts_with("{\\rtf")) {
    refuse("The file is not plain text. Save it again as plain text, with the encoding UTF-8.");
  }
  return with_plain_line_ends(*text);
}

}  // namespace sandtable
