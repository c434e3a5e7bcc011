#pragma once

#include "host/club.hpp"

// The pictures that tables have as their ground: taking them in, handing them out, and sweeping away the unused.
namespace sandtable::host {

wire::Problem missing_picture(const wire::Backdrop& backdrop);

// Refuses a table whose picture has not been uploaded, or has been swept away.
void require_picture_stored(store::Reader& reader, const wire::Table& table);

// `done` is given Done or a Refusal. Without a picture it is called at once.
using Kept = std::function<void(const wire::Reply&)>;
void keep_picture(store::Store& store, const std::shared_ptr<const store::Picture>& picture, std::uint32_t now,
                  const Kept& done);

// For a ticket of FILE_KIND_PICTURE or FILE_KIND_MAP.
Transfer picture_upload_for(Club& club, const Call& call, const wire::RequestTicket& asked);

// It never throws, and delivers exactly once.
void deliver_picture(Club& club, std::string_view id, const Deliver& deliver);

}  // namespace sandtable::host
