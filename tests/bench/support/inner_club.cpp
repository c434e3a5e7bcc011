#include "support/inner_club.hpp"

#include <spdlog/spdlog.h>

#include "common/limits.hpp"
#include "host/secrets.hpp"
#include "rules/systems.hpp"

namespace sandtable::bench {

InnerClub::InnerClub(const std::filesystem::path& folder)
    : store_(folder, [this](std::function<void()> work) { post(std::move(work)); }),
      host_(store_, secret, rules::find_system) {
  spdlog::set_level(spdlog::level::off);
}

void InnerClub::post(std::function<void()> work) {
  const std::lock_guard lock(mutex_);
  work_.push_back(std::move(work));
  posted_.notify_one();
}

void InnerClub::run_next_posted() {
  std::unique_lock lock(mutex_);
  posted_.wait(lock, [this] { return !work_.empty(); });
  const std::function<void()> work = std::move(work_.front());
  work_.pop_front();
  lock.unlock();
  work();
}

Player::Player(InnerClub& club, const std::string& name) : club_(club) {
  club_.host().connect(*this);
  call(hello());

  secret_ = host::fresh_secret();
  wire::Request request;
  request.mutable_enrol()->set_name(name);
  request.mutable_enrol()->set_member_secret(secret_);
  request.mutable_enrol()->set_link_secret(InnerClub::secret);
  call(request);
}

Player::~Player() {
  club_.host().disconnect(*this);
}

void Player::send(wire::Request request) {
  request.set_id(1);
  answer_ = nullptr;
  club_.host().receive(*this, request.SerializeAsString());
}

wire::Reply Player::await() {
  while (!answer_) {
    club_.run_next_posted();
  }

  wire::Reply reply;
  if (!reply.ParseFromString(*answer_) || reply.has_refusal()) {
    throw std::runtime_error("a request was refused: " + reply.refusal().reason());
  }
  return reply;
}

wire::Request Player::hello() const {
  wire::Request request;
  request.mutable_hello()->set_protocol(limits::protocol_version);
  request.mutable_hello()->set_member_secret(secret_);
  return request;
}

}  // namespace sandtable::bench
