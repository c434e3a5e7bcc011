#pragma once

#include "common/limits.hpp"
#include "net/peers/http_peer.hpp"
#include "net/transfers.hpp"

namespace sandtable::net::peers {

// One download or upload. Its ticket and its size are judged before any of its body is read.
class FilePeer final : public PatientPeer {
 public:
  using PatientPeer::PatientPeer;

  void start(HeaderParser&& header, beast::flat_buffer unread) {
    buffer_ = std::move(unread);
    parser_.emplace(std::move(header));

    if (service_.transfers >= service_.settings.transfers ||
        (caller_ && caller_->transfers >= service_.settings.per_address.transfers)) {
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

    // An upload that does not state its length may be as long as its ticket allows.
    if (!hold_bytes(parser_->chunked() ? transfer->upload_bytes : parser_->content_length().value_or(0))) {
      return send(too_many_transfers());
    }

    transfer_ = std::move(*transfer);
    parser_->body_limit(transfer_.upload_bytes);
    counted_ = true;
    ++service_.transfers;
    if (caller_) {
      ++caller_->transfers;
    }

    // Beast reads no more at a time than the buffer has room for.
    constexpr std::size_t read_bytes = 64 * 1024;
    buffer_.reserve(read_bytes);
    on_read({}, 0);
  }

 private:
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
    wait_for_the_host();
    transfer_.carry_out(std::move(parser_->get().body()),
                        [self = shared_as<FilePeer>()](host::Parcel parcel) { self->deliver(std::move(parcel)); });
  }

  // A download's size is known only once it is made. The answer to an upload tells of what is done, so it always goes.
  void deliver(host::Parcel parcel) {
    if (!counted_) {
      return;
    }

    const bool fits = hold_bytes(parcel.body.size());
    send(fits || transfer_.upload_bytes > 0 ? std::move(parcel) : too_many_transfers());
  }

  // In place of those that it held. False, with nothing changed, if the other transfers leave no room.
  bool hold_bytes(std::uint64_t bytes) {
    const std::uint64_t of_others = service_.counts.transfer_bytes - bytes_held_;
    if (of_others + bytes > limits::transfer_bytes_in_memory) {
      return false;
    }

    service_.counts.transfer_bytes = of_others + bytes;
    bytes_held_ = bytes;
    return true;
  }

  void send(host::Parcel parcel) {
    parcel_ = std::move(parcel);
    prepare(response_of(parcel_), false);
    if (!parcel_.file_name.empty()) {
      response_.set(http::field::content_disposition, "attachment; filename=\"" + parcel_.file_name + "\"");
    }
    send_response();
  }

  void let_go() override {
    if (!std::exchange(counted_, false)) {
      return;
    }

    hold_bytes(0);
    --service_.transfers;
    if (caller_) {
      --caller_->transfers;
    }

    // Swapped, because assigning to a string keeps its memory.
    std::string().swap(parcel_.body);
    std::string().swap(parser_->get().body());
  }

  std::optional<http::request_parser<http::string_body>> parser_;
  host::Transfer transfer_;
  host::Parcel parcel_;
  std::uint64_t bytes_held_ = 0;
  bool counted_ = false;
};

}  // namespace sandtable::net::peers
