#include "host/call.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "host/request_counts.hpp"
#include "host/room.hpp"

namespace sandtable::host {
namespace {

constexpr const char* fault_reason =
    "The server met a fault of its own, and nothing was changed. Tell whoever runs it.";

std::string_view plural_of(Rationed kind) {
  switch (kind) {
    case Rationed::member:
      return "members";
    case Rationed::game:
      return "games";
    case Rationed::game_of_bots:
      return "games that only the computer plays";
  }
  return {};
}

}  // namespace

Call Call::unasked(std::function<void(const std::string& reason)> on_refusal) {
  Call call(std::make_shared<Visitor>(), 0);
  call.shared_->on_refusal = std::move(on_refusal);
  return call;
}

const store::Member& Call::member() const {
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, visitor().member.has_value(),
             "Only a member can do that. Give your name first, or open your personal link.");
  return *visitor().member;
}

void Call::take_ration(Rationed kind) const {
  Connection* connection = visitor().connection;
  if (connection != nullptr && !connection->take_ration(kind)) {
    throw CodedRefusal(wire::REFUSAL_CODE_TRY_LATER,
                       fmt::format("Too many new {} have come from your network lately. Try again in a few minutes.",
                                   plural_of(kind)));
  }
}

void Call::refuse(wire::RefusalCode code, const std::string& reason) const {
  if (shared_->on_refusal && !shared_->answered) {
    shared_->on_refusal(reason);
  }
  if (code == wire::REFUSAL_CODE_BAD_LINK && !shared_->answered && visitor().connection != nullptr) {
    visitor().connection->note_wrong_link();
  }

  // The reason is not logged, since it may tell of a hidden piece or repeat what he typed.
  if (!shared_->on_refusal && !shared_->answered) {
    ++request_counts.refusals.at(code);
    spdlog::debug("A request was refused: {}", wire::RefusalCode_Name(code));
  }

  wire::Refusal refusal;
  refusal.set_code(code);
  refusal.set_reason(reason);
  answer(&wire::Reply::mutable_refusal, std::move(refusal));
}

void Call::attempt(const std::function<void()>& work) const {
  try {
    work();
  } catch (const CodedRefusal& refusal) {
    refuse(refusal.code(), refusal.what());
  } catch (const Refusal& refusal) {
    refuse(wire::REFUSAL_CODE_MALFORMED, refusal.what());
  } catch (const std::exception& error) {
    const std::string where = visitor().room ? " from game " + visitor().room->game().record.id : "";
    spdlog::error("A request{} met a fault: {}", where, error.what());
    refuse(wire::REFUSAL_CODE_FAULT, fault_reason);
  }
}

store::Writer::Done Call::once_committed(std::function<void()> work) const {
  return [call = *this, work = std::move(work)](store::Outcome outcome) {
    switch (outcome) {
      case store::Outcome::committed:
        call.attempt(work);
        break;
      case store::Outcome::failed:
        call.refuse(wire::REFUSAL_CODE_TRY_LATER,
                    "The server could not save that, so it has not happened. Try again in a moment.");
        break;
      case store::Outcome::unsound:
        call.refuse(wire::REFUSAL_CODE_FAULT, fault_reason);
        break;
    }
  };
}

void Call::send(Frame frame) const {
  if (!std::exchange(shared_->answered, true) && visitor().connection != nullptr) {
    visitor().connection->answer(std::move(frame));
  }
}

}  // namespace sandtable::host
