#include "net/server.hpp"

#include <sys/resource.h>

#include <boost/asio/signal_set.hpp>
#include <csignal>

#include "net/peers/listener.hpp"

namespace sandtable::net {
namespace {

ServerSettings within_file_limit(ServerSettings settings) {
  rlimit files{};
  if (::getrlimit(RLIMIT_NOFILE, &files) == 0) {
    const rlim_t reserve = std::min<rlim_t>(limits::files_in_reserve, files.rlim_cur / 2);
    settings.connections = std::min<rlim_t>(settings.connections, files.rlim_cur - reserve);
  }
  return settings;
}

}  // namespace

class Server::Loop {
 public:
  Loop(ServerSettings settings, std::span<const EmbeddedFile> page)
      : service_{within_file_limit(std::move(settings)), Site(page)},
        club_door_(context_, service_, service_.settings.listen, peers::Door::club) {}

  Address address() const { return club_door_.address(); }

  Address serve_metrics(const Address& address, Text metrics) {
    service_.metrics = std::move(metrics);
    metrics_door_.emplace(context_, service_, address, peers::Door::metrics).accept();
    return metrics_door_->address();
  }

  void check_health(Text trouble) { service_.trouble = std::move(trouble); }

  Counts counts() const {
    Counts counts = service_.counts;
    counts.connections = service_.peers.size();
    counts.addresses = service_.callers.size();
    counts.picture_bytes = service_.pictures.bytes();
    return counts;
  }

  void post(std::function<void()> work) { boost::asio::post(context_, std::move(work)); }

  void run(host::Host& host) {
    service_.host = &host;
    signals_.async_wait([this](peers::Error /*error*/, int /*signal*/) { stop(); });
    club_door_.accept();
    context_.run();
  }

  void stop() {
    club_door_.close();
    if (metrics_door_) {
      metrics_door_->close();
    }

    while (!service_.peers.empty()) {
      const std::shared_ptr<Peer> peer = service_.peers.begin()->second;
      peer->close();
    }
    context_.stop();
  }

 private:
  boost::asio::io_context context_{1};
  peers::Service service_;
  peers::Listener club_door_;
  std::optional<peers::Listener> metrics_door_;
  boost::asio::signal_set signals_{context_, SIGINT, SIGTERM};
};

Server::Server(ServerSettings settings, std::span<const EmbeddedFile> page)
    : loop_(std::make_unique<Loop>(std::move(settings), page)) {}

Server::~Server() = default;

Address Server::address() const {
  return loop_->address();
}

Address Server::serve_metrics(const Address& address, Text metrics) {
  return loop_->serve_metrics(address, std::move(metrics));
}

void Server::check_health(Text trouble) {
  loop_->check_health(std::move(trouble));
}

Counts Server::counts() const {
  return loop_->counts();
}

void Server::run(host::Host& host) {
  loop_->run(host);
}

void Server::post(std::function<void()> work) {
  loop_->post(std::move(work));
}

void Server::stop() {
  post([this] { loop_->stop(); });
}

}  // namespace sandtable::net
