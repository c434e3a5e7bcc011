#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Where a client really is, whether or not a proxy stands in front.
namespace sandtable::net {

// IPv4 is held as IPv6 holds it, after ::ffff.
using IpAddress = std::array<unsigned char, 16>;

// Only a number: nothing is looked up.
std::optional<IpAddress> parse_ip_address(std::string_view text);
std::string text_of(const IpAddress& address);

// What counts as one address. A home or a hall is given a whole /64 of IPv6.
IpAddress household_of(IpAddress address);

struct Network {
  IpAddress address{};
  int bits = 128;

  bool holds(const IpAddress& other) const;
};

using Networks = std::vector<Network>;

// "10.0.0.0/8", "fd00::/8" or a single address. Refuses anything else.
Network parse_network(std::string_view text);

Networks loopback_networks();
bool is_within(const IpAddress& address, const Networks& networks);

// Each proxy adds to the end of X-Forwarded-For whom it heard from, so the client is the last that is not a proxy of
// ours. Whatever stands before that, he may have written himself.
IpAddress client_behind(IpAddress peer, std::string_view forwarded_for, const Networks& proxies);

}  // namespace sandtable::net
