#include "net/address.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <memory>

#include "common/refusal.hpp"
#include "common/text.hpp"

namespace sandtable::net {
namespace {

// "club.example:8443" of "https://club.example:8443/table/". Empty if it is not such an address.
std::string_view authority_of(std::string_view url) {
  for (const std::string_view scheme : {"http://", "https://"}) {
    if (url.starts_with(scheme)) {
      url.remove_prefix(scheme.size());
      return url.substr(0, url.find('/'));
    }
  }
  return {};
}

// A browser leaves the usual port out of an Origin, and a proxy may put it in a Host.
std::string comparable(std::string_view authority) {
  if (authority.ends_with(":80") || authority.ends_with(":443")) {
    authority = authority.substr(0, authority.rfind(':'));
  }
  return lower_case(authority);
}

bool faces_a_network(const ifaddrs& interface) {
  constexpr unsigned wanted = IFF_UP | IFF_RUNNING;
  return interface.ifa_addr != nullptr && interface.ifa_addr->sa_family == AF_INET &&
         (interface.ifa_flags & (wanted | IFF_LOOPBACK)) == wanted;
}

}  // namespace

std::string Address::text() const {
  return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, port) : fmt::format("[{}]:{}", host, port);
}

Address parse_address(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  std::string_view host = text.substr(0, colon);
  const std::string_view port = colon == std::string_view::npos ? "" : text.substr(colon + 1);
  if (host.starts_with('[') && host.ends_with(']')) {
    host = host.substr(1, host.size() - 2);
  }

  Address address{std::string(host)};
  const auto [end, error] = std::from_chars(port.begin(), port.end(), address.port);
  require(!host.empty() && error == std::errc() && end == port.end(),
          "The address to listen on must be HOST:PORT, such as 127.0.0.1:8080, with a port up to 65535; not {}.",
          in_quotes(text));
  return address;
}

std::string checked_page_url(std::string_view text) {
  const auto is_plain = [](char letter) { return letter > ' ' && letter < '\x7F' && letter != '?' && letter != '#'; };
  require(!authority_of(text).empty() && std::ranges::all_of(text, is_plain),
          "The public address must be like https://club.example/table/, with no space, \"?\" or \"#\"; not {}.",
          in_quotes(text));
  return std::string(text) + (text.ends_with('/') ? "" : "/");
}

std::optional<std::string> address_on_network() {
  ifaddrs* first = nullptr;
  if (::getifaddrs(&first) != 0) {
    return std::nullopt;
  }
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, ::freeifaddrs);

  for (const ifaddrs* interface = first; interface != nullptr; interface = interface->ifa_next) {
    if (faces_a_network(*interface)) {
      std::array<char, INET_ADDRSTRLEN> text{};
      const in_addr& number = reinterpret_cast<const sockaddr_in*>(interface->ifa_addr)->sin_addr;
      return ::inet_ntop(AF_INET, &number, text.data(), text.size());
    }
  }
  return std::nullopt;
}

bool origin_is_allowed(std::string_view origin, std::string_view host, std::string_view page_url) {
  if (origin.empty()) {
    return true;
  }

  const std::string from = comparable(authority_of(origin));
  return !from.empty() && (from == comparable(host) || from == comparable(authority_of(page_url)));
}

}  // namespace sandtable::net
