#include "rules/core/form.hpp"

#include <algorithm>

#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"

namespace sandtable::rules {
namespace {

struct AnswerKind {
  wire::Answer::ValueCase value;
  const char* noun;
};

AnswerKind answer_kind(wire::BlankKind kind) {
  switch (kind) {
    case wire::BLANK_KIND_PIECE:
      return {wire::Answer::kPiece, "a piece"};
    case wire::BLANK_KIND_AREA:
      return {wire::Answer::kArea, "an area"};
    case wire::BLANK_KIND_CARD:
      return {wire::Answer::kCard, "a card"};
    case wire::BLANK_KIND_CHOICE:
      return {wire::Answer::kChoice, "one of the choices"};
    case wire::BLANK_KIND_POINT:
      return {wire::Answer::kPoint, "a point"};
    case wire::BLANK_KIND_FACING:
      return {wire::Answer::kFacing, "a facing"};
    default:
      return {wire::Answer::kNumber, "a number"};
  }
}

wire::Answer answer_with_id(wire::BlankKind kind, std::uint32_t id) {
  wire::Answer answer;
  if (kind == wire::BLANK_KIND_PIECE) {
    answer.set_piece(id);
  } else if (kind == wire::BLANK_KIND_AREA) {
    answer.set_area(id);
  } else {
    answer.set_card(id);
  }
  return answer;
}

std::uint32_t id_in(const wire::Answer& answer) {
  if (answer.has_piece()) {
    return answer.piece();
  }
  return answer.has_area() ? answer.area() : answer.card();
}

void add_option(wire::Blank& blank, wire::Answer answer, const Option& option) {
  wire::Option& added = *blank.add_options();
  *added.mutable_answer() = std::move(answer);
  added.set_label(option.label);
  added.set_badge(option.badge);
  added.set_refusal(option.refusal);
  if (option.chance) {
    added.set_chance(*option.chance);
  }
}

// Far enough to be off any table, and near enough that no arithmetic on it overflows.
bool is_near_table(const wire::Point& point) {
  constexpr Length furthest = 2 * limits::table_side_inches * inch;
  return point.x() >= -furthest && point.x() <= furthest && point.y() >= -furthest && point.y() <= furthest;
}

}  // namespace

Form::Form(const wire::Order& order, Detail detail) : order_(order), detail_(detail) {
  *advice_.mutable_order() = order;
  advice_.mutable_order()->clear_answers();
}

PieceId Form::piece(const Pick& pick) {
  return pick_one(wire::BLANK_KIND_PIECE, pick);
}

std::uint32_t Form::area(const Pick& pick) {
  return pick_one(wire::BLANK_KIND_AREA, pick);
}

std::uint32_t Form::card(const Pick& pick) {
  return pick_one(wire::BLANK_KIND_CARD, pick);
}

std::string Form::choice(const ChoiceBlank& blank) {
  wire::Blank& noted = open_blank(wire::BLANK_KIND_CHOICE, blank.label, blank.hint);
  std::vector<std::string> names;
  for (const NamedChoice& choice : blank.choices) {
    wire::Answer answer;
    answer.set_choice(choice.name);
    add_option(noted, std::move(answer), choice.option);
    names.push_back(choice.name);
  }
  if (blank.default_name) {
    noted.mutable_default_answer()->set_choice(*blank.default_name);
  }

  const wire::Answer answer = answer_to(noted);
  const auto chosen = std::find(names.begin(), names.end(), answer.choice());
  if (chosen == names.end()) {
    refuse("{} is not a choice here. {}", in_quotes(answer.choice()), suggestion(answer.choice(), names));
  }
  const std::string& refusal = blank.choices[chosen - names.begin()].option.refusal;
  require(refusal.empty(), "{}", refusal);

  accept(answer);
  return answer.choice();
}

int Form::number(const NumberBlank& blank) {
  wire::Blank& noted = open_blank(wire::BLANK_KIND_NUMBER, blank.label, blank.hint);
  noted.set_least(blank.least);
  noted.set_most(blank.most);
  noted.set_step(blank.step);
  if (blank.default_number) {
    noted.mutable_default_answer()->set_number(*blank.default_number);
  }

  const wire::Answer answer = answer_to(noted);
  const int given = answer.number();
  require(given >= blank.least && given <= blank.most, "{} must be from {} to {}, not {}.", blank.label, blank.least,
          blank.most, given);
  require((given - blank.least) % blank.step == 0, "{} must go up from {} in steps of {}.", blank.label, blank.least,
          blank.step);

  accept(answer);
  return given;
}

Point Form::point(const PointBlank& blank) {
  wire::Blank& noted = open_blank(wire::BLANK_KIND_POINT, blank.label, blank.hint);
  *noted.mutable_centre() = to_wire(blank.centre);
  noted.set_radius(blank.radius);
  for (const auto& [point, option] : blank.suggestions) {
    wire::Answer suggested;
    *suggested.mutable_point() = to_wire(point);
    add_option(noted, std::move(suggested), option);
  }

  // A client has the shape before it chooses a point, and then asks about many points as the pointer moves.
  const bool unanswered = advice_.blanks_size() > order_.answers_size();
  if (blank.reach && detail_ == Detail::full && unanswered) {
    *noted.mutable_reach() = blank.reach();
    if (blank.near_reach) {
      *noted.mutable_near_reach() = blank.near_reach();
    }
  }

  const wire::Answer answer = answer_to(noted);
  require(is_near_table(answer.point()), "That is off the table.");

  accept(answer);
  return from_wire(answer.point());
}

int Form::facing(const FacingBlank& blank) {
  wire::Blank& noted = open_blank(wire::BLANK_KIND_FACING, blank.label, blank.hint);
  *noted.mutable_centre() = to_wire(blank.centre);
  if (blank.default_facing) {
    noted.mutable_default_answer()->set_facing(*blank.default_facing);
  }

  const wire::Answer answer = answer_to(noted);
  require(answer.facing() >= 0 && answer.facing() < 360, "{} must be from 0 to 359 degrees, not {}.", blank.label,
          answer.facing());

  accept(answer);
  return answer.facing();
}

void Form::finish() const {
  require(order_.answers_size() <= advice_.blanks_size(), "That order takes {}, and was given {}.",
          counted(advice_.blanks_size(), "answer"), order_.answers_size());
}

std::uint32_t Form::pick_one(wire::BlankKind kind, const Pick& pick) {
  wire::Blank& noted = open_blank(kind, pick.label, pick.hint);
  if (wants_options()) {
    for (const std::uint32_t id : pick.candidates) {
      add_option(noted, answer_with_id(kind, id), pick.describe(id));
    }
  }
  if (pick.default_id) {
    *noted.mutable_default_answer() = answer_with_id(kind, *pick.default_id);
  }

  const wire::Answer answer = answer_to(noted);
  const std::uint32_t id = id_in(answer);
  require(std::find(pick.candidates.begin(), pick.candidates.end(), id) != pick.candidates.end(), "{}", pick.otherwise);
  const std::string refusal = pick.describe(id).refusal;
  require(refusal.empty(), "{}", refusal);

  accept(answer);
  return id;
}

wire::Blank& Form::open_blank(wire::BlankKind kind, const std::string& label, const std::string& hint) {
  wire::Blank& blank = *advice_.add_blanks();
  blank.set_kind(kind);
  blank.set_label(label);
  blank.set_hint(hint);
  return blank;
}

bool Form::wants_options() const {
  return detail_ == Detail::full || advice_.blanks_size() > order_.answers_size();
}

wire::Answer Form::answer_to(const wire::Blank& blank) const {
  const int index = advice_.blanks_size() - 1;
  if (index >= order_.answers_size()) {
    if (!blank.has_default_answer()) {
      throw Unanswered{};
    }
    return blank.default_answer();
  }

  const AnswerKind wanted = answer_kind(blank.kind());
  require(order_.answers(index).value_case() == wanted.value, "{} must be {}.", blank.label(), wanted.noun);
  return order_.answers(index);
}

void Form::accept(wire::Answer answer) {
  *advice_.mutable_order()->add_answers() = std::move(answer);
}

}  // namespace sandtable::rules
