#pragma once

#include <memory>
#include <optional>
#include <string>

#include "host/connection.hpp"
#include "host/seats.hpp"
#include "host/throttle.hpp"
#include "store/records.hpp"

namespace sandtable::host {

class Room;

// What the host knows of one connection. It outlives the connection while a request of his is being stored.
struct Visitor {
  // Null once he has gone.
  Connection* connection = nullptr;

  bool greeted = false;
  std::optional<store::Member> member;

  // The hash of the club link, once he has shown it, and whether he has opened the editor with it.
  std::string club_link_shown;
  bool editing = false;

  // The game whose link he opened last, at which he may glance.
  std::string invited_to;

  // The game that he watches, how he asked to, and what that comes to with the seats that he holds now.
  std::shared_ptr<Room> room;
  std::optional<rules::Side> eyes;
  bool as_onlooker = false;
  bool changes_only = false;
  Viewer viewer;

  // Tells whether the company is still as he was last told it.
  std::shared_ptr<const std::string> company_told;

  // Counts his signals, and his chat while he has no seat.
  Throttle throttle;

  // Empty for someone who is not a member.
  std::string member_id() const { return member ? member->id : std::string(); }

  // The member whose seats count on this connection: nobody, if he watches as an onlooker.
  std::string sitter_id() const { return as_onlooker ? std::string() : member_id(); }
};

}  // namespace sandtable::host
