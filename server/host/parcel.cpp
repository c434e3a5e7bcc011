#include "host/parcel.hpp"

#include <spdlog/spdlog.h>

#include "host/call.hpp"

namespace sandtable::host {
namespace {

unsigned status_of(const wire::Reply& reply) {
  switch (reply.refusal().code()) {
    case wire::REFUSAL_CODE_UNSPECIFIED:
      return 200;
    case wire::REFUSAL_CODE_TRY_LATER:
      return 503;
    case wire::REFUSAL_CODE_FAULT:
      return 500;
    default:
      return 400;
  }
}

}  // namespace

wire::Reply refusal_reply(wire::RefusalCode code, const std::string& reason) {
  wire::Reply reply;
  reply.mutable_refusal()->set_code(code);
  reply.mutable_refusal()->set_reason(reason);
  return reply;
}

wire::Reply reply_to_failure() {
  try {
    throw;
  } catch (const CodedRefusal& refusal) {
    return refusal_reply(refusal.code(), refusal.what());
  } catch (const Refusal& refusal) {
    return refusal_reply(wire::REFUSAL_CODE_MALFORMED, refusal.what());
  } catch (const std::exception& error) {
    spdlog::error("A file met a fault: {}", error.what());
    return refusal_reply(wire::REFUSAL_CODE_FAULT, "The server met a fault of its own. Tell whoever runs it.");
  }
}

Parcel parcel_of(const wire::Reply& reply) {
  return {.status = status_of(reply), .content_type = "application/x-protobuf", .body = reply.SerializeAsString()};
}

Parcel refusal_parcel(unsigned status, wire::RefusalCode code, const std::string& reason) {
  Parcel parcel = parcel_of(refusal_reply(code, reason));
  parcel.status = status;
  return parcel;
}

}  // namespace sandtable::host
