#include "store/writer.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "common/refusal.hpp"
#include "store/data_folder.hpp"
#include "store/database.hpp"
#include "store/migrations.hpp"

namespace sandtable::store {
namespace {

// A commit costs as much as several changes. So while they come in crowds, commits are spaced out to hold more. The
// spacing keeps itself up only at over 2,000 changes a second.
std::chrono::microseconds spacing_after(std::size_t changes) {
  constexpr std::size_t crowd = 8;
  constexpr std::size_t most_counted = 20;
  constexpr std::chrono::microseconds for_each{500};
  return for_each * (changes < crowd ? 0 : std::min(changes, most_counted));
}

std::unique_ptr<Database> open_for_writing(const std::filesystem::path& file) {
  try {
    // Looked at read-only first, because merely closing a connection that can write may change the file.
    if (std::filesystem::exists(file)) {
      Database untouched(file, Database::Access::read);
      checked_schema_version(untouched);
    }

    auto database = std::make_unique<Database>(file, Database::Access::write);
    database->run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");

    // A longer log than the usual 1,000 pages, so that a page that many orders change is copied back less often.
    database->run_script("PRAGMA wal_autocheckpoint = 4000; PRAGMA cache_size = -8000");

    // Or the log would stay as large as the largest import.
    database->run_script("PRAGMA journal_size_limit = 33554432");
    migrate(*database);
    return database;
  } catch (const SQLite::Exception& error) {
    refuse("The database {} cannot be opened: {}.", file.string(), error.what());
  }
}

}  // namespace

Writer::Writer(const std::filesystem::path& folder, Post post)
    : database_(open_for_writing(database_file(folder))), post_(std::move(post)), thread_([this] { run(); }) {}

Writer::~Writer() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  wake_.notify_one();
  thread_.join();
}

void Writer::write(Change change, Done done) {
  {
    const std::lock_guard lock(mutex_);
    waiting_.push_back({std::move(change), std::move(done)});
  }
  wake_.notify_one();
}

void Writer::run() {
  for (std::vector<Job> batch = wait_for_jobs(); !batch.empty(); batch = wait_for_jobs()) {
    const auto next_commit = std::chrono::steady_clock::now() + spacing_after(batch.size());
    const bool failed = commit(batch) != Outcome::committed;

    // One bad change must not take down those that shared its commit.
    if (failed && batch.size() > 1) {
      for (Job& job : batch) {
        commit({&job, 1});
      }
    }

    // The jobs go too, so that what they hold is let go on the loop's thread.
    post_([jobs = std::move(batch)] {
      for (const Job& job : jobs) {
        job.done(job.outcome);
      }
    });

    std::this_thread::sleep_until(next_commit);
  }
}

std::vector<Writer::Job> Writer::wait_for_jobs() {
  std::unique_lock lock(mutex_);
  wake_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
  return std::exchange(waiting_, {});
}

Outcome Writer::commit(std::span<Job> jobs) {
  Outcome outcome = Outcome::committed;
  try {
    database_->transact([&] {
      Transaction transaction(*database_);
      for (const Job& job : jobs) {
        job.change(transaction);
      }
    });
  } catch (const SQLite::Exception& error) {
    spdlog::error("A commit failed: {}", error.what());
    outcome = Outcome::failed;
  } catch (const std::exception& error) {
    spdlog::error("A change was not stored: {}", error.what());
    outcome = Outcome::unsound;
  }

  for (Job& job : jobs) {
    job.outcome = outcome;
  }
  return outcome;
}

}  // namespace sandtable::store
