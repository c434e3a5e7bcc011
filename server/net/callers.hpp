#pragma once

#include <list>
#include <map>
#include <memory>

#include "host/connection.hpp"
#include "net/client_address.hpp"
#include "net/pacer.hpp"

// The limits by address. One address may be a whole club's.
namespace sandtable::net {

struct AddressLimits {
  std::size_t sockets = limits::connections_an_address;
  std::size_t http_connections = limits::http_connections_an_address;
  std::size_t transfers = limits::transfers_an_address;
  int wrong_links_in_burst = limits::wrong_links_in_burst;
  int wrong_links_a_minute = limits::wrong_links_a_minute;
  int members_an_hour = limits::members_an_address_an_hour;
  int games_an_hour = limits::games_an_address_an_hour;
  int games_of_bots_an_hour = limits::games_of_bots_an_address_an_hour;

  // Of the loop's time. It is for one connection, and an address has twice as much.
  Clock::duration loop_burst = std::chrono::seconds(limits::loop_seconds_in_burst);
};

// One open connection.
class Peer {
 public:
  virtual ~Peer() = default;

  // Does no harm a second time.
  virtual void close() = 0;
};

// What one address has open, and what it has used lately.
class Caller {
 public:
  Caller(const IpAddress& address, const AddressLimits& allowed) : address_(address), allowed_(allowed) {}

  const IpAddress& address() const { return address_; }

  bool take_ration(host::Rationed kind, Clock::time_point now);

  // Each counts one, and gives how long that connection is to wait.
  Clock::duration wait_for_wrong_link(Clock::time_point now);
  Clock::duration wait_for_request(Clock::time_point now, Clock::duration cost);

  // From then on, it may as well be forgotten.
  Clock::time_point paid_up_at() const;

  std::size_t sockets = 0;
  std::size_t transfers = 0;

  // The one that has done nothing for longest comes first.
  std::list<Peer*> http_connections;

 private:
  IpAddress address_;
  AddressLimits allowed_;
  Debt wrong_links_;
  Debt loop_time_;
  Debt members_;
  Debt games_;
  Debt games_of_bots_;
};

// Every address that has a connection, and a bounded number of those that had one lately.
class Callers {
 public:
  explicit Callers(const AddressLimits& allowed, std::size_t remembered = limits::addresses_remembered)
      : allowed_(allowed), remembered_(remembered), sweep_at_(remembered) {}

  // It is not forgotten while the result is kept.
  std::shared_ptr<Caller> at(const IpAddress& address);

  std::size_t size() const { return callers_.size(); }

 private:
  void forget_the_least_indebted();

  AddressLimits allowed_;
  std::size_t remembered_;
  std::size_t sweep_at_;

  // A tree, because a stranger could choose addresses that collide in a hash table.
  std::map<IpAddress, std::shared_ptr<Caller>> callers_;
};

}  // namespace sandtable::net
