#pragma once

#include <netinet/tcp.h>

#include <boost/asio/post.hpp>
#include <boost/beast/websocket.hpp>

#include "net/outbox.hpp"
#include "net/peers/service.hpp"

namespace sandtable::net::peers {

namespace websocket = beast::websocket;

// A client's WebSocket. Its next request is read only when the last is answered and all is sent,
// so a client that floods, or does not read, slows nobody but itself.
class SocketPeer final : public Peer, public host::Connection, public std::enable_shared_from_this<SocketPeer> {
 public:
  SocketPeer(Service& service, Socket socket, std::shared_ptr<Caller> caller)
      : service_(service),
        stream_(std::move(socket)),
        caller_(std::move(caller)),
        pacer_(service.settings.per_address.loop_burst),
        pause_(stream_.get_executor()) {
    if (caller_) {
      ++caller_->sockets;
    }
  }

  void start(const HttpRequest& upgrade) {
    Error ignored;
    stream_.next_layer().set_option(Socket::receive_buffer_size(limits::system_receive_bytes / 2), ignored);

    // Beast pings at half the idle time, which also keeps a proxy from cutting a quiet table off.
    stream_.set_option(websocket::stream_base::timeout{service_.settings.http_time, service_.settings.idle_time, true});
    stream_.set_option(websocket::stream_base::decorator(
        [](websocket::response_type& response) { response.set(http::field::server, "Sandtable"); }));
    stream_.auto_fragment(false);
    stream_.binary(true);
    stream_.async_accept(upgrade, beast::bind_front_handler(&SocketPeer::on_accept, shared_from_this()));
  }

  void push(host::Frame frame) override {
    if (!open_) {
      return;
    }

    if (!outbox_.add(std::move(frame))) {
      drop_stalled_reader();
    } else if (outbox_.size() == 1) {
      // The answer to his order follows its update at once, and one packet is cheaper than two.
      cork(serving_);
      write_first();
    }
  }

  void answer(host::Frame frame) override {
    if (answer_delay_ == Clock::duration::zero()) {
      serving_ = false;
      answered_ = true;
      return push(std::move(frame));
    }

    pause_until(Clock::now() + std::exchange(answer_delay_, {}), [this, held = std::move(frame)] { answer(held); });
  }

  void hang_up() override {
    if (std::exchange(open_, false)) {
      asio::post(stream_.get_executor(), [self = shared_from_this()] { self->close(); });
    }
  }

  bool take_ration(host::Rationed kind) override {
    if (!caller_ || caller_->take_ration(kind, Clock::now())) {
      return true;
    }

    ++service_.counts.rations_refused;
    service_.warn_of(*caller_, kind == host::Rationed::member ? "new members" : "new games");
    return false;
  }

  void note_wrong_link() override {
    ++service_.counts.wrong_links;
    if (!caller_) {
      return;
    }

    answer_delay_ = caller_->wait_for_wrong_link(Clock::now());
    if (answer_delay_ > Clock::duration::zero()) {
      service_.warn_of(*caller_, "wrong links");
    }
  }

  void close() override {
    open_ = false;
    pause_.cancel();
    beast::close_socket(stream_.next_layer());
    if (std::exchange(known_to_host_, false)) {
      --service_.counts.sockets;
      service_.host->disconnect(*this);
    }
    if (const std::shared_ptr<Caller> caller = std::exchange(caller_, nullptr)) {
      --caller->sockets;
    }
    service_.peers.erase(this);
  }

 private:
  void on_accept(Error error) {
    if (error || !stream_.next_layer().is_open()) {
      return close();
    }

    open_ = true;
    known_to_host_ = true;
    ++service_.counts.sockets;
    service_.host->connect(*this);
    read();
  }

  void read() {
    // A request that is only a little too long is read, so that it can be refused in words.
    stream_.read_message_max(request_bytes() + (limits::frame_bytes - limits::request_bytes));
    stream_.async_read(buffer_, beast::bind_front_handler(&SocketPeer::on_read, shared_from_this()));
  }

  void on_read(Error error, std::size_t bytes) {
    if (error || !open_) {
      service_.counts.oversize_frames += error == websocket::error::message_too_big ? 1 : 0;
      return close();
    }

    const Clock::time_point start = Clock::now();
    serving_ = true;
    if (stream_.got_binary()) {
      service_.host->receive(*this, {static_cast<const char*>(buffer_.data().data()), bytes});
    } else {
      service_.host->reject(*this, "A request must be protobuf in a binary frame, not text.");
    }
    charge_for_request(start, bytes);

    constexpr std::size_t usual_bytes = 4096;
    buffer_.clear();
    if (buffer_.capacity() > usual_bytes) {
      buffer_.shrink_to_fit();
    }
  }

  void charge_for_request(Clock::time_point start, std::size_t bytes) {
    const Clock::time_point now = Clock::now();
    const Clock::duration cost = now - start;
    ++service_.counts.requests;
    service_.counts.bytes_received += bytes;
    service_.counts.time_in_requests += cost;

    Clock::duration wait = pacer_.wait_at(now, cost);
    if (caller_) {
      wait = std::max(wait, caller_->wait_for_request(now, cost));
    }
    if (wait > Clock::duration::zero()) {
      next_read_at_ = now + wait;
    }
  }

  void write_first() {
    stream_.async_write(asio::buffer(outbox_.first()),
                        beast::bind_front_handler(&SocketPeer::on_write, shared_from_this()));
  }

  void on_write(Error error, std::size_t bytes) {
    if (error || !open_) {
      return close();
    }

    service_.counts.bytes_sent += bytes;
    outbox_.remove_first();
    if (!outbox_.empty()) {
      return write_first();
    }

    cork(false);
    if (std::exchange(answered_, false)) {
      read_at_pace();
    }
  }

  // While it is corked, the system holds back a packet that is not full.
  void cork(bool corked) {
    if (std::exchange(corked_, corked) != corked) {
      const int value = corked ? 1 : 0;
      ::setsockopt(stream_.next_layer().native_handle(), IPPROTO_TCP, TCP_CORK, &value, sizeof value);
    }
  }

  void read_at_pace() {
    if (!next_read_at_) {
      return read();
    }
    pause_until(*std::exchange(next_read_at_, std::nullopt), [this] { read(); });
  }

  void pause_until(Clock::time_point time, std::function<void()> next) {
    ++service_.counts.pauses;
    pause_.expires_at(time);
    pause_.async_wait([self = shared_from_this(), go_on = std::move(next)](Error cancelled) {
      if (!cancelled) {
        go_on();
      }
    });
  }

  // With a reset, or the system would go on holding what he has not read.
  void drop_stalled_reader() {
    Error ignored;
    stream_.next_layer().set_option(Socket::linger(true, 0), ignored);
    ++service_.counts.stalled_readers;
    hang_up();
  }

  Service& service_;
  websocket::stream<Socket, false> stream_;
  beast::flat_buffer buffer_;
  Outbox outbox_;

  // Null for an address with no limits.
  std::shared_ptr<Caller> caller_;
  Pacer pacer_;
  Timer pause_;
  std::optional<Clock::time_point> next_read_at_;
  Clock::duration answer_delay_{};

  bool open_ = false;
  bool known_to_host_ = false;
  bool serving_ = false;
  bool answered_ = false;
  bool corked_ = false;
};

}  // namespace sandtable::net::peers
