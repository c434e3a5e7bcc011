// All of Asio and Beast is in this one file, because each file that includes them takes most of a minute to compile.
#include "net/server.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <csignal>
#include <limits>
#include <optional>
#include <unordered_map>

#include "common/refusal.hpp"
#include "net/outbox.hpp"
#include "net/pacer.hpp"
#include "net/transfers.hpp"

namespace sandtable::net {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;

// A named executor is smaller and quicker than the default, which can hold any.
using Executor = asio::io_context::executor_type;
using Tcp = asio::ip::tcp;
using Socket = asio::basic_stream_socket<Tcp, Executor>;
using Acceptor = asio::basic_socket_acceptor<Tcp, Executor>;
using Timer = asio::steady_timer::rebind_executor<Executor>::other;
using HttpRequest = http::request<http::empty_body>;
using HttpResponse = http::response<http::span_body<const char>>;
using HeaderParser = http::request_parser<http::empty_body>;
using Error = beast::error_code;

// One open connection.
class Peer {
 public:
  virtual ~Peer() = default;

  // Does no harm a second time.
  virtual void close() = 0;
};

// What every connection shares.
struct Service {
  ServerSettings settings;
  Site site;
  host::Host* host = nullptr;
  std::unordered_map<const Peer*, std::shared_ptr<Peer>> peers;

  // Each transfer that is under way holds a copy, which is how they are counted.
  std::shared_ptr<bool> transfer_token = std::make_shared<bool>();

  template <typename Kind>
  std::shared_ptr<Kind> adopt(Socket socket) {
    auto peer = std::make_shared<Kind>(*this, std::move(socket));
    peers.emplace(peer.get(), peer);
    return peer;
  }
};

// A client's WebSocket. Its next request is read only when the last is answered and all is sent,
// so a client that floods, or does not read, slows nobody but itself.
class SocketPeer final : public Peer, public host::Connection, public std::enable_shared_from_this<SocketPeer> {
 public:
  SocketPeer(Service& service, Socket socket)
      : service_(service), stream_(std::move(socket)), pause_(stream_.get_executor()) {}

  void start(const HttpRequest& upgrade) {
    // Beast pings at half the idle time, which also keeps a proxy from cutting a quiet table off.
    stream_.set_option(websocket::stream_base::timeout{service_.settings.http_time, service_.settings.idle_time, true});
    stream_.set_option(websocket::stream_base::decorator(
        [](websocket::response_type& response) { response.set(http::field::server, "Sandtable"); }));
    stream_.read_message_max(limits::frame_bytes);
    stream_.auto_fragment(false);
    stream_.binary(true);
    stream_.async_accept(upgrade, beast::bind_front_handler(&SocketPeer::on_accept, shared_from_this()));
  }

  void push(host::Frame frame) override {
    if (!open_) {
      return;
    }

    if (!outbox_.add(std::move(frame))) {
      hang_up();
    } else if (outbox_.size() == 1) {
      write_first();
    }
  }

  void answer(host::Frame frame) override {
    answered_ = true;
    push(std::move(frame));
  }

  void hang_up() override {
    if (std::exchange(open_, false)) {
      asio::post(stream_.get_executor(), [self = shared_from_this()] { self->close(); });
    }
  }

  void close() override {
    open_ = false;
    pause_.cancel();
    beast::close_socket(stream_.next_layer());
    if (std::exchange(known_to_host_, false)) {
      service_.host->disconnect(*this);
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
    service_.host->connect(*this);
    read();
  }

  void read() { stream_.async_read(buffer_, beast::bind_front_handler(&SocketPeer::on_read, shared_from_this())); }

  void on_read(Error error, std::size_t bytes) {
    if (error || !open_) {
      return close();
    }

    if (stream_.got_binary()) {
      service_.host->receive(*this, {static_cast<const char*>(buffer_.data().data()), bytes});
    } else {
      service_.host->reject(*this, "A request must be protobuf in a binary frame, not text.");
    }

    constexpr std::size_t usual_bytes = 4096;
    buffer_.clear();
    if (buffer_.capacity() > usual_bytes) {
      buffer_.shrink_to_fit();
    }
  }

  void write_first() {
    stream_.async_write(asio::buffer(outbox_.first()),
                        beast::bind_front_handler(&SocketPeer::on_write, shared_from_this()));
  }

  void on_write(Error error, std::size_t /*bytes*/) {
    if (error || !open_) {
      return close();
    }

    outbox_.remove_first();
    if (!outbox_.empty()) {
      write_first();
    } else if (std::exchange(answered_, false)) {
      read_at_pace();
    }
  }

  void read_at_pace() {
    const Pacer::Clock::duration wait = pacer_.wait_at(Pacer::Clock::now());
    if (wait == Pacer::Clock::duration::zero()) {
      return read();
    }

    pause_.expires_after(wait);
    pause_.async_wait([self = shared_from_this()](Error cancelled) {
      if (!cancelled) {
        self->read();
      }
    });
  }

  Service& service_;
  websocket::stream<Socket, false> stream_;
  beast::flat_buffer buffer_;
  Outbox outbox_;
  Pacer pacer_;
  Timer pause_;
  bool open_ = false;
  bool known_to_host_ = false;
  bool answered_ = false;
};

// What the two kinds of HTTP connection share: a deadline, a response, and a way to part.
class HttpPeer : public Peer, public std::enable_shared_from_this<HttpPeer> {
 public:
  HttpPeer(Service& service, Socket socket)
      : service_(service), socket_(std::move(socket)), deadline_(socket_.get_executor()) {}

  void close() override {
    deadline_.cancel();
    beast::close_socket(socket_);
    service_.peers.erase(this);
  }

 protected:
  // A handler that keeps the peer alive.
  template <typename Kind>
  auto then(void (Kind::*next)(Error, std::size_t)) {
    return beast::bind_front_handler(next, std::static_pointer_cast<Kind>(shared_from_this()));
  }

  void close_at(Timer::time_point time) {
    deadline_.expires_at(time);
    deadline_.async_wait([self = shared_from_this()](Error cancelled) {
      if (!cancelled) {
        self->close();
      }
    });
  }

  Timer::time_point usual_deadline() const { return Timer::clock_type::now() + service_.settings.http_time; }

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
};

// One download or upload. Its ticket and its size are judged before any of its body is read.
class FilePeer final : public HttpPeer {
 public:
  using HttpPeer::HttpPeer;

  void start(HeaderParser&& header, beast::flat_buffer unread) {
    buffer_ = std::move(unread);
    parser_.emplace(std::move(header));

    if (std::cmp_greater(service_.transfer_token.use_count(), service_.settings.transfers)) {
      return send(too_many_transfers());
    }

    const auto& request = parser_->get();
    std::optional<host::Transfer> transfer = service_.host->redeem(bearer_of(request[http::field::authorization]));
    if (!transfer) {
      return send(no_ticket());
    }
    if (request.method() != (transfer->upload_bytes > 0 ? http::verb::post : http::verb::get)) {
      return send(wrong_method(*transfer));
    }
    if (parser_->content_length().value_or(0) > transfer->upload_bytes) {
      return send(too_large(*transfer));
    }

    transfer_ = std::move(*transfer);
    token_ = service_.transfer_token;
    parser_->body_limit(transfer_.upload_bytes);

    // Beast reads no more at a time than the buffer has room for.
    constexpr std::size_t read_bytes = 64 * 1024;
    buffer_.reserve(read_bytes);
    on_read({}, 0);
  }

 private:
  // A slow line is given its time for as long as it moves.
  void allow_more_time() { close_at(std::min(usual_deadline(), last_deadline_)); }

  void on_read(Error error, std::size_t /*bytes*/) {
    if (error == http::error::body_limit) {
      return send(too_large(transfer_));
    }
    if (error || !socket_.is_open()) {
      return close();
    }

    if (parser_->is_done()) {
      return carry_out();
    }
    allow_more_time();
    http::async_read_some(socket_, buffer_, *parser_, then(&FilePeer::on_read));
  }

  void carry_out() {
    close_at(last_deadline_);

    const auto self = std::static_pointer_cast<FilePeer>(shared_from_this());
    transfer_.carry_out(std::move(parser_->get().body()),
                        [self](host::Parcel parcel) { self->send(std::move(parcel)); });
  }

  void send(host::Parcel parcel) {
    parcel_ = std::move(parcel);
    prepare(response_of(parcel_), false);
    if (!parcel_.file_name.empty()) {
      response_.set(http::field::content_disposition, "attachment; filename=\"" + parcel_.file_name + "\"");
    }

    serializer_.emplace(response_);
    on_write({}, 0);
  }

  void on_write(Error error, std::size_t /*bytes*/) {
    if (error || !socket_.is_open()) {
      return close();
    }

    allow_more_time();
    if (!serializer_->is_done()) {
      return http::async_write_some(socket_, *serializer_, then(&FilePeer::on_write));
    }

    // Swapped, because assigning to a string keeps its memory.
    std::string().swap(parcel_.body);
    std::string().swap(parser_->get().body());
    token_.reset();
    part();
  }

  Timer::time_point last_deadline_ = Timer::clock_type::now() + std::chrono::seconds(limits::transfer_seconds);
  std::optional<http::request_parser<http::string_body>> parser_;
  std::optional<http::response_serializer<HttpResponse::body_type>> serializer_;
  host::Transfer transfer_;
  host::Parcel parcel_;
  std::shared_ptr<bool> token_;
};

// A connection that asks for the page's files, until it asks to become a WebSocket or a transfer.
class PagePeer final : public HttpPeer {
 public:
  using HttpPeer::HttpPeer;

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
    if (!error && name == "file") {
      service_.adopt<FilePeer>(std::move(socket_))->start(std::move(*parser_), std::move(buffer_));
      return close();
    }
    if (error || !parser_->is_done()) {
      return turn_away(400, "The request must be HTTP, with no body.\n");
    }
    if (name == "ws") {
      return upgrade(request);
    }

    const PageRequest asked{request.method_string(), request.target(), request[http::field::accept_encoding],
                            request[http::field::if_none_match]};
    send(service_.site.respond(asked), request.keep_alive());
  }

  void upgrade(const HttpRequest& request) {
    if (!websocket::is_upgrade(request)) {
      return turn_away(426, "This address is for a WebSocket. A proxy in front must pass on the Upgrade header.\n");
    }
    if (!origin_is_allowed(request[http::field::origin], request[http::field::host], service_.settings.page_url)) {
      return turn_away(403, "Only this server's own page may connect. Behind a proxy, start the server with --url.\n");
    }

    service_.adopt<SocketPeer>(std::move(socket_))->start(request);
    close();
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

  std::optional<HeaderParser> parser_;
};

Acceptor listen_on(asio::io_context& context, const Address& address) {
  try {
    const auto found =
        Tcp::resolver(context).resolve(address.host, std::to_string(address.port), Tcp::resolver::passive);

    // It sets SO_REUSEADDR, so that a server that is restarted has its port back at once.
    return {context.get_executor(), found.begin()->endpoint()};
  } catch (const boost::system::system_error& error) {
    require(error.code() != asio::error::address_in_use,
            "Port {} is in use, perhaps by another Sandtable server. Stop that, or choose another port with --listen.",
            address.port);
    refuse("The server cannot listen on {}: {}.", address.text(), error.code().message());
  }
}

}  // namespace

class Server::Loop {
 public:
  Loop(ServerSettings settings, std::span<const EmbeddedFile> page)
      : service_{std::move(settings), Site(page)}, acceptor_(listen_on(context_, service_.settings.listen)) {}

  Address address() const { return {service_.settings.listen.host, acceptor_.local_endpoint().port()}; }

  void post(std::function<void()> work) { asio::post(context_, std::move(work)); }

  void run(host::Host& host) {
    service_.host = &host;
    signals_.async_wait([this](Error /*error*/, int /*signal*/) { stop(); });
    accept();
    context_.run();
  }

  void stop() {
    acceptor_.close();
    while (!service_.peers.empty()) {
      const std::shared_ptr<Peer> peer = service_.peers.begin()->second;
      peer->close();
    }
    context_.stop();
  }

 private:
  void accept() { acceptor_.async_accept(context_.get_executor(), beast::bind_front_handler(&Loop::on_accept, this)); }

  void on_accept(Error error, Socket socket) {
    if (error) {
      return accept_later(error.message());
    }
    if (service_.peers.size() >= service_.settings.connections) {
      return accept_later("the server is full");
    }

    refusing_ = false;
    socket.set_option(Tcp::no_delay(true), error);
    service_.adopt<PagePeer>(std::move(socket))->read();
    accept();
  }

  // With no file descriptor left, trying again at once would spin.
  void accept_later(const std::string& reason) {
    if (!std::exchange(refusing_, true)) {
      spdlog::warn("New connections are not being taken: {}", reason);
    }

    pause_.expires_after(std::chrono::milliseconds(100));
    pause_.async_wait([this](Error /*error*/) { accept(); });
  }

  asio::io_context context_{1};
  Service service_;
  Acceptor acceptor_;
  asio::signal_set signals_{context_, SIGINT, SIGTERM};
  Timer pause_{context_};
  bool refusing_ = false;
};

Server::Server(ServerSettings settings, std::span<const EmbeddedFile> page)
    : loop_(std::make_unique<Loop>(std::move(settings), page)) {}

Server::~Server() = default;

Address Server::address() const {
  return loop_->address();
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
