#include "client/terminal/net/link.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>

#include "common/refusal.hpp"
#include "common/text.hpp"

namespace sandtable::terminal {
namespace {

// In the order of LinkKind.
constexpr std::array<std::string_view, 4> fragment_keys = {"club=", "me=", "join=", "watch="};

// A link pasted from a letter often brings these with it.
std::string_view without_wrapping(std::string_view text) {
  constexpr std::string_view wrapping = " \t\r\n<>";
  text.remove_prefix(std::min(text.find_first_not_of(wrapping), text.size()));
  return text.substr(0, text.find_last_not_of(wrapping) + 1);
}

bool is_port(std::string_view text) {
  std::uint16_t port = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), port);
  return error == std::errc() && end == text.data() + text.size() && port != 0;
}

Address parse_address(std::string_view text, bool secure) {
  const std::size_t path_start = std::min(text.find_first_of("/?"), text.size());
  const std::string_view path = text.substr(path_start, text.find('?', path_start) - path_start);

  Address address;
  address.secure = secure;
  address.authority = text.substr(0, path_start);
  address.path = path.empty() ? "/" : path;
  address.host = address.authority;
  address.port = secure ? "443" : "80";

  const std::size_t colon = address.authority.rfind(':');
  if (colon != std::string::npos && !address.authority.ends_with(']')) {
    address.host = address.authority.substr(0, colon);
    address.port = address.authority.substr(colon + 1);
  }
  if (address.host.starts_with('[') && address.host.ends_with(']')) {
    address.host = address.host.substr(1, address.host.size() - 2);
  }

  require(!address.host.empty() && address.host.find('@') == std::string::npos, "The link names no server.");
  require(is_port(address.port), "The link's port must be a number from 1 to 65535, not {}.", in_quotes(address.port));
  return address;
}

}  // namespace

std::string Address::path_beside(const std::string& name) const {
  if (path.ends_with(".html")) {
    return path.substr(0, path.rfind('/') + 1) + name;
  }
  return path + (path.ends_with('/') ? "" : "/") + name;
}

Link parse_link(std::string_view text) {
  text = without_wrapping(text);
  require(std::all_of(text.begin(), text.end(), [](char letter) { return letter > ' ' && letter <= '~'; }),
          "A link cannot hold a space, a control character or an accented letter.");

  Link link;
  const std::size_t scheme_end = text.find("://");
  link.scheme = lower_case(text.substr(0, scheme_end));
  const bool secure = link.scheme == "https" || link.scheme == "wss";
  require(scheme_end != std::string::npos && (secure || link.scheme == "http" || link.scheme == "ws"),
          "That is not a link. A link starts with http:// or https://.");
  text.remove_prefix(scheme_end + 3);

  const std::size_t hash = std::min(text.find('#'), text.size());
  link.address = parse_address(text.substr(0, hash), secure);

  const std::string_view fragment = text.substr(std::min(hash + 1, text.size()));
  const auto key = std::find_if(fragment_keys.begin(), fragment_keys.end(),
                                [&](std::string_view start) { return fragment.starts_with(start); });
  require(key != fragment_keys.end() && fragment.size() > key->size(),
          "The link is cut short. Copy all of it, with the part after the #.");

  link.kind = static_cast<LinkKind>(key - fragment_keys.begin());
  link.secret = fragment.substr(key->size());
  return link;
}

std::string link_beside(const Link& link, LinkKind kind, std::string_view secret) {
  return fmt::format("{}://{}{}#{}{}", link.scheme, link.address.authority, link.address.path,
                     fragment_keys.at(static_cast<std::size_t>(kind)), secret);
}

}  // namespace sandtable::terminal
