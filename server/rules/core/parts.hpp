#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/length.hpp"
#include "rules/core/audience.hpp"
#include "wire/order.pb.h"
#include "wire/parts.pb.h"

// Makes the small messages that offers, previews, views and events are built from.
namespace sandtable::rules {

// A sum that keeps its terms, so that the figure rolled against is the figure explained.
class Sum {
 public:
  Sum(std::string label, int start);

  // A modifier of 0 is left out.
  void add(std::string label, int modifier);

  int total() const { return total_; }
  const std::vector<wire::Term>& terms() const { return terms_; }

 private:
  std::vector<wire::Term> terms_;
  int total_;
};

// Puts the sum in the preview as a percentage chance, under a label such as "Chance to hit".
void show_chance(wire::Preview& preview, const Sum& sum, std::string label);

// An outcome that cannot happen is left out, and one with the label of an earlier one is added to it.
void add_outcome(wire::Preview& preview, const std::string& label, int ways, int severity);

// "58%", or "33.7%" when it is not whole.
std::string percent_text(std::int64_t ways, std::int64_t out_of = 100);

// An offer's token, from all that would make a click on it stale.
std::uint32_t token_of(std::initializer_list<std::int64_t> facts);

wire::Offer make_offer(wire::OfferKind kind, std::string_view verb, std::string label, Side side, PieceId piece,
                       std::uint32_t token);

wire::Mark make_mark(std::string_view role, std::span<const Point> points, std::string label = {}, Length radius = 0);
wire::Mark make_mark(std::string_view role, std::initializer_list<Point> points, std::string label = {},
                     Length radius = 0);

// A "badge" or a "danger" that a piece wears.
wire::Mark make_badge(std::string_view role, PieceId piece, std::string label);

wire::Stat make_stat(std::string_view role, std::string label, int value, int most, std::string text);

wire::Card make_card(std::string_view role, Side side, std::string title, std::string face, std::string caption);

wire::Hand make_hand(std::string id, std::string_view role, Side side, std::string title);

wire::Token make_token(Side side, std::string figure, std::string text);

wire::Cell& add_cell(wire::GridRow& row, std::string text = {});
wire::Cell& add_heading(wire::GridRow& row, std::string text);

wire::Command make_command(Side side, std::uint32_t id, std::string name);

}  // namespace sandtable::rules
