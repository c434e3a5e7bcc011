#include "cli/serve.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <csignal>
#include <iostream>

#include "cli/folder_owner.hpp"
#include "cli/logging.hpp"
#include "cli/memory.hpp"
#include "cli/metrics.hpp"
#include "cli/running_server.hpp"
#include "cli/version.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "host/secrets.hpp"
#include "net/control.hpp"
#include "rules/systems.hpp"

namespace sandtable::cli {
namespace {

void prepare_process() {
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

net::Networks networks_named(const std::vector<std::string>& names) {
  net::Networks networks;
  std::ranges::transform(names, std::back_inserter(networks), net::parse_network);
  return networks;
}

net::ServerSettings network_settings_in(const Settings& settings) {
  net::ServerSettings network{.listen = net::parse_address(settings.listen)};
  network.page_url = settings.url.empty() ? "" : net::checked_page_url(settings.url);
  network.proxies = networks_named(settings.proxies);
  network.unlimited = networks_named(settings.unlimited);
  network.per_address.sockets = settings.sockets_an_address;
  network.idle_time = std::chrono::seconds(settings.idle_seconds);
  return network;
}

std::optional<net::Address> metrics_address_in(const Settings& settings) {
  if (settings.metrics.empty()) {
    return std::nullopt;
  }

  net::Address address = net::parse_address(settings.metrics);
  require(address.is_loopback(),
          "Metrics have no password, so they are served only on loopback, such as 127.0.0.1:8081; not on {}.",
          in_quotes(settings.metrics));
  return address;
}

notices::Setup notice_setup_in(const Settings& settings) {
  notices::Setup written = settings.notices;
  written.mail.password = smtp_password(settings);
  return notices::checked_setup(std::move(written));
}

// The link goes alone to standard output, so that a script can take it.
void announce(const Settings& settings, const net::Address& address, const std::string& club_link) {
  if (settings.hide_link) {
    spdlog::info(R"(Ready. "sandtable admin club-link" prints the club link)");
    return;
  }

  std::cerr << "Sandtable is ready. Open this club link to start a game; whoever has it can start games too.\n";
  std::cout << club_link << '\n' << std::flush;

  if (settings.url.empty() && address.is_loopback()) {
    std::cerr << "Only this machine can reach it. To let others on your network in, add --listen 0.0.0.0:"
              << address.port << "\n";
  }
  std::cerr << "Ctrl-C stops the server. Every game is saved as it is played.\n";
}

void obey(host::Host& host, const Metrics& metrics, const std::string& bytes,
          const std::function<void(stored::ControlReply)>& answer) {
  // What cannot be read is refused as a command that is not known.
  stored::ControlRequest request;
  if (!request.ParseFromString(bytes)) {
    request.Clear();
  }

  if (request.has_import_game()) {
    host.import_game(std::move(*request.mutable_import_game()), [answer](const wire::Reply& imported) {
      stored::ControlReply reply;
      *reply.mutable_reply() = imported;
      answer(std::move(reply));
    });
  } else if (request.has_read_metrics()) {
    stored::ControlReply reply;
    reply.set_metrics(metrics.text());
    answer(std::move(reply));
  } else {
    host.administer(request, answer);
  }
}

void serve_until_stopped(const Settings& settings) {
  notices::Setup notice_setup = notice_setup_in(settings);
  const std::optional<net::Address> metrics_address = metrics_address_in(settings);

  // In this order, so that root can have a low port.
  net::Server server(network_settings_in(settings), embedded::web_files());
  act_as_owner_of(settings.data);

  store::Store store(settings.data, [&server](std::function<void()> work) { server.post(std::move(work)); });
  const std::string secret = host::club_secret(settings.data);
  const std::string page_url = page_url_in(settings, server.address());
  notice_setup.page_url = page_url;

  host::Host host(store, secret, rules::find_system);
  host.set_page_version(page_version());
  host.send_notices(notice_setup);

  Health health(store);
  const Metrics metrics{server, host, store, health};
  server.check_health([&health] { return health.trouble(); });

  const net::ControlServer control(settings.data, [&](std::string request, net::ControlServer::Answer answer) {
    const auto send = [page_url, give = std::move(answer)](stored::ControlReply reply) {
      reply.set_page_url(page_url);
      give(reply.SerializeAsString());
    };
    server.post([&host, &metrics, bytes = std::move(request), send] { obey(host, metrics, bytes, send); });
  });

  spdlog::info("Listening on {}, with the games in {} (Sandtable {})", server.address().text(), settings.data,
               program_version());
  if (metrics_address) {
    const net::Address address = server.serve_metrics(*metrics_address, [&metrics] { return metrics.text(); });
    spdlog::info("Metrics are at http://{}/metrics", address.text());
  }
  announce(settings, server.address(), page_url + "#club=" + secret);

  const std::jthread memory_keeper = keep_giving_back_memory();
  server.run(host);
  spdlog::info("Stopping");
}

}  // namespace

void serve(const Settings& settings) {
  set_log_level(settings.log_level);
  prepare_process();
  serve_until_stopped(settings);
  spdlog::info("Stopped");
}

}  // namespace sandtable::cli
