#include "client/terminal/net/socket.hpp"

#include <boost/asio/connect.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <chrono>
#include <functional>

#include "common/limits.hpp"
#include "common/refusal.hpp"

namespace sandtable::terminal {
namespace transport {

namespace asio = boost::asio;
using ErrorCode = boost::system::error_code;
using TcpSocket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;

// A stream of bytes that chooses between plain and TLS when it runs. So Beast, which is slow to compile, is
// instantiated once, and each kind of stream for one type of handler.
class Stream {
 public:
  using executor_type = TcpSocket::executor_type;

  explicit Stream(asio::io_context& io) : tcp_(io) {}

  executor_type get_executor() { return tcp_.get_executor(); }
  TcpSocket& tcp() { return tcp_; }
  asio::ssl::stream<TcpSocket&>& add_tls(asio::ssl::context& context) { return tls_.emplace(tcp_, context); }

  template <typename Buffers, typename Handler>
  void async_read_some(const Buffers& buffers, Handler handler) {
    const auto first = std::find_if(asio::buffer_sequence_begin(buffers), asio::buffer_sequence_end(buffers), has_room);
    read(first == asio::buffer_sequence_end(buffers) ? asio::mutable_buffer() : *first, erased(std::move(handler)));
  }

  template <typename Buffers, typename Handler>
  void async_write_some(const Buffers& buffers, Handler handler) {
    outgoing_ = boost::beast::buffers_to_string(buffers);
    write(erased(std::move(handler)));
  }

 private:
  using Completion = std::function<void(ErrorCode, std::size_t)>;

  static bool has_room(asio::mutable_buffer buffer) { return buffer.size() > 0; }

  template <typename Handler>
  static Completion erased(Handler handler) {
    return [shared = std::make_shared<Handler>(std::move(handler))](ErrorCode error, std::size_t bytes) {
      (*shared)(error, bytes);
    };
  }

  void read(asio::mutable_buffer buffer, Completion completion) {
    if (tls_) {
      tls_->async_read_some(buffer, std::move(completion));
    } else {
      tcp_.async_read_some(buffer, std::move(completion));
    }
  }

  void write(Completion completion) {
    if (tls_) {
      tls_->async_write_some(asio::buffer(outgoing_), std::move(completion));
    } else {
      tcp_.async_write_some(asio::buffer(outgoing_), std::move(completion));
    }
  }

  TcpSocket tcp_;
  std::optional<asio::ssl::stream<TcpSocket&>> tls_;
  std::string outgoing_;
};

// Beast finds these two by their argument.
void beast_close_socket(Stream& stream) {
  ErrorCode ignored;
  stream.tcp().close(ignored);
}

template <typename Handler>
void async_teardown(boost::beast::role_type, Stream& stream, Handler handler) {
  beast_close_socket(stream);
  asio::post(stream.get_executor(), [done = std::move(handler)]() mutable { done(ErrorCode()); });
}

}  // namespace transport

namespace asio = boost::asio;
namespace websocket = boost::beast::websocket;
using transport::ErrorCode;

// A connection to the server, which then becomes a WebSocket or carries one upload.
class Channel {
 public:
  Channel(const Address& address, const std::string& ca_file) : server_(address.authority) {
    if (address.secure) {
      trust(ca_file);
    }
    connect(address);
    if (address.secure) {
      start_tls(address.host);
    }
  }

  void upgrade(const Address& address) {
    socket_.set_option(
        websocket::stream_base::timeout{.handshake_timeout = websocket::stream_base::none(),
                                        .idle_timeout = std::chrono::seconds(limits::client_idle_seconds),
                                        .keep_alive_pings = true});
    socket_.read_message_max(limits::client_reply_bytes);
    socket_.binary(true);

    Outcome outcome;
    websocket::response_type response;
    const std::string path = address.socket_path();
    socket_.async_handshake(response, address.authority, path, Record{&outcome});

    const ErrorCode error = await(outcome);
    if (error == websocket::error::upgrade_declined) {
      throw LineDown(fmt::format("No Sandtable server answers at {}{} (HTTP status {}).", server_, address.path,
                                 response.result_int()));
    }
    check(error, "No Sandtable server answers at");
  }

  HttpAnswer post(const Address& address, const std::string& ticket, std::string_view bytes) {
    ErrorCode error =
        write(fmt::format("POST {} HTTP/1.1\r\nHost: {}\r\nAuthorization: Bearer {}\r\n"
                          "Content-Type: application/octet-stream\r\nContent-Length: {}\r\n"
                          "Connection: close\r\n\r\n",
                          address.file_path(), address.authority, ticket, bytes.size()));
    if (!error) {
      error = write(bytes);
    }

    // A server that stopped reading may have said why.
    Outcome outcome;
    websocket::response_type response;
    boost::beast::http::async_read(stream(), incoming_, response, Record{&outcome});
    if (const ErrorCode unanswered = await(outcome, limits::client_upload_seconds)) {
      check(error ? error : unanswered, "Lost the connection to");
    }
    return {response.result_int(), std::move(response.body())};
  }

  void send(const std::string& message) {
    Outcome outcome;
    socket_.async_write(asio::buffer(message), Record{&outcome});
    finish(outcome, "Lost the connection to");
  }

  std::optional<std::string> receive(bool wait) {
    if (!reading_) {
      reading_ = true;
      socket_.async_read(incoming_, Record{&read_});
    }

    io_.restart();
    while (!read_ && (wait ? io_.run_one() : io_.poll_one()) > 0) {
    }
    if (!read_) {
      return std::nullopt;
    }
    check(*read_, "Lost the connection to");

    std::string message = boost::beast::buffers_to_string(incoming_.data());
    incoming_.clear();
    read_.reset();
    reading_ = false;
    return message;
  }

  int descriptor() { return stream().tcp().native_handle(); }

 private:
  using Outcome = std::optional<ErrorCode>;

  struct Record {
    Outcome* outcome;
    void operator()(ErrorCode error, const auto&...) const { *outcome = error; }
  };

  transport::Stream& stream() { return socket_.next_layer(); }

  void check(ErrorCode error, std::string_view failure) const {
    if (error) {
      const bool closed = error == asio::error::eof || error == asio::ssl::error::stream_truncated;
      throw LineDown(fmt::format("{} {}: {}.", failure, server_, closed ? "the server closed it" : error.message()));
    }
  }

  // Closing the socket ends an operation that takes too long.
  ErrorCode await(const Outcome& outcome, int seconds = limits::client_connect_seconds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(seconds);
    io_.restart();
    while (!outcome && io_.run_one_until(deadline) > 0) {
    }
    if (outcome) {
      return *outcome;
    }

    beast_close_socket(stream());
    while (!outcome && io_.run_one() > 0) {
    }
    return asio::error::timed_out;
  }

  void finish(const Outcome& outcome, std::string_view failure) { check(await(outcome), failure); }

  // In pieces, so that a slow line is given up only if it stalls.
  ErrorCode write(std::string_view bytes) {
    constexpr std::size_t piece_bytes = 16 * 1024;

    ErrorCode error;
    for (std::size_t start = 0; start < bytes.size() && !error; start += piece_bytes) {
      Outcome outcome;
      asio::async_write(stream(), asio::buffer(bytes.substr(start, piece_bytes)), Record{&outcome});
      error = await(outcome, limits::client_upload_seconds);
    }
    return error;
  }

  void trust(const std::string& ca_file) {
    tls_context_.emplace(asio::ssl::context::tls_client);
    SSL_CTX_set_min_proto_version(tls_context_->native_handle(), TLS1_2_VERSION);
    tls_context_->set_verify_mode(asio::ssl::verify_peer);

    if (ca_file.empty()) {
      tls_context_->set_default_verify_paths();
      return;
    }
    ErrorCode error;
    tls_context_->load_verify_file(ca_file, error);
    require(!error, "{} holds no certificate in PEM form.", ca_file);
  }

  void connect(const Address& address) {
    ErrorCode error;
    const auto endpoints = asio::ip::tcp::resolver(io_).resolve(address.host, address.port, error);
    check(error, "Cannot find");

    for (const auto& endpoint : endpoints) {
      Outcome outcome;
      beast_close_socket(stream());
      stream().tcp().async_connect(endpoint, Record{&outcome});
      error = await(outcome);
      if (!error) {
        stream().tcp().set_option(asio::ip::tcp::no_delay(true), error);
        break;
      }
    }
    check(error, "Cannot reach");
  }

  void start_tls(const std::string& host) {
    auto& tls = stream().add_tls(*tls_context_);
    SSL* const ssl = tls.native_handle();

    // SNI is for names alone.
    const bool is_ip_address = X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(ssl), host.c_str()) == 1;
    if (!is_ip_address && (SSL_set1_host(ssl, host.c_str()) != 1 || SSL_set_tlsext_host_name(ssl, host.c_str()) != 1)) {
      throw LineDown(fmt::format("A certificate cannot be checked against the name {}.", host));
    }

    Outcome outcome;
    tls.async_handshake(asio::ssl::stream_base::client, Record{&outcome});
    const ErrorCode error = await(outcome);
    if (const long verdict = SSL_get_verify_result(ssl); verdict != X509_V_OK) {
      throw LineDown(fmt::format("The certificate of {} cannot be trusted: {}. --ca-file names an authority to trust.",
                                 server_, X509_verify_cert_error_string(verdict)));
    }
    check(error, "Cannot start TLS with");
  }

  std::string server_;
  asio::io_context io_;
  std::optional<asio::ssl::context> tls_context_;
  boost::beast::flat_buffer incoming_;
  websocket::stream<transport::Stream, false> socket_{io_};
  bool reading_ = false;
  Outcome read_;
};

Socket::Socket(const Address& address, const std::string& ca_file)
    : channel_(std::make_unique<Channel>(address, ca_file)) {
  channel_->upgrade(address);
}

Socket::~Socket() = default;

void Socket::send(const std::string& message) {
  channel_->send(message);
}

std::string Socket::receive() {
  return channel_->receive(true).value();
}

std::optional<std::string> Socket::try_receive() {
  return channel_->receive(false);
}

int Socket::descriptor() const {
  return channel_->descriptor();
}

HttpAnswer post_file(const Address& address, const std::string& ca_file, const std::string& ticket,
                     std::string_view bytes) {
  return Channel(address, ca_file).post(address, ticket, bytes);
}

}  // namespace sandtable::terminal
