#pragma once

#include <optional>
#include <string>

#include "store/outbox.hpp"

namespace sandtable::notices {

// All that a notice may tell. An onlooker could know every part of it.
struct News {
  // Not set for a test.
  std::optional<store::NoticeKind> kind;

  // The same for each attempt at one notice.
  std::string id;
  std::uint32_t time = 0;
  std::string member_name;

  std::string game;
  std::string title;

  // Empty for an umpire, or for someone who plays both sides.
  std::string opponents;

  // "Turn 3 of 8", or the result's headline.
  std::string stage;
  std::uint32_t due_at = 0;
};

// Each is one line of plain text, which begins with the server's own words.
struct Words {
  std::string headline;
  std::string sentence;
  std::string link;
};

Words words_for(const News& news, const std::string& page_url);

// A name or title with no control character, cut to the limit.
std::string plain_field(std::string_view text);

}  // namespace sandtable::notices
