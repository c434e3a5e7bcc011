#include "cli/running_server.hpp"

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "net/control.hpp"

namespace sandtable::cli {

std::optional<stored::ControlReply> ask_running_server(const std::string& folder,
                                                       const stored::ControlRequest& request) {
  const std::optional<std::string> answer = net::ask_server(folder, request.SerializeAsString());
  if (!answer) {
    return std::nullopt;
  }

  stored::ControlReply reply;
  require(reply.ParseFromString(*answer), "The server's answer cannot be read.");
  require(!reply.reply().has_refusal(), "{}", printable(reply.reply().refusal().reason()));
  return reply;
}

std::string page_url_in(const Settings& settings, std::optional<net::Address> listening) {
  if (!settings.url.empty()) {
    return net::checked_page_url(settings.url);
  }

  net::Address address = listening ? std::move(*listening) : net::parse_address(settings.listen);
  if (address.is_everywhere()) {
    address.host = net::address_on_network().value_or("127.0.0.1");
  }
  return fmt::format("http://{}/", address.text());
}

}  // namespace sandtable::cli
