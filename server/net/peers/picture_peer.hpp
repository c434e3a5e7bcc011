#pragma once

#include "net/peers/http_peer.hpp"

namespace sandtable::net::peers {

// One GET or HEAD of a picture.
class PicturePeer final : public PatientPeer {
 public:
  using PatientPeer::PatientPeer;

  void start(std::string_view id, const HttpRequest& request) {
    id_ = id;
    wants_body_ = request.method() == http::verb::get;

    // The bytes of an id never change, so there is no need to look.
    if (request[http::field::if_none_match].find(etag()) != std::string_view::npos) {
      prepare(picture_response({}, etag()), false);
      response_.result(http::status::not_modified);
      response_.erase(http::field::content_type);
      response_.erase(http::field::content_length);
      return send_response();
    }

    wait_for_the_host();
    service_.pictures.ask(id_, this,
                          [self = shared_as<PicturePeer>()](const Pictures::Picture& picture) { self->send(picture); });
  }

 private:
  std::string etag() const { return '"' + id_ + '"'; }

  void send(const Pictures::Picture& picture) {
    picture_ = picture;
    prepare(picture_response(*picture_, etag()), false);
    if (!wants_body_) {
      response_.body() = {};
    }
    send_response();
  }

  void let_go() override {
    picture_.reset();
    service_.pictures.let_go(id_, this);
  }

  std::string id_;
  bool wants_body_ = false;
  Pictures::Picture picture_;
};

}  // namespace sandtable::net::peers
