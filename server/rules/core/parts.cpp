#include "rules/core/parts.hpp"

#include <fmt/format.h>

#include "rules/core/dice.hpp"

namespace sandtable::rules {

Sum::Sum(std::string label, int start) : terms_(1), total_(start) {
  terms_[0].set_label(std::move(label));
  terms_[0].set_value(start);
}

void Sum::add(std::string label, int modifier) {
  if (modifier == 0) {
    return;
  }

  wire::Term& term = terms_.emplace_back();
  term.set_label(std::move(label));
  term.set_value(modifier);
  term.set_modifier(true);
  total_ += modifier;
}

void show_chance(wire::Preview& preview, const Sum& sum, std::string label) {
  const int chance = chance_of(sum.total());
  preview.mutable_terms()->Add(sum.terms().begin(), sum.terms().end());
  preview.set_total_label(std::move(label));
  preview.set_total(percent_text(chance));
  preview.set_chance(chance);

  if (chance != sum.total()) {
    preview.add_notes(fmt::format("The sum is {}, so the roll cannot {}.", sum.total(), chance > 0 ? "fail" : "pass"));
  }
}

void add_outcome(wire::Preview& preview, const std::string& label, int ways, int severity) {
  if (ways == 0) {
    return;
  }

  for (wire::Outcome& outcome : *preview.mutable_outcomes()) {
    if (outcome.label() == label) {
      outcome.set_ways(outcome.ways() + ways);
      return;
    }
  }

  wire::Outcome& outcome = *preview.add_outcomes();
  outcome.set_label(label);
  outcome.set_ways(ways);
  outcome.set_severity(severity);
}

std::string percent_text(std::int64_t ways, std::int64_t out_of) {
  const std::int64_t tenths = (ways * 1000 + out_of / 2) / out_of;
  return tenths % 10 == 0 ? fmt::format("{}%", tenths / 10) : fmt::format("{}.{}%", tenths / 10, tenths % 10);
}

std::uint32_t token_of(std::initializer_list<std::int64_t> facts) {
  // FNV-1a, a fact at a time.
  std::uint32_t token = 2166136261U;
  for (const std::int64_t fact : facts) {
    token = (token ^ static_cast<std::uint32_t>(fact)) * 16777619U;
  }
  return token;
}

wire::Offer make_offer(wire::OfferKind kind, std::string_view verb, std::string label, Side side, PieceId piece,
                       std::uint32_t token) {
  wire::Offer offer;
  offer.set_kind(kind);
  offer.set_verb(std::string(verb));
  offer.set_label(std::move(label));
  offer.set_side(side);
  offer.set_piece(piece);
  offer.set_token(token);
  return offer;
}

wire::Mark make_mark(std::string_view role, std::span<const Point> points, std::string label, Length radius) {
  wire::Mark mark;
  mark.set_role(std::string(role));
  for (const Point point : points) {
    *mark.add_points() = to_wire(point);
  }
  mark.set_label(std::move(label));
  mark.set_radius(radius);
  return mark;
}

wire::Mark make_mark(std::string_view role, std::initializer_list<Point> points, std::string label, Length radius) {
  return make_mark(role, std::span(points.begin(), points.size()), std::move(label), radius);
}

wire::Mark make_badge(std::string_view role, PieceId piece, std::string label) {
  wire::Mark mark = make_mark(role, std::span<const Point>(), std::move(label));
  mark.set_piece(piece);
  return mark;
}

wire::Stat make_stat(std::string_view role, std::string label, int value, int most, std::string text) {
  wire::Stat stat;
  stat.set_role(std::string(role));
  stat.set_label(std::move(label));
  stat.set_value(value);
  stat.set_most(most);
  stat.set_text(std::move(text));
  return stat;
}

wire::Card make_card(std::string_view role, Side side, std::string title, std::string face, std::string caption) {
  wire::Card card;
  card.set_role(std::string(role));
  card.set_side(side);
  card.set_title(std::move(title));
  card.set_face(std::move(face));
  card.set_caption(std::move(caption));
  return card;
}

wire::Hand make_hand(std::string id, std::string_view role, Side side, std::string title) {
  wire::Hand hand;
  hand.set_id(std::move(id));
  hand.set_role(std::string(role));
  hand.set_side(side);
  hand.set_title(std::move(title));
  return hand;
}

wire::Token make_token(Side side, std::string figure, std::string text) {
  wire::Token token;
  token.set_side(side);
  token.set_figure(std::move(figure));
  token.set_text(std::move(text));
  return token;
}

wire::Cell& add_cell(wire::GridRow& row, std::string text) {
  wire::Cell& cell = *row.add_cells();
  cell.set_text(std::move(text));
  return cell;
}

wire::Cell& add_heading(wire::GridRow& row, std::string text) {
  wire::Cell& cell = add_cell(row, std::move(text));
  cell.set_heading(true);
  return cell;
}

wire::Command make_command(Side side, std::uint32_t id, std::string name) {
  wire::Command command;
  command.set_id(id);
  command.set_side(side);
  command.set_name(std::move(name));
  return command;
}

}  // namespace sandtable::rules
