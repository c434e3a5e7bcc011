#include "net/client_address.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <charconv>

#include "common/refusal.hpp"
#include "common/text.hpp"

namespace sandtable::net {
namespace {

constexpr int bytes_before_ipv4 = 12;
constexpr Network all_of_ipv4{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF}, 8 * bytes_before_ipv4};

// Some proxies add the port: "192.0.2.1:4711" or "[2001:db8::1]:4711".
std::optional<IpAddress> parse_hop(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
  text = text.substr(0, text.find_last_not_of(" \t") + 1);

  if (text.starts_with('[')) {
    text = text.substr(1, text.find(']') - 1);
  } else if (std::ranges::count(text, ':') == 1) {
    text = text.substr(0, text.find(':'));
  }
  return parse_ip_address(text);
}

}  // namespace

std::optional<IpAddress> parse_ip_address(std::string_view text) {
  if (text.size() >= INET6_ADDRSTRLEN || text.find('\0') != std::string_view::npos) {
    return std::nullopt;
  }

  const std::string terminated(text);
  IpAddress address = all_of_ipv4.address;
  if (::inet_pton(AF_INET, terminated.c_str(), &address[bytes_before_ipv4]) == 1 ||
      ::inet_pton(AF_INET6, terminated.c_str(), address.data()) == 1) {
    return address;
  }
  return std::nullopt;
}

std::string text_of(const IpAddress& address) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  return all_of_ipv4.holds(address) ? ::inet_ntop(AF_INET, &address[bytes_before_ipv4], text.data(), text.size())
                                    : ::inet_ntop(AF_INET6, address.data(), text.data(), text.size());
}

IpAddress household_of(IpAddress address) {
  if (!all_of_ipv4.holds(address)) {
    std::fill(address.begin() + address.size() / 2, address.end(), 0);
  }
  return address;
}

bool Network::holds(const IpAddress& other) const {
  const int whole_bytes = bits / 8;
  const int more_bits = bits % 8;
  return std::equal(address.begin(), address.begin() + whole_bytes, other.begin()) &&
         (more_bits == 0 || (address[whole_bytes] ^ other[whole_bytes]) >> (8 - more_bits) == 0);
}

Network parse_network(std::string_view text) {
  const std::size_t slash = text.find('/');
  const std::string_view number = text.substr(0, slash);
  const std::optional<IpAddress> address = parse_ip_address(number);

  const int most_bits = number.find(':') == std::string_view::npos ? 32 : 128;
  int bits = most_bits;
  bool readable = address.has_value();
  if (slash != std::string_view::npos) {
    const auto [end, error] = std::from_chars(text.begin() + slash + 1, text.end(), bits);
    readable = readable && error == std::errc() && end == text.end() && bits >= 0 && bits <= most_bits;
  }

  require(readable, "A network must be an IP address, or a range such as 10.0.0.0/8 or fd00::/8; not {}.",
          in_quotes(text));
  return {*address, 128 - most_bits + bits};
}

Networks loopback_networks() {
  return {parse_network("127.0.0.0/8"), parse_network("::1")};
}

bool is_within(const IpAddress& address, const Networks& networks) {
  return std::ranges::any_of(networks, [&](const Network& network) { return network.holds(address); });
}

IpAddress client_behind(IpAddress peer, std::string_view forwarded_for, const Networks& proxies) {
  while (!forwarded_for.empty() && is_within(peer, proxies)) {
    const std::size_t comma = forwarded_for.rfind(',');
    const std::optional<IpAddress> hop = parse_hop(forwarded_for.substr(comma + 1));
    if (!hop) {
      break;
    }

    peer = *hop;
    forwarded_for = forwarded_for.substr(0, comma == std::string_view::npos ? 0 : comma);
  }
  return peer;
}

}  // namespace sandtable::net
