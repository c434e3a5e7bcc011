#include "client/terminal/play/naming.hpp"

#include <algorithm>
#include <numeric>

#include "common/answer_notation.hpp"
#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"

namespace sandtable::terminal {

std::size_t take_one_of(Words& words, const std::vector<Name>& names, std::string_view what) {
  require(!words.empty(), "Say which {}.", what);

  const auto index = words.take_name(names);
  if (!index) {
    refuse("There is no {} called {}. {}", what, in_quotes(words.peek()),
           suggestion(words.peek(), likely_names(names)));
  }
  return *index;
}

const wire::Piece& take_piece(Words& words, const Game& game) {
  return game.view().pieces(static_cast<int>(take_one_of(words, piece_names(game.view()), "piece")));
}

const wire::Area& take_area(Words& words, const Game& game) {
  std::vector<Name> names;
  for (const wire::Area& area : game.table.areas()) {
    names.push_back({.text = area.name(), .alias = std::to_string(area.id())});
  }
  return game.table.areas(static_cast<int>(take_one_of(words, names, "area")));
}

std::uint32_t take_side(Words& words, const Game& game) {
  return static_cast<std::uint32_t>(take_one_of(words, side_names(game), "side"));
}

const wire::Seat& take_seat(Words& words, const Game& game) {
  const std::uint32_t number = take_count(words, "The seat, as \"who\" numbers it,");
  const auto seat = std::ranges::find(game.company.seats(), number - 1, &wire::Seat::id);
  require(seat != game.company.seats().end(), "There is no seat {}. \"who\" lists them.", number);
  return *seat;
}

std::uint32_t take_count(Words& words, std::string_view what) {
  require(!words.empty(), "{} is missing.", what);

  const std::string word = words.take();
  const int count = parse_whole_number(word).value_or(0);
  require(count > 0, "{} must be a whole number from 1, not {}.", what, in_quotes(word));
  return static_cast<std::uint32_t>(count);
}

bool take_if(Words& words, std::string_view word) {
  const bool is_next = !words.empty() && lower_case(words.peek()) == word;
  if (is_next) {
    words.take();
  }
  return is_next;
}

void require_no_more(const Words& words) {
  if (!words.empty()) {
    refuse("{} is more than that command takes.", in_quotes(words.peek()));
  }
}

std::vector<Name> side_names(const Game& game) {
  std::vector<Name> names;
  for (const wire::SideInfo& side : game.scenario.sides()) {
    names.push_back({.text = side.name()});
  }
  return names;
}

std::vector<wire::Member> members_at_table(const Game& game) {
  std::vector<wire::Member> members;
  for (const wire::Seat& seat : game.company.seats()) {
    if (seat.has_holder() && std::ranges::find(members, seat.holder().id(), &wire::Member::id) == members.end()) {
      members.push_back(seat.holder());
    }
  }
  return members;
}

std::vector<Name> member_names(const std::vector<wire::Member>& members) {
  std::vector<Name> names(members.size());
  std::ranges::transform(members, names.begin(), [](const wire::Member& member) { return Name{member.name()}; });

  std::vector<std::uint32_t> numbers(members.size());
  std::iota(numbers.begin(), numbers.end(), 1);
  make_distinct(names, numbers);
  return names;
}

Reasoned split_reason(const std::string& line) {
  for (Words words(line); !words.empty(); words.take()) {
    const std::size_t start = words.offset();
    if (line[start] != '"' && take_if(words, "because")) {
      return {line.substr(0, start), checked_line(line.substr(words.offset()), "A reason", limits::reason_characters)};
    }
  }
  return {.what = line};
}

}  // namespace sandtable::terminal
