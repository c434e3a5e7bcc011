#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

#include "common/limits.hpp"
#include "wire/notices.pb.h"

namespace sandtable::notices {

struct MailServer {
  // Empty if there is none.
  std::string url;
  std::string from;

  // Both are empty if it needs no login.
  std::string user;
  std::string password;

  // Otherwise it must offer TLS, unless it is on this machine.
  bool unencrypted = false;
};

// What the operator has set up. As it starts, it allows nothing.
struct Setup {
  // What a notice's link begins with.
  std::string page_url;

  MailServer mail;

  // What a webhook's address may begin with.
  std::vector<std::string> webhooks;

  std::uint32_t delay_seconds = limits::notice_delay_seconds;
  std::chrono::milliseconds attempt_time = std::chrono::seconds(limits::notice_attempt_seconds);
};

// Takes it as the operator wrote it. A refusal names the flag at fault.
Setup checked_setup(Setup written);

std::vector<wire::NoticeChannel> available_channels(const Setup& setup);

// Why the server will not send there, in words for the member. Empty if it will.
std::string objection_to(const Setup& setup, wire::NoticeChannel channel, std::string_view address);

}  // namespace sandtable::notices
