#pragma once

#include <memory>
#include <optional>
#include <string>

#include "host/connection.hpp"
#include "rules/core/audience.hpp"
#include "store/records.hpp"

namespace sandtable::host {

class Room;

// What the host knows of one connection. It outlives the connection while a request of his is being stored.
struct Visitor {
  // Null once he has gone.
  Connection* connection = nullptr;

  bool greeted = false;
  std::optional<store::Member> member;

  // The game whose link he opened last, at which he may glance.
  std::string invited_to;

  // The game that he watches, and through whose eyes.
  std::shared_ptr<Room> room;
  rules::Audience audience = rules::Audience::onlookers;

  // Empty for someone who is not a member.
  std::string member_id() const { return member ? member->id : std::string(); }
};

}  // namespace sandtable::host
