#pragma once

#include "record/archive.hpp"
#include "wire/record.pb.h"

namespace sandtable::record {

// A turn that was played twice, because of a rewind, has a chapter only where it stands.
wire::Timeline read_timeline(const Archive& archive, rules::Audience audience);

// `other` is the viewer's second view, if he has one. Refuses an update that the audience has not had.
wire::Moment read_moment(Archive& archive, rules::Audience audience, std::uint32_t update,
                         std::optional<rules::Audience> other);

}  // namespace sandtable::record
