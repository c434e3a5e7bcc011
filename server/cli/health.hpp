#pragma once

#include <chrono>

#include "store/store.hpp"

namespace sandtable::cli {

// Whether games can be played, and are safe. It belongs to the event loop.
class Health {
 public:
  explicit Health(store::Store& store) : store_(store) {}

  // A sentence that anyone may read, or empty if all is well.
  std::string trouble();

 private:
  void probe();

  store::Store& store_;
  std::chrono::steady_clock::time_point next_probe_;
};

}  // namespace sandtable::cli
