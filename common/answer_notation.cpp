#include "common/answer_notation.hpp"

#include <algorithm>
#include <array>

#include "common/length.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"

namespace sandtable {
namespace {

// The id of a piece, an area or a card.
std::uint32_t id_of(const wire::Answer& answer) {
  return std::max({answer.piece(), answer.area(), answer.card()});
}

// "12,30", "12, 30", "12 ,30" and "12 30" are all one point.
std::optional<Point> take_coordinates(Words& words) {
  std::string text = words.take();
  if (text.find(',') == std::string::npos && !words.empty()) {
    text += words.peek().starts_with(',') ? words.take() : "," + words.take();
  }
  if (text.ends_with(',') && !words.empty()) {
    text += words.take();
  }

  const std::size_t comma = text.find(',');
  const auto east = parse_inches(text.substr(0, comma));
  const auto south = comma == std::string::npos ? std::nullopt : parse_inches(text.substr(comma + 1));
  return east && south ? std::optional(Point{*east, *south}) : std::nullopt;
}

int take_facing(Words& words) {
  constexpr std::array<std::string_view, 8> compass = {"n", "ne", "e", "se", "s", "sw", "w", "nw"};

  const std::string word = words.take();
  const auto point = std::find(compass.begin(), compass.end(), lower_case(word));
  if (point != compass.end()) {
    return static_cast<int>(point - compass.begin()) * 45;
  }

  const auto degrees = parse_whole_number(word);
  require(degrees.has_value(), "{} is not a facing. Give degrees clockwise from north, or N, NE, E and so on.",
          in_quotes(word));
  return *degrees;
}

int take_number(Words& words, const wire::Blank& blank) {
  const std::string word = words.take();
  const auto number = parse_whole_number(word);
  require(number.has_value(), "{} must be a whole number from {} to {}, not {}.", blank.label(), blank.least(),
          blank.most(), in_quotes(word));
  return *number;
}

wire::Answer take_option(Words& words, const wire::Blank& blank, const wire::View& view) {
  std::vector<Name> names = option_names(blank);
  const std::size_t options = names.size();

  // A piece that is no option can still be named, so that the server says why it will not do.
  if (blank.kind() == wire::BLANK_KIND_PIECE) {
    for (const wire::Piece& piece : view.pieces()) {
      const bool is_option = std::any_of(blank.options().begin(), blank.options().end(),
                                         [&](const auto& option) { return option.answer().piece() == piece.id(); });
      names.push_back({.text = is_option ? "" : piece.name(), .likely = false});
    }
  }

  const auto index = words.take_name(names);
  if (!index) {
    refuse("{} cannot be {}. {}", blank.label(), in_quotes(words.peek()),
           suggestion(words.peek(), likely_names(names)));
  }
  if (*index < options) {
    return blank.options(static_cast<int>(*index)).answer();
  }

  wire::Answer answer;
  answer.set_piece(view.pieces(static_cast<int>(*index - options)).id());
  return answer;
}

}  // namespace

std::vector<Name> piece_names(const wire::View& view) {
  std::vector<Name> names;
  std::vector<std::uint32_t> ids;
  for (const wire::Piece& piece : view.pieces()) {
    names.push_back({.text = piece.name()});
    ids.push_back(piece.id());
  }

  make_distinct(names, ids);
  return names;
}

std::vector<Name> option_names(const wire::Blank& blank) {
  std::vector<Name> names;
  std::vector<std::uint32_t> ids;
  for (const wire::Option& option : blank.options()) {
    const bool open = option.refusal().empty();
    if (option.answer().has_choice()) {
      names.push_back({.text = option.answer().choice(), .alias = option.label(), .likely = open});
    } else {
      names.push_back({.text = option.label(), .likely = open});
    }
    ids.push_back(id_of(option.answer()));
  }

  make_distinct(names, ids);
  return names;
}

std::string point_text(const wire::Point& point) {
  return inches_text(point.x()) + "," + inches_text(point.y());
}

wire::Point take_point(Words& words, const wire::View& view) {
  const std::string first = words.peek();

  Words as_numbers = words;
  if (const auto point = take_coordinates(as_numbers)) {
    words = as_numbers;
    return to_wire(*point);
  }

  const auto index = words.take_name(piece_names(view));
  require(index.has_value(), "{} is not a point. Give inches east and south, such as 12.5,30, or a piece's name.",
          in_quotes(first));
  const wire::Piece& piece = view.pieces(static_cast<int>(*index));
  require(piece.has_at(), "{} stands at no point of the table.", piece.name());
  return piece.at();
}

wire::Answer take_answer(Words& words, const wire::Blank& blank, const wire::View& view) {
  wire::Answer answer;
  switch (blank.kind()) {
    case wire::BLANK_KIND_POINT:
      *answer.mutable_point() = take_point(words, view);
      return answer;
    case wire::BLANK_KIND_FACING:
      answer.set_facing(take_facing(words));
      return answer;
    case wire::BLANK_KIND_NUMBER:
      answer.set_number(take_number(words, blank));
      return answer;
    default:
      return take_option(words, blank, view);
  }
}

std::string answer_text(const wire::Answer& answer, const wire::Blank& blank) {
  if (answer.has_point()) {
    return point_text(answer.point());
  }
  if (answer.has_facing() || answer.has_number()) {
    return std::to_string(answer.has_facing() ? answer.facing() : answer.number());
  }

  const std::vector<Name> names = option_names(blank);
  for (int index = 0; index < blank.options_size(); ++index) {
    const wire::Answer& option = blank.options(index).answer();
    if (id_of(option) == id_of(answer) && option.choice() == answer.choice()) {
      return as_one_word(names[index].text);
    }
  }
  return answer.has_choice() ? as_one_word(answer.choice()) : fmt::format("#{}", id_of(answer));
}

}  // namespace sandtable
