#include "support/sockets.hpp"

#include <fmt/format.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>

#include "support/patience.hpp"

namespace sandtable::testing {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using Tcp = asio::ip::tcp;

void connect_to(Tcp::socket& socket, std::uint16_t port) {
  socket.connect({asio::ip::address_v4::loopback(), port});
  socket.set_option(Tcp::no_delay(true));
}

// Runs the operation that `start` begins with the handler that it is given.
template <typename Start>
beast::error_code await_operation(asio::io_context& context, const Start& start) {
  const auto result = std::make_shared<std::optional<beast::error_code>>();
  start([result](beast::error_code error, auto... /*bytes*/) { *result = error; });

  context.restart();
  context.run_for(patience);
  if (!*result) {
    throw std::runtime_error("the server did not answer");
  }
  return **result;
}

}  // namespace

struct WebSocket::Parts {
  asio::io_context context;
  beast::websocket::stream<Tcp::socket, false> stream{context};
  beast::flat_buffer buffer;

  // A send to a server that has gone shows in the next receive.
  void send(const std::string& frame, bool binary) {
    stream.binary(binary);
    await_operation(context, [&](auto handler) { stream.async_write(asio::buffer(frame), handler); });
  }
};

WebSocket::WebSocket(std::uint16_t port, const Handshake& handshake) : parts_(std::make_unique<Parts>()) {
  auto& stream = parts_->stream;
  connect_to(stream.next_layer(), port);

  stream.set_option(beast::websocket::stream_base::decorator([handshake](auto& request) {
    if (!handshake.origin.empty()) {
      request.set(beast::http::field::origin, handshake.origin);
    }
    if (!handshake.forwarded_for.empty()) {
      request.set("X-Forwarded-For", handshake.forwarded_for);
    }
  }));

  const std::string host = handshake.host.empty() ? fmt::format("127.0.0.1:{}", port) : handshake.host;
  const auto shake = [&](auto handler) { stream.async_handshake(host, handshake.path, handler); };
  if (const beast::error_code error = await_operation(parts_->context, shake)) {
    throw std::runtime_error("the server would not upgrade: " + error.message());
  }
}

WebSocket::~WebSocket() = default;

void WebSocket::send(const std::string& frame) {
  parts_->send(frame, true);
}

void WebSocket::send_text(const std::string& frame) {
  parts_->send(frame, false);
}

std::optional<std::string> WebSocket::receive() {
  parts_->buffer.clear();
  if (await_operation(parts_->context, [&](auto handler) { parts_->stream.async_read(parts_->buffer, handler); })) {
    return std::nullopt;
  }
  return beast::buffers_to_string(parts_->buffer.data());
}

struct PlainSocket::Parts {
  asio::io_context context;
  Tcp::socket socket{context};
  std::string received;
};

PlainSocket::PlainSocket(std::uint16_t port) : parts_(std::make_unique<Parts>()) {
  connect_to(parts_->socket, port);
}

PlainSocket::~PlainSocket() = default;

void PlainSocket::send(const std::string& bytes) {
  await_operation(parts_->context,
                  [&](auto handler) { asio::async_write(parts_->socket, asio::buffer(bytes), handler); });
}

std::string PlainSocket::receive_until(const std::string& text) {
  await_operation(parts_->context, [&](auto handler) {
    asio::async_read_until(parts_->socket, asio::dynamic_buffer(parts_->received), text, handler);
  });
  return parts_->received;
}

std::string PlainSocket::receive_all() {
  await_operation(parts_->context, [&](auto handler) {
    asio::async_read(parts_->socket, asio::dynamic_buffer(parts_->received), handler);
  });
  return parts_->received;
}

std::string http_get(std::uint16_t port, const std::string& target, const std::string& headers) {
  PlainSocket socket(port);
  socket.send(
      fmt::format("GET {} HTTP/1.1\r\nHost: 127.0.0.1:{}\r\nConnection: close\r\n{}\r\n", target, port, headers));
  return socket.receive_all();
}

}  // namespace sandtable::testing
