#pragma once

#include <openssl/ssl.h>

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "support/temp_folder.hpp"

namespace sandtable::testing {

// A reverse proxy on loopback. It ends TLS with a certificate that it has just made, and serves a Sandtable server
// under /club/.
class Relay {
 public:
  // `certified_for` is a subjectAltName, such as "DNS:localhost".
  Relay(std::uint16_t server_port, const std::string& certified_for);
  ~Relay();

  std::uint16_t port() const { return port_; }
  std::string certificate_file() const { return files_.path() / "certificate.pem"; }

  // What the latest client asked for by SNI.
  std::string name_asked_for() const;

  // The server's next message is thrown away, and its connection cut.
  void lose_next_reply() { losing_ = true; }

 private:
  void make_certificate(const std::string& certified_for);
  void accept_clients();
  void serve(int client);
  bool pass_up(SSL* client, int server, bool is_first) const;
  bool pass_down(int server, SSL* client);

  std::uint16_t server_port_;
  TempFolder files_;
  std::unique_ptr<SSL_CTX, decltype(&SSL_CTX_free)> tls_{SSL_CTX_new(TLS_server_method()), SSL_CTX_free};
  int listener_ = -1;
  std::uint16_t port_ = 0;

  mutable std::mutex mutex_;
  std::string name_asked_for_;
  std::atomic<bool> losing_ = false;
  std::thread acceptor_;
};

}  // namespace sandtable::testing
