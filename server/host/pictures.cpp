#include "host/pictures.hpp"

#include <spdlog/spdlog.h>

#include "common/limits.hpp"
#include "common/text.hpp"
#include "host/club_link.hpp"
#include "host/pace.hpp"
#include "scenarios/picture.hpp"
#include "scenarios/vtt_map.hpp"

namespace sandtable::host {
namespace {

using SharedPicture = std::shared_ptr<const store::Picture>;

// A file that has passed every check, and the answer to give once its picture, if it has one, is stored.
struct Upload {
  SharedPicture picture;
  wire::Reply reply;
};

wire::Reply picture_kept() {
  wire::Reply reply;
  reply.mutable_done();
  return reply;
}

wire::Reply picture_not_saved() {
  return refusal_reply(wire::REFUSAL_CODE_TRY_LATER, "The picture could not be saved. The server's disk may be full.");
}

wire::Reply no_room_for_picture() {
  return refusal_reply(
      wire::REFUSAL_CODE_NOT_ALLOWED,
      fmt::format("The club's pictures would pass their limit of {} GB. Try a smaller one. A picture that no scenario "
                  "or game has had for a day makes way for new ones.",
                  limits::library_picture_bytes >> 30));
}

wire::Reply no_disk_for_picture() {
  return refusal_reply(wire::REFUSAL_CODE_TRY_LATER,
                       "The server's disk has no room for the picture. Tell whoever runs it.");
}

// The next is not begun until this one is committed, so the orders that come meanwhile go in between.
void keep_parts_from(std::size_t start, store::Store& store, const SharedPicture& picture, const Kept& done) {
  if (start >= picture->bytes.size()) {
    done(picture_kept());
    return;
  }

  store.write([picture, start](store::Transaction& transaction) { transaction.add_picture_part(*picture, start); },
              [&store, picture, start, done](store::Outcome outcome) {
                if (outcome == store::Outcome::committed) {
                  keep_parts_from(start + limits::picture_part_bytes, store, picture, done);
                } else {
                  done(picture_not_saved());
                }
              });
}

SharedPicture picture_from(const wire::StoredPicture& examined, std::string bytes) {
  return std::make_shared<const store::Picture>(
      store::Picture{examined.picture(), examined.media_type(), std::move(bytes)});
}

Upload read_picture_upload(std::string file) {
  Upload upload;
  *upload.reply.mutable_stored_picture() = scenarios::examine_picture(file);
  upload.picture = picture_from(upload.reply.stored_picture(), std::move(file));
  return upload;
}

Upload read_map_upload(const std::string& file, Length square) {
  scenarios::VttMap read = scenarios::read_vtt_map(file, square);

  Upload upload;
  *upload.reply.mutable_imported_map() = std::move(read.map);
  if (!read.picture.empty()) {
    const wire::StoredPicture examined = scenarios::examine_picture(read.picture);
    upload.picture = picture_from(examined, std::move(read.picture));
  }
  return upload;
}

// Whatever `work` throws is delivered as a refusal.
void delivering_failure(const Deliver& deliver, const std::function<void()>& work) {
  try {
    work();
  } catch (const std::exception&) {
    deliver(parcel_of(reply_to_failure()));
  }
}

void keep_upload(Club& club, const Upload& upload, const Deliver& deliver) {
  keep_picture(club.store, upload.picture, club.now(), [reply = upload.reply, deliver](const wire::Reply& kept) {
    deliver(parcel_of(kept.has_refusal() ? kept : reply));
  });
}

void take_upload(Club& club, const wire::RequestTicket& asked, std::string file, const Deliver& deliver) {
  auto read = [asked, bytes = std::move(file)](store::Reader& /*reader*/) mutable {
    return asked.kind() == wire::FILE_KIND_MAP ? read_map_upload(std::exchange(bytes, {}), asked.square())
                                               : read_picture_upload(std::move(bytes));
  };
  club.library_desk.uploads.run(std::move(read), [&club, deliver](std::future<Upload> upload) {
    delivering_failure(deliver, [&] { keep_upload(club, upload.get(), deliver); });
  });
}

Parcel picture_parcel(store::Reader& reader, const std::string& id) {
  std::optional<store::Picture> picture = reader.picture(id, limits::picture_bytes);
  if (!picture) {
    return refusal_parcel(404, wire::REFUSAL_CODE_NOT_ALLOWED, "There is no such picture.");
  }
  return {.content_type = picture->media_type, .body = std::move(picture->bytes)};
}

// A sweep that fails is taken up by the next. `then` is called either way.
void sweep_part_by_part(store::Store& store, std::uint32_t now, std::uint32_t unused_seconds,
                        const std::function<void()>& then) {
  const auto found = std::make_shared<bool>(false);
  store.write([=](store::Transaction& transaction) { *found = transaction.sweep_picture_part(now, unused_seconds); },
              [&store, found, now, unused_seconds, then](store::Outcome outcome) {
                if (outcome == store::Outcome::committed && *found) {
                  sweep_part_by_part(store, now, unused_seconds, then);
                } else {
                  then();
                }
              });
}

void keep_if_room(store::Store& store, const SharedPicture& picture, std::uint32_t now, const Kept& done,
                  const std::function<void()>& if_full) {
  const auto need = std::make_shared<store::PictureNeed>();
  store.write([=](store::Transaction& transaction) { *need = transaction.begin_picture(*picture, now); },
              [&store, picture, need, done, if_full](store::Outcome outcome) {
                if (outcome != store::Outcome::committed) {
                  done(picture_not_saved());
                } else if (*need == store::PictureNeed::parts) {
                  keep_parts_from(0, store, picture, done);
                } else if (*need == store::PictureNeed::room) {
                  if_full();
                } else {
                  done(*need == store::PictureNeed::disk ? no_disk_for_picture() : picture_kept());
                }
              });
}

}  // namespace

wire::Problem missing_picture(const wire::Backdrop& backdrop) {
  const std::string name = backdrop.file_name().empty() ? "of the ground" : in_quotes(backdrop.file_name());

  wire::Problem problem;
  problem.set_text(fmt::format("The picture {} is not on this server.", name));
  problem.set_mend("Upload it, or take it off the table.");
  problem.mutable_subject()->set_kind(wire::SUBJECT_KIND_TABLE);
  return problem;
}

void require_picture_stored(store::Reader& reader, const wire::Table& table) {
  if (table.has_backdrop() && !reader.has_picture(table.backdrop().picture())) {
    const wire::Problem problem = missing_picture(table.backdrop());
    refuse("{} {}", problem.text(), problem.mend());
  }
}

void keep_picture(store::Store& store, const SharedPicture& picture, std::uint32_t now, const Kept& done) {
  if (!picture) {
    done(picture_kept());
    return;
  }

  const auto try_again = [&store, picture, now, done] {
    keep_if_room(store, picture, now, done, [done] { done(no_room_for_picture()); });
  };
  keep_if_room(store, picture, now, done,
               [&store, now, try_again] { sweep_part_by_part(store, now, seconds_in_day, try_again); });
}

Transfer picture_upload_for(Club& club, const Call& call, const wire::RequestTicket& asked) {
  const bool is_map = asked.kind() == wire::FILE_KIND_MAP;
  require_club_link(club, call.visitor(), asked.club_secret(), is_map ? "Importing a map" : "Uploading a picture");

  return {.upload_bytes = is_map ? limits::map_bytes : limits::picture_bytes,
          .carry_out = [&club, asked](std::string file, const Deliver& deliver) {
            delivering_failure(deliver, [&] { take_upload(club, asked, std::move(file), deliver); });
          }};
}

void deliver_picture(Club& club, std::string_view id, const Deliver& deliver) {
  delivering_failure(deliver, [&] {
    club.library_desk.fetching.run(
        [wanted = std::string(id)](store::Reader& reader) { return picture_parcel(reader, wanted); },
        [deliver](std::future<Parcel> parcel) { delivering_failure(deliver, [&] { deliver(parcel.get()); }); });
  });
}

void sweep_pictures(Club& club) {
  const std::uint32_t now = club.now();
  club.chores.set("pictures", now + limits::picture_sweep_seconds);

  try {
    if (club.store.read().has_pictures()) {
      club.store.write([now](store::Transaction& transaction) { transaction.note_pictures_in_use(now); },
                       [](store::Outcome /*outcome*/) {});
      sweep_part_by_part(club.store, now, limits::unused_picture_seconds, [] {});
    }
  } catch (const std::exception& error) {
    spdlog::error("Unused pictures could not be swept away: {}", error.what());
  }
}

}  // namespace sandtable::host
