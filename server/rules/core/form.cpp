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

wire::Answer answer_with_choice(const std::string& name) {
  wire::Answer answer;
  answer.set_choice(name);
  return answer;
}

std::vector<std::string> names_in(const ChoiceBlank& blank) {
  std::vector<std::string> names;
  names.reserve(blank.choices.size());
  for (const NamedChoice& choice : blank.choices) {
    names.push_back(choice.name);
  }
  return names;
}

void note_points(wire::Blank& noted, const PointBlank& blank, bool with_shape) {
  *noted.mutable_centre() = to_wire(blank.centre);
  noted.set_radius(blank.radius);
  for (const auto& [point, option] : blank.suggestions) {
    wire::Answer suggested;
    *suggested.mutable_point() = to_wire(point);
    add_option(noted, std::move(suggested), option);
  }

  if (with_shape && blank.reach) {
    *noted.mutable_reach() = blank.reach();
    if (blank.near_reach) {
      *noted.mutable_near_reach() = blank.near_reach();
    }
  }
}

// Far enough to be off any table, and near enough that no arithmetic on it overflows.
bool is_near_table(const wire::Point& point) {
  constexpr Length furthest = 2 * limits::table_side_inches * inch;
  return point.x() >= -furthest && point.x() <= furthest && point.y() >= -furthest && point.y() <= furthest;
}

}  // namespace

Form::Form(const wire::Order& order, Detail detail) : order_(order), detail_(detail) {
  if (detail_ != Detail::none) {
    *advice_.mutable_order() = order;
    advice_.mutable_order()->clear_answers();
  }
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
  wire::Blank* noted = open_blank(wire::BLANK_KIND_CHOICE, blank.label, blank.hint);
  if (noted != nullptr) {
    for (const NamedChoice& choice : blank.choices) {
      add_option(*noted, answer_with_choice(choice.name), choice.option);
    }
  }
  if (blank.default_name) {
    offer_default(noted, answer_with_choice(*blank.default_name));
  }

  const wire::Answer& answer = answer_to(wire::BLANK_KIND_CHOICE, blank.label);
  const auto chosen = std::ranges::find(blank.choices, answer.choice(), &NamedChoice::name);
  if (chosen == blank.choices.end()) {
    refuse("{} is not a choice here. {}", in_quotes(answer.choice()), suggestion(answer.choice(), names_in(blank)));
  }
  require(chosen->option.refusal.empty(), "{}", chosen->option.refusal);

  accept(answer);
  return answer.choice();
}

int Form::number(const NumberBlank& blank) {
  wire::Blank* noted = open_blank(wire::BLANK_KIND_NUMBER, blank.label, blank.hint);
  if (noted != nullptr) {
    noted->set_least(blank.least);
    noted->set_most(blank.most);
    noted->set_step(blank.step);
  }
  if (blank.default_number) {
    wire::Answer usual;
    usual.set_number(*blank.default_number);
    offer_default(noted, std::move(usual));
  }

  const wire::Answer& answer = answer_to(wire::BLANK_KIND_NUMBER, blank.label);
  const int given = answer.number();
  require(given >= blank.least && given <= blank.most, "{} must be from {} to {}, not {}.", blank.label, blank.least,
          blank.most, given);
  require((given - blank.least) % blank.step == 0, "{} must go up from {} in steps of {}.", blank.label, blank.least,
          blank.step);

  accept(answer);
  return given;
}

Point Form::point(const PointBlank& blank) {
  if (wire::Blank* noted = open_blank(wire::BLANK_KIND_POINT, blank.label, blank.hint)) {
    // A client has the shape before it chooses a point, and then asks about many points as the pointer moves.
    note_points(*noted, blank, detail_ == Detail::full && is_unanswered());
  }

  const wire::Answer& answer = answer_to(wire::BLANK_KIND_POINT, blank.label);
  require(is_near_table(answer.point()), "That is off the table.");

  accept(answer);
  return from_wire(answer.point());
}

int Form::facing(const FacingBlank& blank) {
  wire::Blank* noted = open_blank(wire::BLANK_KIND_FACING, blank.label, blank.hint);
  if (noted != nullptr) {
    *noted->mutable_centre() = to_wire(blank.centre);
  }
  if (blank.default_facing) {
    wire::Answer usual;
    usual.set_facing(*blank.default_facing);
    offer_default(noted, std::move(usual));
  }

  const wire::Answer& answer = answer_to(wire::BLANK_KIND_FACING, blank.label);
  require(answer.facing() >= 0 && answer.facing() < 360, "{} must be from 0 to 359 degrees, not {}.", blank.label,
          answer.facing());

  accept(answer);
  return answer.facing();
}

void Form::finish() const {
  require(order_.answers_size() <= blanks_met_, "That order takes {}, and was given {}.",
          counted(blanks_met_, "answer"), order_.answers_size());
}

std::uint32_t Form::pick_one(wire::BlankKind kind, const Pick& pick) {
  wire::Blank* noted = open_blank(kind, pick.label, pick.hint);
  if (noted != nullptr && (detail_ == Detail::full || is_unanswered())) {
    for (const std::uint32_t id : pick.candidates) {
      add_option(*noted, answer_with_id(kind, id), pick.describe(id));
    }
  }
  if (pick.default_id) {
    offer_default(noted, answer_with_id(kind, *pick.default_id));
  }

  const wire::Answer& answer = answer_to(kind, pick.label);
  const std::uint32_t id = id_in(answer);
  require(std::find(pick.candidates.begin(), pick.candidates.end(), id) != pick.candidates.end(), "{}", pick.otherwise);
  const std::string refusal = pick.describe(id).refusal;
  require(refusal.empty(), "{}", refusal);

  accept(answer);
  return id;
}

wire::Blank* Form::open_blank(wire::BlankKind kind, const std::string& label, const std::string& hint) {
  ++blanks_met_;
  default_.reset();
  if (detail_ == Detail::none) {
    return nullptr;
  }

  wire::Blank* blank = advice_.add_blanks();
  blank->set_kind(kind);
  blank->set_label(label);
  blank->set_hint(hint);
  return blank;
}

const wire::Answer& Form::answer_to(wire::BlankKind kind, const std::string& label) const {
  if (is_unanswered()) {
    if (!default_) {
      throw Unanswered{};
    }
    return *default_;
  }

  const wire::Answer& given = order_.answers(blanks_met_ - 1);
  const AnswerKind wanted = answer_kind(kind);
  require(given.value_case() == wanted.value, "{} must be {}.", label, wanted.noun);
  return given;
}

void Form::offer_default(wire::Blank* noted, wire::Answer answer) {
  if (noted != nullptr) {
    *noted->mutable_default_answer() = answer;
  }
  default_ = std::move(answer);
}

void Form::accept(const wire::Answer& answer) {
  if (detail_ != Detail::none) {
    *advice_.mutable_order()->add_answers() = answer;
  }
}

}  // namespace sandtable::rules
