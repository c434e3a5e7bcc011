#pragma once

#include <algorithm>
#include <cstdint>

namespace sandtable {

template <typename Ids>
bool is_among(const Ids& ids, std::uint32_t id) {
  return std::find(ids.begin(), ids.end(), id) != ids.end();
}

}  // namespace sandtable
