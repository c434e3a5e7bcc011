#include "bots/field/shortlist.hpp"

#include "bots/field/gambits.hpp"
#include "rules/skirmish/poses.hpp"

namespace sandtable::bots::field {
namespace {

// The search learns nothing from two moves that end side by side.
constexpr Length unlike_beyond = 4 * inch;

// Plans that are worse than the best by more than this share of a piece are not worth a search.
constexpr double widest_margin = 0.25;

bool is_listed(const wire::Order& order, const std::vector<wire::Order>& orders) {
  return std::ranges::any_of(
      orders, [&](const wire::Order& other) { return other.SerializeAsString() == order.SerializeAsString(); });
}

bool has_room_to_climb(const Situation& situation, const Fighter& fighter) {
  state::Figure climbed = *fighter.figure;
  climbed.set_on_roof(!climbed.on_roof());
  const skirmish::Battlefield& battlefield = situation.survey().battlefield;
  return skirmish::free_spot_near(battlefield, skirmish::walker_for(battlefield, situation.field(), climbed, 0))
      .has_value();
}

}  // namespace

OrderFor::OrderFor(const state::Figure& figure, std::string_view verb) : OrderFor(figure.side(), verb) {
  order_.set_piece(figure.id());
}

OrderFor::OrderFor(Side side, std::string_view verb) {
  order_.set_side(side);
  order_.set_verb(std::string(verb));
}

OrderFor& OrderFor::piece(PieceId id) {
  order_.add_answers()->set_piece(id);
  return *this;
}

OrderFor& OrderFor::point(Point at) {
  *order_.add_answers()->mutable_point() = to_wire(at);
  return *this;
}

OrderFor& OrderFor::number(int value) {
  order_.add_answers()->set_number(value);
  return *this;
}

OrderFor& OrderFor::facing(int degrees) {
  order_.add_answers()->set_facing(degrees);
  return *this;
}

OrderFor& OrderFor::choice(std::string_view name) {
  order_.add_answers()->set_choice(std::string(name));
  return *this;
}

void Shortlist::add(wire::Order order) {
  if (!is_full() && !is_listed(order, orders_)) {
    orders_.push_back(std::move(order));
  }
}

void Shortlist::add_gambit(wire::Order order) {
  if (wants_gambits() && !is_listed(order, gambits_)) {
    gambits_.push_back(std::move(order));
  }
}

std::vector<wire::Order> Shortlist::take() {
  if (!orders_.empty()) {
    std::erase_if(gambits_, [this](const wire::Order& gambit) { return is_listed(gambit, orders_); });
    orders_.insert(orders_.begin() + 1, gambits_.begin(), gambits_.end());
  }
  return std::move(orders_);
}

void list_plans(Shortlist& list, const Situation& situation, const Fighter& fighter, const Go& go,
                const std::vector<Plan>& plans, const Wording& wording) {
  if (list.wants_gambits()) {
    for (const Plan& gambit : gambits_for(situation, fighter, go, plans.front().first == Plan::Step::wait)) {
      if (can_move(situation, fighter, go.stride, gambit.to)) {
        list.add_gambit(wording.move(gambit));
      }
    }
  }

  const std::size_t room_at_first = list.room_left();
  std::vector<Point> ends;

  for (const Plan& plan : plans) {
    const bool is_first = list.room_left() == room_at_first;
    if (list.is_full() || (is_first ? plan.first == Plan::Step::wait : plan.value < plans[0].value - widest_margin)) {
      return;
    }

    const auto is_near = [&](Point end) { return within(end, plan.to, unlike_beyond); };
    switch (plan.first) {
      case Plan::Step::attack:
      case Plan::Step::attack_then_move:
        wording.attack(plan.first == Plan::Step::attack_then_move);
        break;
      case Plan::Step::move:
        if (std::ranges::none_of(ends, is_near) && can_move(situation, fighter, go.stride, plan.to)) {
          list.add(wording.move(plan));
          ends.push_back(plan.to);
        }
        break;
      case Plan::Step::pose:
        list.add(OrderFor(*fighter.figure, skirmish::pose_verb(plan.pose)));
        break;
      case Plan::Step::climb:
        if (has_room_to_climb(situation, fighter)) {
          list.add(OrderFor(*fighter.figure, "climb"));
        }
        break;
      case Plan::Step::wait:
        break;
    }
  }
}

}  // namespace sandtable::bots::field
