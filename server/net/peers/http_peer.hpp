#pragma once

#include "net/peers/service.hpp"

namespace sandtable::net::peers {

// What every kind of HTTP connection shares: a place at its address, a deadline, a response, and a way to part.
class HttpPeer : public Peer, public std::enable_shared_from_this<HttpPeer> {
 public:
  // At a full address it is the idlest that goes, so that unfinished handshakes keep no newcomer out.
  HttpPeer(Service& service, Socket socket, std::shared_ptr<Caller> caller)
      : service_(service), socket_(std::move(socket)), caller_(std::move(caller)), deadline_(socket_.get_executor()) {
    if (!caller_) {
      return;
    }

    std::list<Peer*>& others = caller_->http_connections;
    if (!others.empty() && others.size() >= service_.settings.per_address.http_connections) {
      ++service_.counts.address_full;
      service_.warn_of(*caller_, "HTTP connections");
      const std::shared_ptr<Peer> idlest = service_.peers.at(others.front());
      idlest->close();
    }
    place_ = others.insert(others.end(), this);
  }

  void close() override {
    deadline_.cancel();
    beast::close_socket(socket_);
    if (const std::shared_ptr<Caller> caller = std::exchange(caller_, nullptr)) {
      caller->http_connections.erase(place_);
    }
    service_.peers.erase(this);
  }

 protected:
  using HttpResponse = http::response<http::span_body<const char>>;

  template <typename Kind>
  std::shared_ptr<Kind> shared_as() {
    return std::static_pointer_cast<Kind>(shared_from_this());
  }

  // A handler that keeps the peer alive.
  template <typename Kind>
  auto then(void (Kind::*next)(Error, std::size_t)) {
    return beast::bind_front_handler(next, shared_as<Kind>());
  }

  // Called whenever he has done something.
  void close_at(Clock::time_point time) {
    if (caller_) {
      caller_->http_connections.splice(caller_->http_connections.end(), caller_->http_connections, place_);
    }

    deadline_.expires_at(time);
    deadline_.async_wait([self = shared_from_this()](Error cancelled) {
      if (!cancelled) {
        self->close();
      }
    });
  }

  Clock::time_point usual_deadline() const { return Clock::now() + service_.settings.http_time; }

  // The page's body must outlive the writing of it.
  void prepare(const PageResponse& page, bool keep_alive) {
    response_ = {};
    response_.result(page.status);
    response_.keep_alive(keep_alive);
    response_.content_length(page.body.size());
    response_.body() = {page.body.data(), page.body.size()};
    for (const auto& [name, value] : page.headers) {
      response_.set(name, value);
    }
  }

  void part() {
    Error ignored;
    socket_.shutdown(Socket::shutdown_send, ignored);
    drain({}, 0);
  }

  Service& service_;
  Socket socket_;
  beast::flat_buffer buffer_;
  HttpResponse response_;

  // Null for an address with no limits, and once it is closed.
  std::shared_ptr<Caller> caller_;

 private:
  // To close with a request half read would reset the connection, and could lose him the answer.
  void drain(Error error, std::size_t /*bytes*/) {
    if (error) {
      return close();
    }

    buffer_.clear();
    socket_.async_read_some(buffer_.prepare(limits::http_header_bytes), then(&HttpPeer::drain));
  }

  Timer deadline_;
  std::list<Peer*>::iterator place_;
};

// One long exchange. A slow line is given its time for as long as it moves.
class PatientPeer : public HttpPeer {
 public:
  using HttpPeer::HttpPeer;

  void close() override {
    let_go();
    HttpPeer::close();
  }

 protected:
  // Gives back the memory that the exchange holds. Does no harm a second time.
  virtual void let_go() = 0;

  void allow_more_time() { close_at(std::min(usual_deadline(), last_deadline_)); }
  void wait_for_the_host() { close_at(last_deadline_); }

  void send_response() {
    serializer_.emplace(response_);
    on_write({}, 0);
  }

 private:
  void on_write(Error error, std::size_t /*bytes*/) {
    if (error || !socket_.is_open()) {
      return close();
    }

    allow_more_time();
    if (!serializer_->is_done()) {
      return http::async_write_some(socket_, *serializer_, then(&PatientPeer::on_write));
    }

    let_go();
    part();
  }

  Clock::time_point last_deadline_ = Clock::now() + std::chrono::seconds(limits::transfer_seconds);
  std::optional<http::response_serializer<HttpResponse::body_type>> serializer_;
};

}  // namespace sandtable::net::peers
