#include "cli/serve.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>
#include <iostream>

#include "host/host.hpp"
#include "host/secrets.hpp"
#include "net/server.hpp"
#include "rules/systems.hpp"
#include "store/store.hpp"

namespace sandtable::embedded {
std::span<const EmbeddedFile> web_files();
}

namespace sandtable::cli {
namespace {

void prepare_process() {
  // The database holds every game's seed.
  ::umask(S_IRWXG | S_IRWXO);

  // A closed pipe or a full quota is an error to report, not a reason to die.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);

  // The usual soft limit would allow only a thousand connections.
  rlimit files{};
  if (::getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &files);
  }
}

std::string page_url_of(net::Address address) {
  if (address.is_everywhere()) {
    address.host = net::address_on_network().value_or("127.0.0.1");
  }
  return fmt::format("http://{}/", address.text());
}

// The link goes alone to standard output, so that a script can take it and a service can keep it out of its log.
void announce(const net::Address& address, const std::string& public_url, const std::string& secret) {
  std::cerr << "Sandtable is ready. Open this club link to start a game; whoever has it can start games too.\n";
  std::cout << (public_url.empty() ? page_url_of(address) : public_url) << "#club=" << secret << std::endl;

  if (public_url.empty() && address.is_loopback()) {
    std::cerr << "Only this machine can reach it. To let others on your network in, add --listen 0.0.0.0:"
              << address.port << "\n";
  }
  std::cerr << "Ctrl-C stops the server. Every game is saved as it is played.\n";
}

}  // namespace

void serve(const ServeOptions& options) {
  const std::string public_url = options.url.empty() ? "" : net::checked_page_url(options.url);
  prepare_process();

  net::Server server({.listen = net::parse_address(options.listen), .page_url = public_url}, embedded::web_files());
  store::Store store(options.data, [&server](std::function<void()> work) { server.post(std::move(work)); });
  const std::string secret = host::club_secret(options.data);
  host::Host host(store, secret, rules::find_system);

  spdlog::info("Listening on {}, with the games in {}", server.address().text(), options.data);
  announce(server.address(), public_url, secret);
  server.run(host);
  spdlog::info("Stopped");
}

}  // namespace sandtable::cli
