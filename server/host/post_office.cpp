#include "host/post_office.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "common/text.hpp"
#include "host/call.hpp"
#include "host/secrets.hpp"

namespace sandtable::host {
namespace {

std::string try_again_in(std::uint32_t seconds) {
  return fmt::format("Try again in {}.", counted(static_cast<int>((seconds + 59) / 60), "minute"));
}

}  // namespace

PostOffice::PostOffice(store::Store& store, Now now, notices::Setup setup, ReadNews read_news)
    : store_(store),
      now_(std::move(now)),
      setup_(std::move(setup)),
      read_news_(std::move(read_news)),
      opens_at_(now_() + std::min(limits::notice_settling_seconds, setup_.delay_seconds)),
      alarms_(store.post(), now_, [this](const std::string& member) { attend_to(member); }) {
  for (const std::string& member : store_.read().members_with_notices()) {
    alarms_.set(member, opens_at_);
  }
}

PostOffice::~PostOffice() {
  closing_ = true;
}

void PostOffice::attend_to(const std::string& member) {
  try {
    if (const auto unsaved = unsaved_.extract(member)) {
      save_outcome(member, unsaved.mapped());
    } else if (!busy_.contains(member)) {
      send_next(member);
    }
  } catch (const std::exception& error) {
    spdlog::error("The notices of member {} cannot be read: {}", member, error.what());
    alarms_.set(member, now_() + limits::notice_longest_retry_seconds);
  }
}

void PostOffice::send_test(const store::Member& member, Report report) {
  const store::Contact contact = store_.read().contact(member.id);
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, contact.channel != wire::NOTICE_CHANNEL_UNSPECIFIED,
             "Choose how you want to be told first.");
  require_or(wire::REFUSAL_CODE_TRY_LATER, !busy_.contains(member.id) && !lane_for(contact.channel).is_full(),
             "Another notice is on its way. Try again in a moment.");

  const std::uint32_t time = now_();
  if (const std::uint32_t until = contact.reception.quiet_until; until > time) {
    throw CodedRefusal(wire::REFUSAL_CODE_TRY_LATER,
                       "The receiver has asked for a pause. " + try_again_in(until - time));
  }

  count_test(member.id);
  send(contact, {.id = fresh_id(), .time = time, .member_name = member.name}, time, std::move(report));
}

PostOffice::Lane& PostOffice::lane_for(wire::NoticeChannel channel) {
  return lanes_.try_emplace(channel, store_.post()).first->second;
}

void PostOffice::send_next(const std::string& member) {
  const std::optional<store::Notice> notice = store_.read().next_notice(member);
  if (!notice) {
    return;
  }

  const store::Contact contact = store_.read().contact(member);
  const store::Reception& reception = contact.reception;
  const std::uint32_t at = std::max({notice->send_at, reception.retry_at, reception.quiet_until, opens_at_});
  if (at > now_()) {
    alarms_.set(member, at);
    return;
  }

  if (Lane& lane = lane_for(contact.channel); lane.is_full()) {
    if (std::ranges::count(lane.waiting, member) == 0) {
      lane.waiting.push_back(member);
    }
    return;
  }

  if (const std::optional<notices::News> news = reception.gone ? std::nullopt : read_news_(*notice)) {
    send(contact, *news, notice->send_at + limits::notice_life_seconds, {});
  } else {
    save_outcome(member, [member, id = notice->id](store::Transaction& stored) { stored.remove_notice(member, id); });
  }
}

void PostOffice::count_test(const std::string& member) {
  constexpr std::uint32_t hour = 60 * 60;
  const std::uint32_t time = now_();
  std::erase_if(tests_, [time](const PastTest& test) { return test.time + hour <= time; });

  const auto refuse_until_lapsed = [time](const PastTest& test) {
    throw CodedRefusal(wire::REFUSAL_CODE_TRY_LATER,
                       "That is as many tests as may be sent in an hour. " + try_again_in(test.time + hour - time));
  };
  if (std::cmp_greater_equal(std::ranges::count(tests_, member, &PastTest::member), limits::test_notices_an_hour)) {
    refuse_until_lapsed(*std::ranges::find(tests_, member, &PastTest::member));
  }
  if (tests_.size() >= limits::test_notices_an_hour_in_club) {
    refuse_until_lapsed(tests_.front());
  }
  tests_.push_back({time, member});
}

void PostOffice::send(const store::Contact& contact, const notices::News& news, std::uint32_t give_up_at,
                      Report report) {
  Lane& lane = lane_for(contact.channel);
  const auto delivery = std::make_shared<notices::Delivery>();
  auto attempt = [this, delivery, letter = notices::write_letter(setup_, contact.channel, contact.address, news)] {
    *delivery = notices::deliver(setup_, letter, closing_);
  };

  auto conclude = [this, &lane, delivery, contact, id = news.id, give_up_at, tell = std::move(report)] {
    if (!delivery->trouble.empty()) {
      spdlog::warn("A notice to member {} was not delivered: {}", contact.member, delivery->trouble);
    }

    store::Contact after = contact;
    after.reception = notices::reception_after(contact.reception, *delivery, now_());
    const bool is_spent = delivery->verdict != notices::Delivery::Verdict::try_later || now_() >= give_up_at;
    const auto outcome = [after, id, is_spent](store::Transaction& transaction) {
      transaction.save_reception(after);
      if (is_spent) {
        transaction.remove_notice(after.member, id);
      }
    };
    save_outcome(contact.member, outcome, tell ? [tell, delivery] { tell(*delivery); } : std::function<void()>());

    --lane.sending;
    while (!lane.is_full() && !lane.waiting.empty()) {
      const std::string next = std::move(lane.waiting.front());
      lane.waiting.pop_front();
      attend_to(next);
    }
  };

  lane.workers.run(std::move(attempt), std::move(conclude));
  ++lane.sending;
  busy_.insert(contact.member);
}

void PostOffice::save_outcome(const std::string& member, const store::Writer::Change& outcome,
                              std::function<void()> then) {
  busy_.insert(member);
  store_.write(outcome, [this, member, outcome, afterwards = std::move(then)](store::Outcome stored) {
    if (stored == store::Outcome::committed) {
      busy_.erase(member);
      attend_to(member);
    } else {
      unsaved_.emplace(member, outcome);
      alarms_.set(member, now_() + limits::notice_first_retry_seconds);
    }

    if (afterwards) {
      afterwards();
    }
  });
}

}  // namespace sandtable::host
