#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/dice_stream.hpp"
#include "common/length.hpp"

namespace sandtable::scenarios::surprises {

// Compilers differ in the order in which they work out a call's arguments or a sum's terms. So that a seed gives the
// same on every machine, no expression may roll twice, unless in a braced list.
class Luck {
 public:
  Luck(std::string_view system, std::uint32_t seed);

  // With both ends.
  int between(int least, int most);
  int either_way(int most) { return between(-most, most); }
  int sign() { return between(0, 1) * 2 - 1; }
  bool percent(int chance) { return between(1, 100) <= chance; }

  Point near(Point point, Length most) { return point + Point{either_way(most), either_way(most)}; }

  template <typename Item>
  Item pick(std::vector<Item> items) {
    return take(items);
  }

  // There must be one left.
  template <typename Item>
  Item take(std::vector<Item>& items) {
    const auto place = items.begin() + between(0, static_cast<int>(items.size()) - 1);
    Item item = std::move(*place);
    items.erase(place);
    return item;
  }

  template <typename Item>
  std::vector<Item> shuffled(std::vector<Item> items) {
    std::vector<Item> dealt;
    while (!items.empty()) {
      dealt.push_back(take(items));
    }
    return dealt;
  }

 private:
  DiceStream dice_;
};

using Names = std::vector<std::string>;

// "Ashford", and for the desert "Bir Tamar".
std::string village_name(Luck& luck);
std::string desert_name(Luck& luck);

// "Otter", "Windy": what a place may be called after. There are enough for every area of a map to have its own.
Names namesakes();

// The two sides' lists have no name in common.
Names surnames(std::uint32_t side);
Names call_signs(std::uint32_t side);
Names regiments(std::uint32_t side);

}  // namespace sandtable::scenarios::surprises
