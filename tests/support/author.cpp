#include "support/author.hpp"

namespace sandtable::testing {
namespace {

std::string four_bytes(std::size_t number) {
  return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
          static_cast<char>(number)};
}

std::string png_chunk(const std::string& type, const std::string& data) {
  return four_bytes(data.size()) + type + data + four_bytes(0);
}

}  // namespace

Author::Author(Venue& venue, const std::string& name) : Client(venue), club_secret_(venue.club_secret()) {
  enrol(name, club_secret_);
  open_editor();
}

void Author::come_back() {
  reconnect();
  open_editor();
}

wire::DraftReport Author::open(const std::string& scenario) {
  wire::Request request;
  request.mutable_open_scenario()->set_scenario(scenario);
  return call(request).draft_report();
}

wire::Draft Author::secret_draft(const std::string& title) {
  wire::Draft draft = open("patrol").draft();
  draft.set_title(title);
  draft.mutable_sides(0)->set_secret_briefing(blue_secret);
  draft.mutable_sides(1)->set_secret_briefing(red_secret);
  return draft;
}

wire::Reply Author::save(const std::string& id, std::uint32_t revision, const wire::Draft& draft) {
  wire::Request request;
  request.mutable_save_scenario()->set_scenario(id);
  request.mutable_save_scenario()->set_revision(revision);
  *request.mutable_save_scenario()->mutable_draft() = draft;
  return attempt(request);
}

wire::Reply Author::remove(const std::string& id) {
  wire::Request request;
  request.mutable_delete_scenario()->set_scenario(id);
  return attempt(request);
}

wire::Library Author::library() {
  wire::Request request;
  request.mutable_list_scenarios()->set_club_secret(club_secret_);
  return call(request).library();
}

std::string Author::file_of(const wire::Draft& draft) {
  wire::Request request;
  *request.mutable_write_scenario_file()->mutable_draft() = draft;
  return call(request).text_file().contents();
}

wire::Request Author::game_of(const std::string& scenario) const {
  wire::Request request = requests::create_game(club_secret_);
  request.mutable_create_game()->set_scenario(scenario);
  return request;
}

wire::Request Author::game_of(const wire::Draft& draft) const {
  wire::Request request = game_of("");
  *request.mutable_create_game()->mutable_draft() = draft;
  return request;
}

void Author::open_editor() {
  wire::Request request;
  request.mutable_open_editor()->set_club_secret(club_secret_);
  call(request);
}

std::string png_with_bytes(std::size_t count) {
  // They do not repeat at any power of two, so parts that were out of order would show.
  std::string pixels(count, '\0');
  for (std::size_t index = 0; index < count; ++index) {
    pixels[index] = static_cast<char>(index % 251);
  }
  return "\x89PNG\r\n\x1A\n" + png_chunk("IHDR", four_bytes(40) + four_bytes(30) + std::string("\x08\x02\0\0\0", 5)) +
         png_chunk("IDAT", pixels) + png_chunk("IEND", "");
}

void lay_picture(wire::Draft& draft, const std::string& picture) {
  wire::Backdrop& backdrop = *draft.mutable_table()->mutable_backdrop();
  backdrop.set_picture(picture);
  backdrop.set_file_name("mill.png");
  backdrop.mutable_corner();
  backdrop.set_width(draft.table().width());
  backdrop.set_depth(draft.table().depth());
}

std::string all_bytes(const Client& client) {
  std::string bytes;
  for (const wire::Reply& reply : client.received()) {
    bytes += reply.SerializeAsString();
  }
  return bytes;
}

}  // namespace sandtable::testing
