#pragma once

#include <string_view>

#include "host/parcel.hpp"
#include "net/site.hpp"

// The words of HTTP for a download or an upload.
namespace sandtable::net {

// The secret in an Authorization header, or nothing.
std::string_view bearer_of(std::string_view authorization);

// It points into the parcel.
PageResponse response_of(const host::Parcel& parcel);

host::Parcel too_many_transfers();
host::Parcel no_ticket();
host::Parcel wrong_method(const host::Transfer& transfer);
host::Parcel too_large(const host::Transfer& transfer);

}  // namespace sandtable::net
