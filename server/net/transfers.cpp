#include "net/transfers.hpp"

#include <fmt/format.h>

#include "common/text.hpp"

namespace sandtable::net {

std::string_view bearer_of(std::string_view authorization) {
  constexpr std::string_view scheme = "bearer ";
  return lower_case(authorization.substr(0, scheme.size())) == scheme ? authorization.substr(scheme.size()) : "";
}

PageResponse response_of(const host::Parcel& parcel) {
  PageResponse response = response_of_type(parcel.status, parcel.content_type, parcel.body);

  // Everyone's download has the same address, and may hold his secrets.
  response.set_header("Cache-Control", "no-store");
  return response;
}

host::Parcel too_many_transfers() {
  return host::refusal_parcel(503, wire::REFUSAL_CODE_TRY_LATER,
                              "The server is busy with other people's files. Try again in a minute.");
}

host::Parcel no_ticket() {
  return host::refusal_parcel(403, wire::REFUSAL_CODE_NOT_ALLOWED,
                              "The ticket for this file is missing, used or out of date. Ask for the file again.");
}

host::Parcel wrong_method(const host::Transfer& transfer) {
  return host::refusal_parcel(405, wire::REFUSAL_CODE_MALFORMED,
                              fmt::format("That ticket was for a {}.", transfer.upload_bytes > 0 ? "POST" : "GET"));
}

host::Parcel too_large(const host::Transfer& transfer) {
  return host::refusal_parcel(413, wire::REFUSAL_CODE_MALFORMED,
                              fmt::format("The file can have {} MB at most.", transfer.upload_bytes >> 20));
}

}  // namespace sandtable::net
