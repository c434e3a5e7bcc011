#pragma once

#include <functional>
#include <optional>
#include <random>
#include <span>

#include "wire/order.pb.h"

namespace sandtable {

// An order with no answers yet.
wire::Order begin_order(const wire::Offer& offer);

using AskFunction = std::function<wire::Advice(const wire::Order&)>;

// An order that `ask` accepts, found by picking among the offers and filling their blanks at random.
// It knows no rule, and never takes an aside such as conceding. Nothing if no offer led to an order.
std::optional<wire::Order> random_order(std::span<const wire::Offer> offers, const AskFunction& ask,
                                        std::mt19937_64& random);

}  // namespace sandtable
