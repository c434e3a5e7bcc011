#include "cli/serve.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>
#include <cstdlib>
#include <iostream>

#include "cli/files.hpp"
#include "host/host.hpp"
#include "host/secrets.hpp"
#include "net/control.hpp"
#include "net/server.hpp"
#include "rules/systems.hpp"
#include "store/control.pb.h"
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

// Never from a flag, since anyone on the machine can read a command line.
std::string smtp_password(const ServeOptions& options) {
  if (!options.smtp_password_file.empty()) {
    const std::string text = read_input(options.smtp_password_file, 1 << 20);
    return text.substr(0, text.find_first_of("\r\n"));
  }

  const char* password = std::getenv("SANDTABLE_SMTP_PASSWORD");  // NOLINT(concurrency-mt-unsafe): no thread yet.
  return password == nullptr ? "" : password;
}

notices::Setup notice_setup_of(const ServeOptions& options) {
  notices::Setup written = options.notice_setup;
  written.mail.password = smtp_password(options);
  return notices::checked_setup(std::move(written));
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

void obey(host::Host& host, const std::string& page_url, const std::string& bytes,
          const net::ControlServer::Answer& answer) {
  const auto send = [page_url, answer](const wire::Reply& reply) {
    stored::ControlReply wrapped;
    *wrapped.mutable_reply() = reply;
    wrapped.set_page_url(page_url);
    answer(wrapped.SerializeAsString());
  };

  stored::ControlRequest request;
  if (request.ParseFromString(bytes) && request.has_import_game()) {
    host.import_game(std::move(*request.mutable_import_game()), send);
  } else {
    send(host::refusal_reply(wire::REFUSAL_CODE_MALFORMED,
                             "The running server does not know that command. Restart it, if it has been upgraded."));
  }
}

}  // namespace

void serve(const ServeOptions& options) {
  const std::string public_url = options.url.empty() ? "" : net::checked_page_url(options.url);
  notices::Setup notice_setup = notice_setup_of(options);
  prepare_process();

  net::Server server({.listen = net::parse_address(options.listen), .page_url = public_url}, embedded::web_files());
  store::Store store(options.data, [&server](std::function<void()> work) { server.post(std::move(work)); });
  const std::string secret = host::club_secret(options.data);
  host::Host host(store, secret, rules::find_system);

  const std::string page_url = public_url.empty() ? page_url_of(server.address()) : public_url;
  notice_setup.page_url = page_url;
  host.send_notices(notice_setup);

  const net::ControlServer control(options.data, [&](std::string request, net::ControlServer::Answer answer) {
    server.post([&, bytes = std::move(request), reply = std::move(answer)] { obey(host, page_url, bytes, reply); });
  });

  spdlog::info("Listening on {}, with the games in {}", server.address().text(), options.data);
  announce(server.address(), public_url, secret);
  server.run(host);
  spdlog::info("Stopped");
}

}  // namespace sandtable::cli
