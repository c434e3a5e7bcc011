#pragma once

#include <functional>
#include <string_view>

#include "bots/field/plans.hpp"

namespace sandtable::bots::field {

// Builds an order: `OrderFor(man, "fire").piece(target).number(3)`.
class OrderFor {
 public:
  OrderFor(const state::Figure& figure, std::string_view verb);
  OrderFor(Side side, std::string_view verb);

  OrderFor& piece(PieceId id);
  OrderFor& point(Point at);
  OrderFor& number(int value);
  OrderFor& facing(int degrees);
  OrderFor& choice(std::string_view name);

  // It leaves nothing behind.
  operator wire::Order() { return std::move(order_); }

 private:
  wire::Order order_;
};

// The best few orders, each once, the best first.
class Shortlist {
 public:
  explicit Shortlist(std::size_t room) : room_(room) {}

  bool is_empty() const { return orders_.empty(); }
  bool is_full() const { return orders_.size() >= room_; }
  std::size_t room_left() const { return room_ - orders_.size(); }

  // Does nothing once it is full.
  void add(wire::Order order);

  // A gambit is only for the search to try, so it never comes first. There is as much room again for them.
  bool wants_gambits() const { return room_ > 1 && gambits_.size() < room_; }
  void add_gambit(wire::Order order);

  // The best, the gambits and then the rest: a small search drops those at the end.
  std::vector<wire::Order> take();

 private:
  std::size_t room_;
  std::vector<wire::Order> orders_;
  std::vector<wire::Order> gambits_;
};

// How a system words the first step of a plan, where the systems differ.
struct Wording {
  // Adds the best attack, and others if there is room.
  std::function<void(bool then_move)> attack;

  std::function<wire::Order(const Plan&)> move;
};

// Lists the first steps of the best plans that are legal, and unlike each other. It lists only gambits for a piece
// that does best to wait.
void list_plans(Shortlist& list, const Situation& situation, const Fighter& fighter, const Go& go,
                const std::vector<Plan>& plans, const Wording& wording);

}  // namespace sandtable::bots::field
