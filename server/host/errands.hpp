#pragma once

#include <future>
#include <optional>

#include "common/limits.hpp"
#include "host/call.hpp"
#include "host/workers.hpp"
#include "store/store.hpp"

namespace sandtable::host {

// Long jobs that may read the store. They take turns on a thread of their own, so that none delays a player.
class Errands {
 public:
  // `busy_with` goes in the refusal when too many are waiting: "reading other people's games".
  Errands(const store::Store& store, std::size_t most_waiting, std::string_view busy_with)
      : folder_(store.folder()), most_waiting_(most_waiting), busy_with_(busy_with), worker_(store.post(), 1) {}

  // `work` takes a store::Reader, and must own all else that it uses. `done` is posted to the loop with a future, whose
  // `get` gives the result or throws what `work` did. Refuses when too many are waiting.
  template <typename Work, typename Done>
  void run(Work work, Done done) {
    require_room();

    using Result = std::invoke_result_t<Work&, store::Reader&>;
    const auto task = std::make_shared<std::packaged_task<Result()>>(
        [this, held = std::move(work)]() mutable { return held(reader()); });
    worker_.run([task] { (*task)(); }, [task, then = std::move(done)] { then(task->get_future()); });
  }

  // `then` is given the result, on the loop. The call is refused if either throws.
  template <typename Work, typename Then>
  void run_for(const Call& call, Work work, Then then) {
    run(std::move(work), [call, next = std::move(then)](auto result) { call.attempt([&] { next(result.get()); }); });
  }

  // The result is the answer.
  template <typename Body, typename Work>
  void answer(const Call& call, ReplyField<Body> field, Work work) {
    run_for(call, std::move(work), [call, field](Body body) { call.answer(field, std::move(body)); });
  }

 private:
  void require_room();
  store::Reader& reader();

  std::filesystem::path folder_;
  std::size_t most_waiting_;
  std::string_view busy_with_;
  std::optional<store::Reader> reader_;

  // Last, so that its thread ends first.
  Workers worker_;
};

}  // namespace sandtable::host
