#pragma once

#include "notices/setup.hpp"
#include "notices/wording.hpp"

namespace sandtable::notices {

// A notice in its channel's format, in which whatever people have written stays text.
struct Letter {
  wire::NoticeChannel channel = wire::NOTICE_CHANNEL_UNSPECIFIED;
  std::string address;

  // For HTTP. An e-mail's are in its body.
  std::vector<std::string> headers;
  std::string body;
};

Letter write_letter(const Setup& setup, wire::NoticeChannel channel, const std::string& address, const News& news);

}  // namespace sandtable::notices
