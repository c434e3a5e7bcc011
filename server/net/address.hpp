#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sandtable::net {

struct Address {
  // A name or a number. IPv6 is without its brackets.
  std::string host;
  std::uint16_t port = 0;

  // "127.0.0.1:8080" or "[::1]:8080".
  std::string text() const;

  bool is_everywhere() const { return host == "0.0.0.0" || host == "::"; }
  bool is_loopback() const { return host == "localhost" || host == "::1" || host.starts_with("127."); }
};

// Refuses what is not HOST:PORT.
Address parse_address(std::string_view text);

// The address of the page as its users know it, ending in "/". Refuses what is not a plain http or https address.
std::string checked_page_url(std::string_view text);

// An IPv4 address by which others on this machine's network can reach it.
std::optional<std::string> address_on_network();

// Whether a page from `origin` may open a socket: it must be our own, by the request's Host header or by `page_url`.
// A client that is not a browser sends no Origin.
bool origin_is_allowed(std::string_view origin, std::string_view host, std::string_view page_url);

}  // namespace sandtable::net
