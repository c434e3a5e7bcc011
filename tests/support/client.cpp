#include "support/client.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/random_orders.hpp"
#include "support/kept.hpp"

namespace sandtable::testing {
namespace {

void require_next(std::string_view what, std::uint32_t last, std::uint32_t number) {
  if (number != last + 1) {
    throw std::runtime_error(fmt::format("{} {} came after {}", what, number, last));
  }
}

bool share_a_channel(const wire::ChatLine& one, const wire::ChatLine& other) {
  return one.channel() == other.channel() && one.channel_side() == other.channel_side() &&
         one.channel_member().id() == other.channel_member().id();
}

std::uint32_t last_in_channel(const std::vector<wire::ChatLine>& chat, const wire::ChatLine& like) {
  const auto last =
      std::find_if(chat.rbegin(), chat.rend(), [&](const auto& line) { return share_a_channel(line, like); });
  return last == chat.rend() ? 0 : last->number();
}

}  // namespace

Client::Client(Venue& venue, std::string member_secret)
    : venue_(&venue), line_(venue.connect()), member_secret_(std::move(member_secret)) {
  call(requests::hello(member_secret_));
}

wire::Reply Client::call(wire::Request request) {
  wire::Reply reply = attempt(std::move(request));
  if (reply.has_refusal()) {
    throw std::runtime_error("refused: " + reply.refusal().reason());
  }
  return reply;
}

std::uint32_t Client::send(wire::Request request) {
  request.set_id(++last_id_);
  line_->send(request.SerializeAsString());
  return last_id_;
}

wire::Reply Client::await(std::uint32_t id) {
  while (const std::optional<std::string> frame = line_->receive()) {
    wire::Reply& reply = received_.emplace_back();
    if (!reply.ParseFromString(*frame)) {
      throw std::runtime_error("the server sent a frame that is not a Reply");
    }
    if (reply.update().has_kept()) {
      restore_kept(*reply.mutable_update()->mutable_view(), reply.update().kept(), update_.view());
    }

    take_in(reply);
    if (reply.id() == id) {
      return reply;
    }
  }
  throw Disconnected();
}

void Client::enrol(const std::string& name, const std::string& link_secret) {
  member_secret_ = requests::unique_text();
  call(requests::enrol(name, member_secret_, link_secret));
}

void Client::watch(const std::string& game, const std::string& onlooker_secret) {
  onlooker_secret_ = onlooker_secret;
  call(requests::watch(game, onlooker_secret));
}

void Client::reconnect() {
  line_ = venue_->connect();
  call(requests::hello(member_secret_));
  if (snapshot_.game().empty()) {
    return;
  }

  wire::Request request = requests::watch(snapshot_.game(), onlooker_secret_);
  request.mutable_watch()->set_seen_update(update_.number());
  request.mutable_watch()->set_seen_chat(last_in_channel(chat_, wire::ChatLine()));
  call(request);
}

std::optional<wire::Order> Client::pick_order(std::mt19937_64& random) {
  const std::vector<wire::Offer> offers(update_.offers().begin(), update_.offers().end());
  const auto ask = [this](const wire::Order& order) { return call(requests::ask(order)).advice(); };
  return random_order(offers, ask, random);
}

void Client::take_in(const wire::Reply& reply) {
  if (reply.has_snapshot()) {
    take_snapshot(reply.snapshot());
  } else if (reply.has_update()) {
    require_next("update", update_.number(), reply.update().number());
    take_update(reply.update());
  } else if (reply.has_chat_line()) {
    require_next("chat line", last_in_channel(chat_, reply.chat_line()), reply.chat_line().number());
    take_chat(reply.chat_line());
  } else if (reply.has_company()) {
    company_ = reply.company();
  } else if (reply.has_lobby()) {
    lobby_ = reply.lobby();
  }
}

void Client::take_snapshot(const wire::Snapshot& snapshot) {
  if (snapshot.game() != snapshot_.game() || snapshot.events_from() != update_.number() + 1) {
    events_.clear();
  }

  if (snapshot.game() != snapshot_.game()) {
    chat_.clear();
  }

  // The private channels come afresh.
  std::erase_if(chat_, [](const wire::ChatLine& kept) { return kept.channel() != wire::CHANNEL_UNSPECIFIED; });

  snapshot_ = snapshot;
  company_ = snapshot.company();
  take_update(snapshot.update());
  for (const wire::ChatLine& line : snapshot.chat()) {
    take_chat(line);
  }
}

void Client::take_update(const wire::Update& update) {
  update_ = update;
  update_.clear_kept();
  events_.insert(events_.end(), update.events().begin(), update.events().end());
}

void Client::take_chat(const wire::ChatLine& line) {
  std::erase_if(
      chat_, [&](const wire::ChatLine& kept) { return share_a_channel(kept, line) && kept.number() >= line.number(); });
  chat_.push_back(line);
}

}  // namespace sandtable::testing
