#pragma once

#include <map>

#include "common/notation.hpp"
#include "tests/common/from_text.hpp"

namespace sandtable {

// A made-up rule system with a blank of every kind, in place of a server.
class Drill {
 public:
  OrderContext context() const {
    return {update, {"Blue", "Red"}, [this](const wire::Order& order) { return ask(order); }};
  }

  wire::Advice ask(const wire::Order& order) const {
    wire::Advice advice;
    *advice.mutable_order() = order;
    advice.mutable_order()->clear_answers();
    if (!is_offered(order)) {
      advice.set_refusal("He cannot act.");
      return advice;
    }

    for (const wire::Blank& blank : blanks_.at(order.verb())) {
      const int index = advice.blanks_size();
      *advice.add_blanks() = blank;
      if (index >= order.answers_size() && !blank.has_default_answer()) {
        return advice;
      }

      const wire::Answer& answer = index < order.answers_size() ? order.answers(index) : blank.default_answer();
      if (const std::string reason = reason_against(answer, blank); !reason.empty()) {
        advice.set_refusal(reason);
        return advice;
      }
      *advice.mutable_order()->add_answers() = answer;
    }
    advice.mutable_preview();
    return advice;
  }

  wire::Update update = from_text<wire::Update>(R"(
    view {
      pieces { id: 1 side: 0 name: "Fleet" at { x: 100 y: 200 } }
      pieces { id: 2 side: 0 name: "Flint" }
      pieces { id: 3 side: 0 name: "Van Dyke" }
      pieces { id: 4 side: 0 name: "Van" }
      pieces { id: 5 side: 1 name: "Adams" at { x: 2500 y: 1050 } }
      pieces { id: 6 side: 1 name: "Tank" }
      pieces { id: 7 side: 1 name: "Tank 12" }
      pieces { id: 8 side: 1 name: "Allen" }
    }
    offers { kind: OFFER_KIND_FIRE verb: "fire" piece: 1 token: 11 }
    offers { kind: OFFER_KIND_FIRE verb: "fire" piece: 2 token: 12 }
    offers { kind: OFFER_KIND_FIRE verb: "fire" piece: 3 token: 13 }
    offers { kind: OFFER_KIND_FIRE verb: "snipe" piece: 1 }
    offers { kind: OFFER_KIND_MOVE verb: "drive" piece: 1 }
    offers { kind: OFFER_KIND_TEAM verb: "team-pose" piece: 1 }
    offers { kind: OFFER_KIND_ACTION verb: "land" }
    offers { kind: OFFER_KIND_DONE verb: "done" side: 0 }
    offers { kind: OFFER_KIND_DONE verb: "done" side: 1 }
    offers { kind: OFFER_KIND_ASIDE verb: "concede" })");

 private:
  bool is_offered(const wire::Order& order) const {
    return std::any_of(update.offers().begin(), update.offers().end(), [&](const wire::Offer& offer) {
      return offer.verb() == order.verb() && offer.piece() == order.piece() && offer.side() == order.side();
    });
  }

  static std::string reason_against(const wire::Answer& answer, const wire::Blank& blank) {
    for (const wire::Option& option : blank.options()) {
      if (option.answer().SerializeAsString() == answer.SerializeAsString()) {
        return option.refusal();
      }
    }
    return blank.options().empty() ? "" : "That is no option.";
  }

  const wire::Blank target_ = from_text<wire::Blank>(R"(
    kind: BLANK_KIND_PIECE label: "Target"
    options { answer { piece: 5 } label: "Adams" }
    options { answer { piece: 6 } label: "Tank" }
    options { answer { piece: 7 } label: "Tank 12" }
    options { answer { piece: 8 } label: "Allen" refusal: "Allen is out of sight." })");
  const wire::Blank rounds_ = from_text<wire::Blank>(
      R"(kind: BLANK_KIND_NUMBER label: "Rounds" least: 1 most: 9 step: 2 default_answer { number: 1 })");
  const wire::Blank point_ = from_text<wire::Blank>("kind: BLANK_KIND_POINT centre { x: 100 y: 200 } radius: 500");
  const wire::Blank facing_ = from_text<wire::Blank>("kind: BLANK_KIND_FACING");
  const wire::Blank pose_ = from_text<wire::Blank>(R"(
    kind: BLANK_KIND_CHOICE label: "Pose"
    options { answer { choice: "prone" } label: "Lie flat" }
    options { answer { choice: "kneeling" } label: "Kneel" })");
  const wire::Blank area_ = from_text<wire::Blank>(R"(
    kind: BLANK_KIND_AREA label: "Beach"
    options { answer { area: 1 } label: "North Beach" }
    options { answer { area: 2 } label: "North \"Gull\" Point" })");
  const wire::Blank card_ = from_text<wire::Blank>(R"(
    kind: BLANK_KIND_CARD label: "Card"
    options { answer { card: 3 } label: "Charge" }
    options { answer { card: 4 } label: "Hold" }
    options { answer { card: 9 } label: "Charge" })");

  const std::map<std::string, std::vector<wire::Blank>> blanks_ = {
      {"fire", {target_, rounds_}},
      {"snipe", {target_}},
      {"drive", {point_, facing_}},
      {"team-pose", {pose_}},
      {"land", {area_, card_}},
      {"done", {}},
      {"concede", {}},
  };
};

}  // namespace sandtable
