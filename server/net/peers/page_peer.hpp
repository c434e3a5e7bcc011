#pragma once

#include <limits>

#include "net/peers/file_peer.hpp"
#include "net/peers/picture_peer.hpp"
#include "net/peers/socket_peer.hpp"

namespace sandtable::net::peers {

// Whom a listener is for.
enum class Door { club, metrics };

// A connection that asks for the page's files, until it asks to become a WebSocket, a transfer or a picture.
class PagePeer final : public HttpPeer {
 public:
  PagePeer(Service& service, Socket socket, const IpAddress& from, Door door)
      : HttpPeer(service, std::move(socket), service.caller_at(from)), from_(from), door_(door) {}

  void read() {
    close_at(usual_deadline());

    // Only a ticket says how large a body may be.
    parser_.emplace();
    parser_->header_limit(limits::http_header_bytes);
    parser_->body_limit(std::numeric_limits<std::uint64_t>::max());
    http::async_read_header(socket_, buffer_, *parser_, then(&PagePeer::on_read));
  }

 private:
  void on_read(Error error, std::size_t /*bytes*/) {
    if (error == http::error::end_of_stream || !socket_.is_open()) {
      return close();
    }
    if (error == http::error::header_limit) {
      return turn_away(431, "The request's headers are too long.\n");
    }

    const HttpRequest& request = parser_->get();
    const std::string_view name = file_named_by(request.target());
    if (!error && name == "file" && door_ == Door::club) {
      return become<FilePeer>(service_.caller_of(from_, request))->start(std::move(*parser_), std::move(buffer_));
    }
    if (error || !parser_->is_done()) {
      return turn_away(400, "The request must be HTTP, with no body.\n");
    }
    route(request, name);
  }

  void route(const HttpRequest& request, std::string_view name) {
    const bool only_reads = request.method() == http::verb::get || request.method() == http::verb::head;
    if (name == "healthz" && only_reads) {
      return report_health(request);
    }
    if (door_ == Door::metrics) {
      return name == "metrics" && only_reads ? report_metrics(request)
                                             : turn_away(404, "Only /metrics and /healthz are served here.\n");
    }
    if (name == "ws") {
      return upgrade(request);
    }
    if (const std::optional<std::string_view> id = picture_id_in(name); id && only_reads) {
      return become<PicturePeer>(service_.caller_of(from_, request))->start(*id, request);
    }

    const PageRequest asked{request.method_string(), request.target(), request[http::field::accept_encoding],
                            request[http::field::if_none_match]};
    send(service_.site.respond(asked), request.keep_alive());
  }

  void report_health(const HttpRequest& request) {
    const std::string trouble = service_.trouble ? service_.trouble() : "";
    text_ = (trouble.empty() ? "ok" : trouble) + "\n";
    send(plain_response(trouble.empty() ? 200 : 503, text_), request.keep_alive());
  }

  void report_metrics(const HttpRequest& request) {
    text_ = service_.metrics();
    send(response_of_type(200, "text/plain; version=0.0.4; charset=utf-8", text_), request.keep_alive());
  }

  void upgrade(const HttpRequest& request) {
    if (!websocket::is_upgrade(request)) {
      return turn_away(426, "This address is for a WebSocket. A proxy in front must pass on the Upgrade header.\n");
    }
    if (!origin_is_allowed(request[http::field::origin], request[http::field::host], service_.settings.page_url)) {
      ++service_.counts.foreign_origins;
      return turn_away(403, "Only this server's own page may connect. Behind a proxy, start the server with --url.\n");
    }

    std::shared_ptr<Caller> caller = service_.caller_of(from_, request);
    if (caller && caller->sockets >= service_.settings.per_address.sockets) {
      ++service_.counts.address_full;
      service_.warn_of(*caller, "open tabs and clients");
      return turn_away(429, "Too many tabs and clients are open from your network. Close some, and try again.\n");
    }
    become<SocketPeer>(std::move(caller))->start(request);
  }

  // This one gives up its place first, so that the connection is never counted twice.
  template <typename Kind>
  std::shared_ptr<Kind> become(std::shared_ptr<Caller> caller) {
    Socket socket = std::move(socket_);
    close();
    return service_.adopt<Kind>(std::move(socket), std::move(caller));
  }

  void turn_away(unsigned status, std::string_view sentence) { send(plain_response(status, sentence), false); }

  void send(const PageResponse& page, bool keep_alive) {
    prepare(page, keep_alive);
    if (parser_->get().method() == http::verb::head || response_.result() == http::status::not_modified) {
      response_.body() = {};
    }
    http::async_write(socket_, response_, then(&PagePeer::on_write));
  }

  void on_write(Error error, std::size_t /*bytes*/) {
    if (error || !socket_.is_open()) {
      return close();
    }
    return response_.keep_alive() ? read() : part();
  }

  IpAddress from_;
  Door door_;
  std::optional<HeaderParser> parser_;

  // The body of a response that was made for him.
  std::string text_;
};

}  // namespace sandtable::net::peers
