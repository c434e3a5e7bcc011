#pragma once

#include "common/refusal.hpp"
#include "net/peers/page_peer.hpp"

namespace sandtable::net::peers {

// One port, and the taking of connections on it.
class Listener {
 public:
  Listener(asio::io_context& context, Service& service, const Address& address, Door door)
      : service_(service), host_(address.host), door_(door), acceptor_(listen_on(context, address)), pause_(context) {
    // Each connection inherits it, and Linux doubles it. Left alone, a stalled reader's would grow to 4 MB.
    acceptor_.set_option(Socket::send_buffer_size(limits::system_send_bytes / 2));
  }

  Address address() const { return {host_, acceptor_.local_endpoint().port()}; }

  void accept() {
    acceptor_.async_accept(acceptor_.get_executor(), from_, beast::bind_front_handler(&Listener::on_accept, this));
  }

  void close() { acceptor_.close(); }

 private:
  using Acceptor = asio::basic_socket_acceptor<Tcp, Executor>;

  static Acceptor listen_on(asio::io_context& context, const Address& address) {
    try {
      const auto found =
          Tcp::resolver(context).resolve(address.host, std::to_string(address.port), Tcp::resolver::passive);

      // It sets SO_REUSEADDR, so that a server that is restarted has its port back at once.
      return {context.get_executor(), found.begin()->endpoint()};
    } catch (const boost::system::system_error& error) {
      require(error.code() != asio::error::address_in_use,
              "Port {} is in use, perhaps by another Sandtable server. Stop that, or choose another port.",
              address.port);
      refuse("The server cannot listen on {}: {}.", address.text(), error.code().message());
    }
  }

  static IpAddress bytes_of(const asio::ip::address& address) {
    return (address.is_v4() ? asio::ip::make_address_v6(asio::ip::v4_mapped, address.to_v4()) : address.to_v6())
        .to_bytes();
  }

  void on_accept(Error error, Socket socket) {
    if (error) {
      return accept_later(error.message());
    }

    // A full server can still be asked how it does.
    constexpr std::size_t spare_for_metrics = 8;
    if (service_.peers.size() >= service_.settings.connections + (door_ == Door::metrics ? spare_for_metrics : 0)) {
      note_refusal("the server is full");
      return accept();
    }

    socket.set_option(Tcp::no_delay(true), error);
    service_.adopt<PagePeer>(std::move(socket), bytes_of(from_.address()), door_)->read();
    accept();
  }

  // With no file descriptor left, trying again at once would spin.
  void accept_later(const std::string& reason) {
    note_refusal(reason);
    pause_.expires_after(std::chrono::milliseconds(100));
    pause_.async_wait([this](Error /*error*/) { accept(); });
  }

  void note_refusal(const std::string& reason) {
    ++service_.counts.server_full;
    if (warnings_.add_within(std::chrono::minutes(1), std::chrono::minutes(1), Clock::now())) {
      spdlog::warn("New connections are not being taken: {}", reason);
    }
  }

  Service& service_;
  std::string host_;
  Door door_;
  Acceptor acceptor_;
  Tcp::endpoint from_;
  Timer pause_;
  Debt warnings_;
};

}  // namespace sandtable::net::peers
