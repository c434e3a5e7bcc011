#include <fmt/format.h>
#include <unistd.h>

#include <fstream>

#include "common/digest.hpp"
#include "common/limits.hpp"
#include "record/export_json.hpp"
#include "support/patience.hpp"
#include "tests/library/club.hpp"

namespace sandtable::testing {
namespace {

class Pictures : public WithALibrary {
 protected:
  wire::Reply post(wire::FileKind kind, const std::string& bytes, int square = 0) {
    wire::Request request = ticket_for(kind, server.club_secret());
    request.mutable_request_ticket()->set_square(square);
    return send_http(server, file_request("POST", ann.call(request).ticket().secret(), bytes)).reply();
  }

  wire::Draft draft_on(const std::string& bytes) {
    wire::Draft draft = ann.secret_draft();
    lay_picture(draft, post(wire::FILE_KIND_PICTURE, bytes).stored_picture().picture());
    return draft;
  }

  static HttpReply fetch(const ServerProcess& from, const std::string& id) {
    return send_http(from, fmt::format("GET /picture-{} HTTP/1.1\r\nHost: club\r\nConnection: close\r\n\r\n", id));
  }

  const std::string png = png_with_bytes(2 * limits::picture_part_bytes + 1000);
};

std::string map_with(const std::string& picture) {
  return fmt::format(
      R"({{"format": 0.3, "resolution": {{"map_origin": {{"x": 0, "y": 0}}, "map_size": {{"x": 8, "y": 6}},
    "pixels_per_grid": 5}}, "line_of_sight": [[{{"x": 1, "y": 1}}, {{"x": 1, "y": 5}}]], "portals": [], "image": "{}"}})",
      base64_of(picture));
}

TEST_F(Pictures, AnUploadIsStoredOnceAndServedAfterARestart) {
  const wire::StoredPicture stored = post(wire::FILE_KIND_PICTURE, png).stored_picture();
  EXPECT_EQ(stored.pixels_wide(), 40);
  EXPECT_EQ(post(wire::FILE_KIND_PICTURE, png).stored_picture().picture(), stored.picture());
  EXPECT_EQ(rows_in("picture_parts"), 3);
  restart();

  const HttpReply served = fetch(server, stored.picture());
  EXPECT_TRUE(served.body == png);
  EXPECT_THAT(served.headers, AllOf(HasSubstr("Content-Type: image/png"), HasSubstr("immutable")));

  const HttpReply unknown = fetch(server, std::string(64, 'a'));
  EXPECT_EQ(unknown.status, 404);
  EXPECT_THAT(unknown.headers, Not(HasSubstr("immutable")));
}

TEST_F(Pictures, TheMemoryThatALargeUploadTookIsGivenBack) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "the sanitizer has an allocator of its own";
#endif
  const auto resident_bytes = [this] {
    std::size_t all_pages = 0;
    std::size_t resident_pages = 0;
    std::ifstream(fmt::format("/proc/{}/statm", server.process().id())) >> all_pages >> resident_pages;
    return resident_pages * ::getpagesize();
  };

  const std::size_t before = resident_bytes();
  ASSERT_GT(before, 0);
  const std::string large = png_with_bytes(30'000'000);
  ASSERT_TRUE(post(wire::FILE_KIND_PICTURE, large).has_stored_picture());
  wait_until("the server has shrunk", [&] { return resident_bytes() < before + large.size(); });
}

TEST_F(Pictures, AMapGivesItsTableAndStoresItsPicture) {
  const wire::ImportedMap map = post(wire::FILE_KIND_MAP, map_with(png), 300).imported_map();

  EXPECT_EQ(map.walls(), 1);
  EXPECT_EQ(map.table().width(), 2400);
  EXPECT_TRUE(fetch(server, map.table().backdrop().picture()).body == png);
}

TEST_F(Pictures, ABadUploadCreatesNothing) {
  const auto malformed = wire::REFUSAL_CODE_MALFORMED;
  EXPECT_THAT(post(wire::FILE_KIND_PICTURE, "<svg onload='alert(1)'/>"), IsRefused(malformed, "PNG"));
  EXPECT_THAT(post(wire::FILE_KIND_PICTURE, png.substr(0, png.size() / 2)), IsRefused(malformed, "cut short"));
  EXPECT_THAT(post(wire::FILE_KIND_MAP, map_with(png).substr(0, 5000)), IsRefused(malformed, ""));
  EXPECT_THAT(post(wire::FILE_KIND_MAP, map_with(png), -1), IsRefused(malformed, ""));

  const wire::Ticket ticket = ann.call(ticket_for(wire::FILE_KIND_PICTURE, server.club_secret())).ticket();
  const std::string too_large =
      fmt::format("POST /file HTTP/1.1\r\nHost: club\r\nAuthorization: Bearer {}\r\nContent-Length: {}\r\n\r\n",
                  ticket.secret(), ticket.most_bytes() + 1);
  EXPECT_THAT(send_http(server, too_large).reply(), IsRefused(malformed, "36 MB at most"));

  EXPECT_EQ(rows_in("pictures") + rows_in("picture_parts"), 0);
}

TEST_F(Pictures, OneThatIsNotStoredIsNamedAndRefused) {
  wire::Draft draft = ann.secret_draft();
  lay_picture(draft, std::string(64, 'a'));

  wire::Request check;
  *check.mutable_check_draft()->mutable_draft() = draft;
  EXPECT_THAT(ann.call(check).draft_report().problems(0).text(), HasSubstr("mill.png"));
  EXPECT_THAT(ann.save(mill, 0, draft), IsRefused(wire::REFUSAL_CODE_MALFORMED, "is not on this server"));
  EXPECT_THAT(ann.attempt(ann.game_of(draft)), IsRefused(wire::REFUSAL_CODE_MALFORMED, "is not on this server"));
}

TEST_F(Pictures, PastTheQuotaOnlyThoseAlreadyStoredAreTaken) {
  post(wire::FILE_KIND_PICTURE, png);
  change_database(fmt::format("INSERT INTO pictures VALUES ('vast', 'image/png', {}, TRUE, unixepoch())",
                              limits::library_picture_bytes - png.size()));

  EXPECT_THAT(post(wire::FILE_KIND_PICTURE, png_with_bytes(10)), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "2 GB"));
  EXPECT_TRUE(post(wire::FILE_KIND_PICTURE, png).has_stored_picture());
  EXPECT_EQ(rows_in("pictures"), 2);
}

TEST_F(Pictures, AnExportCarriesItAndAnImportChecksIt) {
  const wire::Draft draft = draft_on(png);
  const std::string& id = draft.table().backdrop().picture();
  Client bob = seated("Bob", ann.call(ann.game_of(draft)).invitations(), 0);
  concede_game(bob);
  const std::string file = download(server, bob, wire::FILE_KIND_EXPORT);
  EXPECT_EQ(command_on_file("verify", file).status, 0);

  ServerProcess elsewhere;
  stored::Export forged = record::read_export(file);
  forged.set_picture(png_with_bytes(10));
  EXPECT_THAT(upload(elsewhere, record::write_export(forged)), IsRefused(wire::REFUSAL_CODE_MALFORMED, "changed"));
  EXPECT_THAT(upload(elsewhere, resealed(forged)), IsRefused(wire::REFUSAL_CODE_MALFORMED, "not that of the game"));
  forged.clear_picture();
  EXPECT_THAT(upload(elsewhere, resealed(forged)), IsRefused(wire::REFUSAL_CODE_MALFORMED, "missing"));
  EXPECT_EQ(fetch(elsewhere, id).status, 404);

  ASSERT_TRUE(upload(elsewhere, file).has_invitations());
  EXPECT_TRUE(fetch(elsewhere, id).body == png);

  const TempFolder no_server;
  ASSERT_EQ(command_on_file("import", file, {"--data", no_server.path()}).status, 0);
  EXPECT_TRUE(record::read_export(written_by("export", no_server.path(), forged.game())).picture() == png);
}

TEST_F(Pictures, TheReportHoldsItOnceUnlessItIsTooLarge) {
  const auto report_on = [&](const std::string& picture) {
    Client bob = seated("Bob", ann.call(ann.game_of(draft_on(picture))).invitations(), 0);
    EXPECT_THAT(bob.call(ticket_for(wire::FILE_KIND_REPORT)).ticket().file_name(), HasSubstr("the-old-mill-"));
    return download(server, bob, wire::FILE_KIND_REPORT);
  };

  const std::string report = report_on(png);
  EXPECT_NE(report.find("data:image/png;base64," + base64_of(png)), std::string::npos);
  EXPECT_EQ(report.find("<image"), report.rfind("<image"));

  EXPECT_THAT(report_on(png_with_bytes(limits::picture_bytes_in_report)),
              AllOf(HasSubstr(R"(<svg class="table")"), Not(HasSubstr("<image"))));
}

}  // namespace
}  // namespace sandtable::testing
