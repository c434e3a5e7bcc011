#include "local_venue.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

#include "support/patience.hpp"

namespace sandtable::testing {
namespace {

class LocalLine : public Line, public host::Connection {
 public:
  explicit LocalLine(LocalVenue& venue) : venue_(venue) { venue_.host().connect(*this); }
  ~LocalLine() override { venue_.host().disconnect(*this); }

  void send(const std::string& frame) override { venue_.host().receive(*this, frame); }

  std::optional<std::string> receive() override {
    venue_.run_until([this] { return !inbox_.empty() || hung_up_; });
    if (hung_up_) {
      return std::nullopt;
    }

    std::string frame = *inbox_.front();
    inbox_.pop_front();
    return frame;
  }

  void push(host::Frame frame) override { inbox_.push_back(std::move(frame)); }
  void answer(host::Frame frame) override { inbox_.push_back(std::move(frame)); }
  void hang_up() override { hung_up_ = true; }

  std::size_t waiting() const { return inbox_.size(); }

 private:
  LocalVenue& venue_;
  std::deque<host::Frame> inbox_;
  bool hung_up_ = false;
};

}  // namespace

LocalVenue::LocalVenue(host::FindSystem find_system, host::MakeBot make_bot)
    : store_(folder_.path(), [this](std::function<void()> work) { post(std::move(work)); }),
      host_(
          store_, LocalVenue::club_secret(), std::move(find_system), [this] { return time_; }, std::move(make_bot)) {}

std::unique_ptr<Line> LocalVenue::connect() {
  return std::make_unique<LocalLine>(*this);
}

std::promise<void> LocalVenue::hold_commits() {
  std::promise<void> hold;
  store_.write([released = hold.get_future().share()](store::Transaction&) { released.wait(); }, [](store::Outcome) {});
  return hold;
}

void LocalVenue::pass_time(std::uint32_t seconds) {
  time_ += seconds;
  host_.wake_games();
}

void LocalVenue::post(std::function<void()> work) {
  const std::lock_guard lock(mutex_);
  work_.push_back(std::move(work));
  posted_.notify_one();
}

void LocalVenue::run_until(const std::function<bool()>& condition) {
  // The host's alarms post something every minute, so patience is counted over the whole wait.
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) {
      throw std::runtime_error("the host never did what the test was waiting for");
    }
    run_next_posted();
  }
}

void LocalVenue::run_next_posted() {
  std::unique_lock lock(mutex_);
  if (!posted_.wait_for(lock, patience, [this] { return !work_.empty(); })) {
    throw std::runtime_error("the host did not answer");
  }

  const std::function<void()> work = std::move(work_.front());
  work_.pop_front();
  lock.unlock();
  work();
}

void LocalVenue::run_sql(const std::string& sql) const {
  SQLite::Database(store::database_file(folder_.path()).string(), SQLite::OPEN_READWRITE).exec(sql);
}

std::size_t frames_waiting(Line& line) {
  return dynamic_cast<LocalLine&>(line).waiting();
}

}  // namespace sandtable::testing
