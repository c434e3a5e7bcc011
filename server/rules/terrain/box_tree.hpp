#pragma once

#include <cstdlib>
#include <vector>

#include "rules/terrain/geometry.hpp"

namespace sandtable::terrain {

// The surroundings of a point or a segment, as a quick test of boxes. It may let through a box that is a little
// further off than the margin, and never misses a nearer one.
class Vicinity {
 public:
  explicit Vicinity(Point point, Length margin = 0) : Vicinity(Segment{point, point}, margin) {}

  [[gnu::always_inline]] explicit Vicinity(const Segment& line, Length margin = 0)
      : bounds_(Box::around(line).grown(margin)), from_(line.from), direction_(line.direction()), margin_(margin) {}

  // It is the innermost step of every search, and g++ would call it.
  [[gnu::always_inline]] bool meets(const Box& box) const {
    if (!bounds_.overlaps(box)) {
      return false;
    }

    // Both are doubled, which keeps the centre of the box on whole numbers.
    const Point to_centre = (box.least - from_) + (box.most - from_);
    const Point size = box.most - box.least + Point{2 * margin_, 2 * margin_};
    return std::abs(cross(direction_, to_centre)) <= dot({std::abs(direction_.y), std::abs(direction_.x)}, size);
  }

 private:
  Box bounds_;
  Point from_;
  Point direction_;
  Length margin_;
};

// Finds the items in a vicinity without looking at the rest. An item has a `box()`.
// The order of the finds depends on the standard library, so no outcome may.
template <typename Item>
class BoxTree {
 public:
  BoxTree() = default;

  explicit BoxTree(std::vector<Item> items) : items_(std::move(items)) {
    std::vector<Entry> entries;
    entries.reserve(items_.size());
    for (std::size_t index = 0; index < items_.size(); ++index) {
      entries.push_back({items_[index].box(), static_cast<int>(index)});
    }

    nodes_.reserve(2 * items_.size());
    if (!entries.empty()) {
      add_branch(entries.begin(), entries.end());
    }
  }

  // In the order given.
  const std::vector<Item>& items() const { return items_; }

  template <typename Test>
  bool any(const Vicinity& vicinity, const Test& test) const {
    for (std::size_t index = 0; index < nodes_.size();) {
      const Node& node = nodes_[index];
      if (!vicinity.meets(node.box)) {
        index += node.size;
      } else if (node.size == 1 && test(items_[node.item])) {
        return true;
      } else {
        ++index;
      }
    }
    return false;
  }

  template <typename Visit>
  void each(const Vicinity& vicinity, const Visit& visit) const {
    any(vicinity, [&](const Item& item) {
      visit(item);
      return false;
    });
  }

 private:
  struct Entry {
    Box box;
    int item;
  };

  // The nodes of a branch follow its own, and `size` counts them all. A branch of one is an item.
  struct Node {
    Box box;
    int size;
    int item;
  };

  using Entries = typename std::vector<Entry>::iterator;

  void add_branch(Entries first, Entries last) {
    Box box = first->box;
    for (auto entry = first; entry != last; ++entry) {
      box = box.joined(entry->box);
    }

    const auto count = static_cast<int>(last - first);
    nodes_.push_back({box, 2 * count - 1, first->item});
    if (count == 1) {
      return;
    }

    const Point size = box.most - box.least;
    const Length Point::*longer = size.x > size.y ? &Point::x : &Point::y;
    const auto middle = first + count / 2;
    std::nth_element(first, middle, last, [longer](const Entry& a, const Entry& b) {
      return a.box.least.*longer + a.box.most.*longer < b.box.least.*longer + b.box.most.*longer;
    });
    add_branch(first, middle);
    add_branch(middle, last);
  }

  std::vector<Item> items_;
  std::vector<Node> nodes_;
};

}  // namespace sandtable::terrain
