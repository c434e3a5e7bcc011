#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "wire/envelope.pb.h"

// Files, which travel over HTTP and not the socket.
namespace sandtable::host {

// The answer to a download or an upload.
struct Parcel {
  unsigned status = 200;
  std::string content_type;

  // Of a download. It holds only letters, digits, "-" and ".".
  std::string file_name;
  std::string body;
};

wire::Reply refusal_reply(wire::RefusalCode code, const std::string& reason);

// For the exception that is being handled. A fault goes to the log, and not into the reply.
wire::Reply reply_to_failure();

Parcel parcel_of(const wire::Reply& reply);
Parcel refusal_parcel(unsigned status, wire::RefusalCode code, const std::string& reason);

using Deliver = std::function<void(Parcel)>;

// What a ticket is good for.
struct Transfer {
  // 0 for a download.
  std::size_t upload_bytes = 0;

  // It never throws, and delivers exactly once, on the event loop, unless the server stops first.
  std::function<void(std::string upload, Deliver deliver)> carry_out;
};

}  // namespace sandtable::host
