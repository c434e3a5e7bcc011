#pragma once

#include <atomic>
#include <deque>
#include <map>
#include <unordered_map>

#include "host/alarms.hpp"
#include "host/workers.hpp"
#include "notices/delivery.hpp"
#include "store/store.hpp"

namespace sandtable::host {

// Empties the outbox. A member's notices go one at a time, and each channel has threads of its own, so a receiver that
// hangs holds up nobody else's.
class PostOffice {
 public:
  // What a stored notice has to tell now. Nothing if it is no longer true.
  using ReadNews = std::function<std::optional<notices::News>(const store::Notice&)>;
  using Report = std::function<void(const notices::Delivery&)>;

  // It takes up whatever an earlier run left in the outbox.
  PostOffice(store::Store& store, Now now, notices::Setup setup, ReadNews read_news);
  ~PostOffice();

  const notices::Setup& setup() const { return setup_; }

  // Sends the member's next notice if it is due, and otherwise sets his alarm. It never throws.
  void attend_to(const std::string& member);

  // Refuses unless it can start at once.
  void send_test(const store::Member& member, Report report);

  void ring() { alarms_.ring(); }

  // Those that are being sent, or whose outcome is being stored.
  std::size_t under_way() const { return busy_.size() - unsaved_.size(); }

 private:
  struct Lane {
    explicit Lane(const store::Post& post) : workers(post, limits::notices_under_way) {}

    bool is_full() const { return sending >= limits::notices_under_way; }

    Workers workers;
    std::size_t sending = 0;

    // Members, not letters, since a notice may stop being true while it waits.
    std::deque<std::string> waiting;
  };

  struct PastTest {
    std::uint32_t time = 0;
    std::string member;
  };

  Lane& lane_for(wire::NoticeChannel channel);
  void send_next(const std::string& member);
  void count_test(const std::string& member);
  void send(const store::Contact& contact, const notices::News& news, std::uint32_t give_up_at, Report report);
  void save_outcome(const std::string& member, const store::Writer::Change& outcome, std::function<void()> then = {});

  store::Store& store_;
  Now now_;
  const notices::Setup setup_;
  ReadNews read_news_;
  std::uint32_t opens_at_;

  std::set<std::string> busy_;

  // Outcomes that the disk would not take. Their members stay busy, so that nothing is sent twice.
  std::unordered_map<std::string, store::Writer::Change> unsaved_;

  // Those of the last hour.
  std::deque<PastTest> tests_;

  // By member.
  Alarms alarms_;

  std::atomic<bool> closing_ = false;

  // Last, so that their threads end first.
  std::map<wire::NoticeChannel, Lane> lanes_;
};

}  // namespace sandtable::host
