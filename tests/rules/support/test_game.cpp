#include "rules/support/test_game.hpp"

#include <cmath>

#include "rules/core/umpiring.hpp"
#include "rules/systems.hpp"
#include "scenarios/library.hpp"

namespace sandtable::tests {
namespace {

rules::HouseValues with_changes(rules::HouseValues values, const Rules& changes) {
  for (const auto& [name, value] : changes) {
    values.set(name, value);
  }
  return values;
}

std::optional<wire::Piece> find_piece(const wire::View& view, const std::string& name) {
  for (const wire::Piece& piece : view.pieces()) {
    if (piece.name() == name) {
      return piece;
    }
  }
  return std::nullopt;
}

}  // namespace

Point At::point() const {
  return {static_cast<Length>(std::lround(x * inch)), static_cast<Length>(std::lround(y * inch))};
}

TestGame::TestGame(const state::Scenario& scenario, const Rules& house_rules, std::string_view preset)
    : scenario_(scenario),
      values_(with_changes(scenarios::house_values(scenario, preset), house_rules)),
      rules_(rules::find_system(scenario.system()).prepare(scenario, values_)),
      step_(rules::start_game(*rules_, scenario, rules::Dice(Seed{}, 0))) {}

TestGame& TestGame::will_roll(const std::vector<int>& rolls) {
  rolls_.assign(rolls.begin(), rolls.end());
  return *this;
}

TestGame& TestGame::then_always_roll(int value) {
  usual_roll_ = value;
  return *this;
}

rules::Dice TestGame::loaded_dice() {
  return rules::Dice([this](std::uint32_t sides) {
    if (rolls_.empty()) {
      if (usual_roll_ == 0) {
        throw std::logic_error(fmt::format("the test did not expect a roll of {} sides", sides));
      }
      return std::min<std::uint32_t>(usual_roll_, sides);
    }

    const auto value = static_cast<std::uint32_t>(rolls_.front());
    rolls_.pop_front();
    if (value > sides) {
      throw std::logic_error(fmt::format("the test rolled {} on {} sides", value, sides));
    }
    return value;
  });
}

wire::Answer TestGame::answer_for(const wire::Order& so_far, const TestAnswer& given) const {
  wire::Answer answer;
  if (const auto* at = std::get_if<At>(&given)) {
    *answer.mutable_point() = to_wire(at->point());
    return answer;
  }

  const wire::Advice advice = rules::advise(*rules_, step_.state, so_far);
  const wire::Blank blank =
      so_far.answers_size() < advice.blanks_size() ? advice.blanks(so_far.answers_size()) : wire::Blank();
  if (const auto* number = std::get_if<int>(&given)) {
    blank.kind() == wire::BLANK_KIND_FACING ? answer.set_facing(*number) : answer.set_number(*number);
    return answer;
  }

  const Word& word = std::get<Word>(given);
  for (const wire::Option& option : blank.options()) {
    if (option.label() == word) {
      return option.answer();
    }
  }

  const auto named = find_piece(view(), word);
  named ? answer.set_piece(named->id()) : answer.set_choice(word);
  return answer;
}

wire::Order TestGame::make_order(const std::string& verb, const std::string& who,
                                 const std::vector<TestAnswer>& answers) const {
  wire::Order order;
  order.set_verb(verb);

  if (who == scenario_.sides(0).name() || who == scenario_.sides(1).name()) {
    order.set_side(who == scenario_.sides(0).name() ? 0 : 1);
  } else {
    const wire::Piece ordered = piece(who);
    order.set_side(ordered.side());
    order.set_piece(ordered.id());
  }

  for (const TestAnswer& given : answers) {
    wire::Answer answer = answer_for(order, given);
    *order.add_answers() = std::move(answer);
  }
  return order;
}

wire::Advice TestGame::ask(const std::string& verb, const std::string& who,
                           const std::vector<TestAnswer>& answers) const {
  return rules::advise(*rules_, step_.state, make_order(verb, who, answers));
}

TestGame& TestGame::order(const std::string& verb, const std::string& who, const std::vector<TestAnswer>& answers) {
  return order(make_order(verb, who, answers));
}

TestGame& TestGame::order(const wire::Order& order) {
  step_ = rules::play(*rules_, step_.state, order, loaded_dice());
  rules_->check(step_.state);
  return *this;
}

TestGame& TestGame::edit(const wire::Edit& edit, const std::string& reason) {
  step_ = rules::edit_piece(*rules_, step_.state, edit, reason, loaded_dice());
  return *this;
}

TestGame& TestGame::change_rules(const Rules& changes) {
  const rules::HouseValues values = with_changes(values_, changes);
  auto changed = rules::find_system(scenario_.system()).prepare(scenario_, values);
  step_ = rules::change_rules(*changed, step_.state, values_, values, {}, loaded_dice());
  rules_ = std::move(changed);
  values_ = values;
  return *this;
}

TestGame& TestGame::report(const rules::Outcome& outcome) {
  step_ = rules::report_outcome(*rules::as_campaign(*rules_), step_.state, outcome, loaded_dice());
  rules_->check(step_.state);
  return *this;
}

wire::View TestGame::view(rules::Audience audience) const {
  return rules::view_for(*rules_, step_.state, audience);
}

wire::Piece TestGame::piece(const std::string& name) const {
  const auto found = find_piece(view(), name);
  if (!found) {
    throw std::logic_error("the test names no piece: " + name);
  }
  return *found;
}

std::vector<std::string> TestGame::verbs_of(const std::string& who) const {
  const wire::Order wanted = make_order("", who);

  std::vector<std::string> verbs;
  for (const wire::Offer& offer : rules::offers_for(*rules_, step_.state, wanted.side())) {
    if (offer.piece() == wanted.piece()) {
      verbs.push_back(offer.verb());
    }
  }
  return verbs;
}

std::vector<std::string> TestGame::log(rules::Audience audience) const {
  std::vector<std::string> lines;
  for (const state::Told& told : step_.told) {
    if (rules::is_told_to(told, audience)) {
      lines.push_back(event_line(told.event()));
    }
  }
  return lines;
}

std::string event_line(const wire::Event& event) {
  return event.detail().empty() ? event.text() : fmt::format("{} ({})", event.text(), event.detail());
}

std::vector<std::string> terms_of(const wire::Preview& preview) {
  std::vector<std::string> lines;
  for (const wire::Term& term : preview.terms()) {
    lines.push_back(fmt::format("{} {}{}", term.label(), term.modifier() && term.value() > 0 ? "+" : "", term.value()));
  }
  return lines;
}

std::vector<std::string> outcomes_of(const wire::Preview& preview) {
  std::vector<std::string> lines;
  for (const wire::Outcome& outcome : preview.outcomes()) {
    lines.push_back(fmt::format("{} {}", outcome.label(), outcome.ways()));
  }
  return lines;
}

}  // namespace sandtable::tests
