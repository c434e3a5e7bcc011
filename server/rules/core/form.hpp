#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/length.hpp"
#include "rules/core/audience.hpp"
#include "wire/order.pb.h"

namespace sandtable::rules {

// How much a form works out beyond whether the order is legal.
enum class Detail {
  // Nothing: it only reads the answers, and has no advice to give.
  none,
  // Only the blanks that the order leaves unanswered, and no shape of a reach.
  brief,
  // Every blank, with all that a client draws.
  full,
};

// One of the things that can go in a blank.
struct Option {
  std::string label;
  std::string badge;
  std::optional<int> chance;

  // Why it cannot be chosen. Empty when it can.
  std::string refusal;
};

// A blank for a piece, an area or a card.
struct Pick {
  std::string label;
  std::string hint;
  std::vector<std::uint32_t> candidates;

  // Called only for the candidates that are needed.
  std::function<Option(std::uint32_t id)> describe;

  // The reason against an id that is no candidate.
  std::string otherwise;

  std::optional<std::uint32_t> default_id;
};

struct NamedChoice {
  std::string name;
  Option option;
};

struct ChoiceBlank {
  std::string label;
  std::string hint;
  std::vector<NamedChoice> choices;
  std::optional<std::string> default_name;
};

struct NumberBlank {
  std::string label;
  std::string hint;
  int least = 0;
  int most = 0;
  int step = 1;
  std::optional<int> default_number;
};

struct PointBlank {
  std::string label;
  std::string hint;

  // A circle that holds every legal point. The form does not judge the answer by it: the rule does, with its reason.
  Point centre;
  Length radius = 0;

  // Their exact shape, when it is not that circle.
  std::function<wire::Region()> reach;
  std::function<wire::Region()> near_reach;

  // Points that are worth choosing, for a player who has no mouse.
  std::vector<std::pair<Point, Option>> suggestions;
};

struct FacingBlank {
  std::string label;
  std::string hint;

  // Where the piece will stand.
  Point centre;
  std::optional<int> default_facing;
};

// Thrown by a form at the first blank that has no answer. The referee catches it.
struct Unanswered {};

// Reads an order's answers, one blank after another, and notes each blank for the client. So one plain function
// reads an order for the preview and for play. A wrong answer is a Refusal.
class Form {
 public:
  Form(const wire::Order& order, Detail detail);

  const std::string& verb() const { return order_.verb(); }
  Side side() const { return order_.side(); }
  PieceId actor() const { return order_.piece(); }

  // Otherwise the order is only being judged, and `ask` may stop once it has read it.
  bool wants_preview() const { return detail_ != Detail::none; }

  PieceId piece(const Pick& pick);
  std::uint32_t area(const Pick& pick);
  std::uint32_t card(const Pick& pick);
  std::string choice(const ChoiceBlank& blank);
  int number(const NumberBlank& blank);
  Point point(const PointBlank& blank);
  int facing(const FacingBlank& blank);

  // The answers accepted so far, defaults among them.
  const google::protobuf::RepeatedPtrField<wire::Answer>& answers() const { return advice_.order().answers(); }

  // Refuses answers that no blank asked for.
  void finish() const;

  // The blanks met and the answers accepted.
  wire::Advice take_advice() { return std::move(advice_); }

 private:
  std::uint32_t pick_one(wire::BlankKind kind, const Pick& pick);

  // Null when blanks are not noted.
  wire::Blank* open_blank(wire::BlankKind kind, const std::string& label, const std::string& hint);

  bool is_unanswered() const { return blanks_met_ > order_.answers_size(); }
  const wire::Answer& answer_to(wire::BlankKind kind, const std::string& label) const;
  void offer_default(wire::Blank* noted, wire::Answer answer);
  void accept(const wire::Answer& answer);

  const wire::Order& order_;
  Detail detail_;
  wire::Advice advice_;
  int blanks_met_ = 0;

  // Of the blank that is open.
  std::optional<wire::Answer> default_;
};

}  // namespace sandtable::rules
