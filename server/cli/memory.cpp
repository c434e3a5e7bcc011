#include "cli/memory.hpp"

#include <condition_variable>

#ifdef SANDTABLE_TCMALLOC
#include <gperftools/malloc_extension.h>
#endif

namespace sandtable::cli {

std::jthread keep_giving_back_memory() {
#ifdef SANDTABLE_TCMALLOC
  return std::jthread([](const std::stop_token& stop) {
    constexpr std::chrono::seconds interval{5};
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any stopped;

    while (!stopped.wait_for(lock, stop, interval, [&stop] { return stop.stop_requested(); })) {
      MallocExtension::instance()->ReleaseFreeMemory();
    }
  });
#else
  return {};
#endif
}

}  // namespace sandtable::cli
