// The headers in this folder are for net/server.cpp alone: each file that includes Beast takes most of a minute.
#pragma once

#include <spdlog/spdlog.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <unordered_map>

#include "net/pictures.hpp"
#include "net/server.hpp"

namespace sandtable::net::peers {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;

// A named executor is smaller and quicker than the default, which can hold any.
using Executor = asio::io_context::executor_type;
using Tcp = asio::ip::tcp;
using Socket = asio::basic_stream_socket<Tcp, Executor>;
using Timer = asio::steady_timer::rebind_executor<Executor>::other;
using HttpRequest = http::request<http::empty_body>;
using HeaderParser = http::request_parser<http::empty_body>;
using Error = beast::error_code;

// What every connection shares.
struct Service {
  ServerSettings settings;
  Site site;
  host::Host* host = nullptr;
  Server::Text trouble;
  Server::Text metrics;

  std::unordered_map<const Peer*, std::shared_ptr<Peer>> peers;
  Callers callers{settings.per_address};
  Pictures pictures{[this](std::string_view id, const host::Deliver& deliver) { host->fetch_picture(id, deliver); }};
  std::size_t transfers = 0;
  Counts counts;
  Debt warnings;

  template <typename Kind, typename... More>
  std::shared_ptr<Kind> adopt(Socket socket, More&&... more) {
    auto peer = std::make_shared<Kind>(*this, std::move(socket), std::forward<More>(more)...);
    peers.emplace(peer.get(), peer);
    return peer;
  }

  // Before any request is read. Null for an address with no limits, and for a proxy, which speaks for many.
  std::shared_ptr<Caller> caller_at(const IpAddress& peer) {
    return is_within(peer, settings.unlimited) || is_within(peer, settings.proxies) ? nullptr : callers.at(peer);
  }

  // Null for an address with no limits.
  std::shared_ptr<Caller> caller_of(const IpAddress& peer, const HttpRequest& request) {
    std::string forwarded_for;
    for (auto [line, end] = request.equal_range("X-Forwarded-For"); line != end; ++line) {
      forwarded_for.append(forwarded_for.empty() ? "" : ",").append(line->value());
    }

    // If a proxy names nobody but itself, or nothing that can be read, a stranger may still be behind it.
    const IpAddress client = client_behind(peer, forwarded_for, settings.proxies);
    const bool unnamed = !forwarded_for.empty() && is_within(client, settings.proxies);
    return is_within(client, settings.unlimited) && !unnamed ? nullptr : callers.at(client);
  }

  // A flood must not fill the log.
  void warn_of(const Caller& caller, std::string_view what) {
    if (warnings.add_within(std::chrono::minutes(1), std::chrono::minutes(5), Clock::now())) {
      spdlog::warn("{} has met the limit on {}", text_of(caller.address()), what);
    }
  }
};

}  // namespace sandtable::net::peers
