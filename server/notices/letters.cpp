#include "notices/letters.hpp"

#include <fmt/format.h>
#include <google/protobuf/struct.pb.h>
#include <google/protobuf/util/json_util.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <stdexcept>

#include "common/digest.hpp"

namespace sandtable::notices {
namespace {

// As RFC 2047 has it, in words short enough for a line, none of which splits a character.
std::string header_text(std::string_view text, std::string_view between_words) {
  const bool is_ascii = std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~'; });
  if (is_ascii && text.find("=?") == std::string_view::npos) {
    return std::string(text);
  }

  constexpr std::size_t bytes_in_word = 39;
  std::vector<std::string> encoded;
  while (!text.empty()) {
    std::size_t length = std::min(text.size(), bytes_in_word);
    while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U) {
      --length;
    }
    encoded.push_back("=?UTF-8?B?" + base64_of(text.substr(0, length)) + "?=");
    text.remove_prefix(length);
  }
  return fmt::format("{}", fmt::join(encoded, between_words));
}

std::string mail_date(std::time_t time) {
  std::tm parts{};
  ::gmtime_r(&time, &parts);

  std::array<char, 40> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%a, %d %b %Y %H:%M:%S +0000", &parts)};
}

std::string mail_of(const std::string& from, const std::string& to, const News& news, const Words& words) {
  std::string mail = fmt::format(
      "Date: {}\r\nFrom: Sandtable <{}>\r\nTo: <{}>\r\nMessage-ID: <{}{}>\r\nSubject: {}\r\n"
      "Auto-Submitted: auto-generated\r\nMIME-Version: 1.0\r\nContent-Type: text/plain; charset=utf-8\r\n"
      "Content-Transfer-Encoding: base64\r\n\r\n",
      mail_date(news.time), from, to, news.id, from.substr(from.find('@')), header_text(words.headline, "\r\n "));

  const std::string body = base64_of(fmt::format(
      "{}\r\n\r\n{}\r\n\r\nTo stop these, press your name on the home page, then \"Tell me when it is my move\".\r\n",
      words.sentence, words.link));

  constexpr std::size_t line_length = 76;
  for (std::size_t at = 0; at < body.size(); at += line_length) {
    mail += body.substr(at, line_length) + "\r\n";
  }
  return mail;
}

std::string json_text(const google::protobuf::Struct& object) {
  std::string json;
  if (!google::protobuf::util::MessageToJsonString(object, &json).ok()) {
    throw std::logic_error("a notice could not be written as JSON");
  }
  return json;
}

std::string discord_post(const Words& words) {
  constexpr std::string_view markup = "\\*_~`|<>[]@#:";
  std::string content;
  for (const char letter : words.sentence) {
    if (markup.find(letter) != std::string_view::npos) {
      content += '\\';
    }
    content += letter;
  }

  // A link in angle brackets is shown without a preview.
  google::protobuf::Struct post;
  auto& fields = *post.mutable_fields();
  fields["content"].set_string_value(content + "\n<" + words.link + ">");
  (*fields["allowed_mentions"].mutable_struct_value()->mutable_fields())["parse"].mutable_list_value();
  return json_text(post);
}

std::string slack_post(const Words& words) {
  std::string text;
  for (const char letter : words.sentence + "\n" + words.link) {
    if (letter == '&') {
      text += "&amp;";
    } else if (letter == '<') {
      text += "&lt;";
    } else if (letter == '>') {
      text += "&gt;";
    } else {
      text += letter;
    }
  }

  google::protobuf::Struct post;
  auto& fields = *post.mutable_fields();
  fields["text"].set_string_value(text);
  fields["mrkdwn"].set_bool_value(false);
  fields["link_names"].set_bool_value(false);
  fields["unfurl_links"].set_bool_value(false);
  return json_text(post);
}

const char* kind_name(std::optional<store::NoticeKind> kind) {
  if (kind) {
    switch (*kind) {
      case store::NoticeKind::your_move:
        return "your-move";
      case store::NoticeKind::time_is_short:
        return "time-is-short";
      case store::NoticeKind::may_chase:
        return "may-chase";
      case store::NoticeKind::game_over:
        return "game-over";
    }
  }
  return "test";
}

std::string plain_json_post(const News& news, const Words& words) {
  google::protobuf::Struct post;
  auto& fields = *post.mutable_fields();
  fields["id"].set_string_value(news.id);
  fields["kind"].set_string_value(kind_name(news.kind));
  fields["member"].set_string_value(plain_field(news.member_name));
  fields["headline"].set_string_value(words.headline);
  fields["text"].set_string_value(words.sentence);
  fields["link"].set_string_value(words.link);
  if (news.kind) {
    fields["game"].set_string_value(news.game);
  }
  return json_text(post);
}

}  // namespace

Letter write_letter(const Setup& setup, wire::NoticeChannel channel, const std::string& address, const News& news) {
  const Words words = words_for(news, setup.page_url);
  const std::string as_json = "Content-Type: application/json";

  switch (channel) {
    case wire::NOTICE_CHANNEL_EMAIL:
      return {channel, address, {}, mail_of(setup.mail.from, address, news, words)};
    case wire::NOTICE_CHANNEL_DISCORD:
      return {channel, address, {as_json}, discord_post(words)};
    case wire::NOTICE_CHANNEL_SLACK:
      return {channel, address, {as_json}, slack_post(words)};
    case wire::NOTICE_CHANNEL_NTFY:
      return {channel,
              address,
              {"Content-Type: text/plain; charset=utf-8", "Title: " + header_text(words.headline, " "),
               "Click: " + words.link},
              words.sentence};
    case wire::NOTICE_CHANNEL_JSON:
      return {channel, address, {as_json}, plain_json_post(news, words)};
    default:
      throw std::logic_error("a notice has no channel");
  }
}

}  // namespace sandtable::notices
