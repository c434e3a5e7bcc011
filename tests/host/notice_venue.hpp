#pragma once

#include "night_venue.hpp"
#include "notices/setup.hpp"
#include "support/patience.hpp"
#include "support/receivers.hpp"

namespace sandtable::testing {

// A host whose operator allows a webhook receiver and a mail server, once the test opens the post office.
class NoticeVenue : public ::testing::Test {
 protected:
  static constexpr std::uint32_t delay = limits::notice_delay_seconds;

  void open_post_office() { venue.host().send_notices(setup); }

  static wire::Request set_notices(wire::NoticeChannel channel, const std::string& address) {
    wire::Request request;
    request.mutable_set_notices()->set_channel(channel);
    request.mutable_set_notices()->set_address(address);
    return request;
  }

  void use_webhook(Client& member, const std::string& name = "bob") {
    member.call(set_notices(wire::NOTICE_CHANNEL_JSON, web.url() + name));
  }

  static wire::NoticeSettings settings_of(Client& member) {
    return member.call(request_from("read_notices {}")).notice_settings();
  }

  // Moves the clock, and waits for every attempt that it sets off.
  void pass(std::uint32_t seconds) {
    venue.pass_time(seconds);
    venue.run_until([&] { return venue.host().notices_under_way() == 0; });
  }

  // Of the JSON notices that the receiver has accepted.
  std::vector<std::string> delivered(const std::string& field = "kind") const {
    std::vector<std::string> values;
    for (const Received& notice : web.accepted()) {
      values.push_back(json_field(notice.body, field));
    }
    return values;
  }

  // Everyone else ends his go, until only he is waited for.
  static void hand_over_to(ClubNight& night, const std::string& name) {
    while (night.waited_for() != std::vector{name}) {
      const std::vector<std::string> waited = night.waited_for();
      const std::string& other = waited.at(waited.at(0) == name ? 1 : 0);
      if (offer_of_kind(night[other], wire::OFFER_KIND_DONE)) {
        night.call(other, end_go(night[other]));
      } else {
        night.play_one();
      }
    }
  }

  Receiver web{Receiver::Protocol::http};
  Receiver mail{Receiver::Protocol::smtp};
  notices::Setup setup = notices::checked_setup({.page_url = "https://club.example/",
                                                 .mail = {mail.url(), "table@club.example"},
                                                 .webhooks = {web.url()},
                                                 .attempt_time = patience});
  LocalVenue venue{rules::find_system};
};

}  // namespace sandtable::testing
