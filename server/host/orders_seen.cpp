#include "host/orders_seen.hpp"

#include <algorithm>

namespace sandtable::host {
namespace {

std::uint32_t print_of(std::string_view order_id) {
  return static_cast<std::uint32_t>(std::hash<std::string_view>()(order_id));
}

}  // namespace

bool OrdersSeen::contain(store::Reader& reader, store::GameKey game, const std::string& actor,
                         const std::string& order_id) {
  if (!prints_) {
    std::vector<std::uint32_t> stored;
    reader.each_order_id(game, [&](std::string_view id) { stored.push_back(print_of(id)); });
    std::ranges::sort(stored);
    prints_ = std::move(stored);
  }
  return std::ranges::binary_search(*prints_, print_of(order_id)) && reader.has_order(game, actor, order_id);
}

void OrdersSeen::add(std::string_view order_id) {
  if (!prints_ || order_id.empty()) {
    return;
  }

  const std::uint32_t print = print_of(order_id);
  const auto place = std::ranges::lower_bound(*prints_, print);
  if (place == prints_->end() || *place != print) {
    prints_->insert(place, print);
  }
}

}  // namespace sandtable::host
