#pragma once

#include <condition_variable>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <span>
#include <thread>
#include <vector>

#include "store/transaction.hpp"

namespace sandtable::store {

// Has a function run on the event loop. It may be called from any thread.
using Post = std::function<void(std::function<void()>)>;

enum class Outcome {
  committed,
  // The database failed, as on a full disk. The same change may work later.
  failed,
  // The change itself is at fault.
  unsound,
};

// The one connection that writes, on a thread of its own.
// Changes that arrive during a commit share the next one, and so share its wait for the disk.
class Writer {
 public:
  // Runs on the writer's thread, perhaps twice, so it must own what it reads and change nothing else.
  using Change = std::function<void(Transaction&)>;
  using Done = std::function<void(Outcome)>;

  // Makes the database, or brings it up to date.
  Writer(const std::filesystem::path& folder, Post post);

  // Commits what is waiting first.
  ~Writer();

  // `done` is posted to the loop, in the order of the calls.
  void write(Change change, Done done);

 private:
  struct Job {
    Change change;
    Done done;
    Outcome outcome = Outcome::failed;
  };

  void run();
  std::vector<Job> wait_for_jobs();
  Outcome commit(std::span<Job> jobs);

  std::unique_ptr<Database> database_;
  Post post_;

  std::mutex mutex_;
  std::condition_variable wake_;
  std::vector<Job> waiting_;
  bool stopping_ = false;

  std::thread thread_;
};

}  // namespace sandtable::store
