#pragma once

#include <condition_variable>
#include <deque>
#include <future>
#include <optional>
#include <thread>

#include "store/store.hpp"

namespace sandtable::host {

// Long readings of the store. They take turns on a thread of their own, so that none delays a player.
class Errands {
 public:
  explicit Errands(const store::Store& store) : folder_(store.folder()), post_(store.post()) {}

  // `work` takes a store::Reader, and must own all else that it uses. `done` is posted to the loop with a future, whose
  // `get` gives the result or throws what `work` did. Refuses when too many are waiting.
  template <typename Work, typename Done>
  void run(Work work, Done done) {
    using Result = std::invoke_result_t<Work&, store::Reader&>;
    const auto task = std::make_shared<std::packaged_task<Result()>>(
        [this, held = std::move(work)]() mutable { return held(reader()); });

    add({[task] { (*task)(); }, [task, then = std::move(done)] { then(task->get_future()); }});
  }

 private:
  struct Errand {
    std::function<void()> work;
    std::function<void()> done;
  };

  void add(Errand errand);
  void run_until(const std::stop_token& stop);
  store::Reader& reader();

  std::filesystem::path folder_;
  store::Post post_;
  std::optional<store::Reader> reader_;

  std::mutex mutex_;
  std::condition_variable_any added_;
  std::deque<Errand> waiting_;

  // Started by the first errand, and last here so that it ends first.
  std::jthread thread_;
};

}  // namespace sandtable::host
