#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/random_orders.hpp"
#include "wire/play.pb.h"

// Orders as text: VERB [PIECE] ANSWER..., such as "fire Fleet Adams 3". The notation knows no rule and no verb.
// It takes verbs and pieces from the offers, and asks for each blank in turn.
namespace sandtable {

// What an order is read against.
struct OrderContext {
  wire::Update update;

  // The sides' names. One stands where a piece would when both sides have the same offer, as in solo play.
  std::vector<std::string> sides;
  AskFunction ask;
};

// The verbs on offer, each once.
std::vector<std::string> offered_verbs(const wire::Update& update);

// The advice on the order as far as it is written: a preview, a refusal, or the blank that comes next.
// Words that make no order are a Refusal.
wire::Advice read_order(std::string_view line, const OrderContext& context);

// The advice's order, in full names. read_order reads it as the same order.
std::string write_order(const wire::Advice& advice, const OrderContext& context);

struct Completion {
  // Each candidate would replace the line from here to its end.
  std::size_t from = 0;
  std::vector<std::string> candidates;

  // Set when it is a blank that is being filled.
  std::optional<wire::Blank> blank;
};

// The ways to finish the line's last name, or to start its next.
Completion complete_order(std::string_view line, const OrderContext& context);

// Those of the names that the line, from `from` on, is the start of.
Completion complete_name(std::string_view line, std::size_t from, const std::vector<std::string>& names);

}  // namespace sandtable
