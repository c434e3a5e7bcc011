#include "notices/wording.hpp"

#include <fmt/format.h>

#include "common/limits.hpp"
#include "common/text.hpp"

namespace sandtable::notices {
namespace {

// Not a time of day, since the server does not know where the member lives. It is never more than he has.
std::string time_left(const News& news) {
  constexpr int hour = 60 * 60;
  constexpr int hours_in_day = 24;
  const int hours = news.due_at > news.time ? static_cast<int>((news.due_at - news.time) / hour) : 0;

  if (hours >= 2 * hours_in_day) {
    return counted(hours / hours_in_day, "day");
  }
  return hours == 0 ? "less than an hour" : counted(hours, "hour");
}

std::string closed_sentence(const std::string& text) {
  return text.empty() || text.ends_with('.') || text.ends_with('!') ? text : text + ".";
}

Words words_of_game(const News& news) {
  const std::string name = plain_field(news.member_name);
  const std::string title = plain_field(news.title);
  const std::string game = news.opponents.empty() ? title : title + " against " + plain_field(news.opponents);
  const std::string stage = news.stage.empty() ? "" : " " + closed_sentence(plain_field(news.stage));

  switch (*news.kind) {
    case store::NoticeKind::time_is_short:
      return {"Still your move: " + title,
              fmt::format("It is still your move, {}, in {}. You have {} left.", name, game, time_left(news))};
    case store::NoticeKind::may_chase:
      return {"Your opponent's time has run out: " + title,
              fmt::format("Your opponent's time has run out, {}, in {}. You can wait, have the computer make the move, "
                          "or claim the game.",
                          name, game)};
    case store::NoticeKind::game_over:
      return {"The game is over: " + title, fmt::format("The game is over, {}: {}.{}", name, game, stage)};
    case store::NoticeKind::your_move:
      break;
  }
  return {"Your move: " + title, fmt::format("It is your move, {}, in {}.{}", name, game, stage)};
}

}  // namespace

Words words_for(const News& news, const std::string& page_url) {
  if (!news.kind) {
    return {"A test from Sandtable",
            fmt::format("This is your test, {}. Sandtable will tell you here when it is your move.",
                        plain_field(news.member_name)),
            page_url};
  }

  Words words = words_of_game(news);
  words.link = page_url + "#game=" + news.game;
  return words;
}

std::string plain_field(std::string_view text) {
  std::string shown = printable(text);

  std::size_t characters = 0;
  for (std::size_t at = 0; at < shown.size(); ++at) {
    const bool starts_character = (static_cast<unsigned char>(shown[at]) & 0xC0U) != 0x80U;
    if (starts_character && ++characters > limits::notice_field_characters) {
      return shown.substr(0, at) + "...";
    }
  }
  return shown;
}

}  // namespace sandtable::notices
