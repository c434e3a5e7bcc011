#include "common/limits.hpp"
#include "night_venue.hpp"
#include "support/author.hpp"

namespace sandtable::testing {
namespace {

class RoomForPictures : public NightVenue {
 protected:
  wire::Reply upload_picture() {
    const wire::Reply issued = ann.call(request_from(
        fmt::format("request_ticket {{ kind: FILE_KIND_PICTURE club_secret: '{}' }}", venue.club_secret())));

    std::optional<host::Parcel> parcel;
    venue.host().redeem(issued.ticket().secret()).value().carry_out(png_with_bytes(10), [&](host::Parcel given) {
      parcel = std::move(given);
    });
    venue.run_until([&] { return parcel.has_value(); });

    wire::Reply reply;
    reply.ParseFromString(parcel->body);
    return reply;
  }

  Client ann{venue};
};

TEST_F(RoomForPictures, IsMadeBySweepingThoseUnusedForADay) {
  venue.run_sql(fmt::format("INSERT INTO pictures VALUES ('vast', 'image/png', {}, TRUE, {})",
                            limits::library_picture_bytes, venue.now()));
  EXPECT_THAT(upload_picture(), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "2 GB"));

  venue.run_sql("UPDATE pictures SET wanted_at = wanted_at - 25 * 60 * 60");
  EXPECT_TRUE(upload_picture().has_stored_picture());
  EXPECT_FALSE(venue.read().has_picture("vast"));
}

}  // namespace
}  // namespace sandtable::testing
