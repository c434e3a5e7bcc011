#include "tests/terminal/relay.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "support/process.hpp"

namespace sandtable::testing {
namespace {

// A whole TLS record, so that none is left half read where poll cannot see it.
using Chunk = std::array<char, 16 * 1024>;

sockaddr_in loopback_address(std::uint16_t port) {
  return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

int prompt_socket() {
  const int on = 1;
  const int descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  return descriptor;
}

}  // namespace

Relay::Relay(std::uint16_t server_port, const std::string& certified_for) : server_port_(server_port) {
  make_certificate(certified_for);

  sockaddr_in address = loopback_address(0);
  auto* const generic = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  listener_ = prompt_socket();
  if (bind(listener_, generic, size) != 0 || listen(listener_, 8) != 0 || getsockname(listener_, generic, &size) != 0) {
    throw std::system_error(errno, std::generic_category(), "the relay cannot listen");
  }

  port_ = ntohs(address.sin_port);
  acceptor_ = std::thread([this] { accept_clients(); });
}

Relay::~Relay() {
  shutdown(listener_, SHUT_RDWR);
  acceptor_.join();
  close(listener_);
}

std::string Relay::name_asked_for() const {
  const std::lock_guard lock(mutex_);
  return name_asked_for_;
}

void Relay::make_certificate(const std::string& certified_for) {
  const std::string key_file = files_.path() / "key.pem";
  const Finished made =
      run_to_end({"openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-days", "2", "-subj", "/CN=Test club",
                  "-addext", "subjectAltName=" + certified_for, "-keyout", key_file, "-out", certificate_file()});

  if (made.status != 0 || SSL_CTX_use_certificate_chain_file(tls_.get(), certificate_file().c_str()) != 1 ||
      SSL_CTX_use_PrivateKey_file(tls_.get(), key_file.c_str(), SSL_FILETYPE_PEM) != 1) {
    throw std::runtime_error("no certificate was made: " + made.errors);
  }
}

void Relay::accept_clients() {
  // Writing to a client that has gone must not end the test. The threads started here inherit this.
  sigset_t broken_pipe;
  sigemptyset(&broken_pipe);
  sigaddset(&broken_pipe, SIGPIPE);
  pthread_sigmask(SIG_BLOCK, &broken_pipe, nullptr);

  std::vector<std::pair<int, std::thread>> clients;
  for (int client = 0; (client = accept4(listener_, nullptr, nullptr, SOCK_CLOEXEC)) >= 0;) {
    clients.emplace_back(client, [this, client] { serve(client); });
  }

  for (auto& [client, thread] : clients) {
    shutdown(client, SHUT_RDWR);
    thread.join();
    close(client);
  }
}

void Relay::serve(int client) {
  const std::unique_ptr<SSL, decltype(&SSL_free)> tls(SSL_new(tls_.get()), SSL_free);
  SSL_set_fd(tls.get(), client);

  const sockaddr_in address = loopback_address(server_port_);
  const int server = prompt_socket();
  bool open =
      SSL_accept(tls.get()) == 1 && connect(server, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;

  if (const char* const name = SSL_get_servername(tls.get(), TLSEXT_NAMETYPE_host_name)) {
    const std::lock_guard lock(mutex_);
    name_asked_for_ = name;
  }

  open = open && pass_up(tls.get(), server, true);
  while (open) {
    std::array<pollfd, 2> ends = {{{client, POLLIN, 0}, {server, POLLIN, 0}}};
    poll(ends.data(), ends.size(), -1);
    open = (ends[0].revents == 0 || pass_up(tls.get(), server, false)) &&
           (ends[1].revents == 0 || pass_down(server, tls.get()));
  }

  close(server);
  shutdown(client, SHUT_RDWR);
}

bool Relay::pass_up(SSL* client, int server, bool is_first) const {
  Chunk chunk{};
  std::string bytes(chunk.data(), std::max(0, SSL_read(client, chunk.data(), chunk.size())));

  if (is_first) {
    constexpr std::string_view sub_path = " /club";
    const std::size_t after_method = bytes.find(' ');
    if (after_method == std::string::npos || bytes.find(" /club/") != after_method) {
      return false;
    }
    bytes.replace(after_method, sub_path.size(), " ");
  }
  return !bytes.empty() && send(server, bytes.data(), bytes.size(), 0) == std::ssize(bytes);
}

bool Relay::pass_down(int server, SSL* client) {
  Chunk chunk{};
  const auto count = static_cast<int>(recv(server, chunk.data(), chunk.size(), 0));
  return count > 0 && !losing_.exchange(false) && SSL_write(client, chunk.data(), count) == count;
}

}  // namespace sandtable::testing
