#pragma once

#include <string>
#include <string_view>

namespace sandtable::terminal {

enum class LinkKind { club, personal, invitation, onlooker };

// Where a server's page is.
struct Address {
  bool secure = false;

  // Without the brackets of an IPv6 address.
  std::string host;
  std::string port;

  // Host and port as the link wrote them.
  std::string authority;
  std::string path;

  // The WebSocket and the address for files lie beside the page.
  std::string socket_path() const { return path_beside("ws"); }
  std::string file_path() const { return path_beside("file"); }
  std::string path_beside(const std::string& name) const;
};

struct Link {
  // As it was written, in lower case: http, https, ws or wss.
  std::string scheme;
  Address address;
  LinkKind kind = LinkKind::club;
  std::string secret;
};

// Refuses what is no link, and never repeats its secret in doing so.
Link parse_link(std::string_view text);

// Another link to the same page.
std::string link_beside(const Link& link, LinkKind kind, std::string_view secret);

}  // namespace sandtable::terminal
