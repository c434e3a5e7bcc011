#include "host/club_link.hpp"

#include "host/links.hpp"

namespace sandtable::host {

void require_club_link(const Club& club, Visitor& visitor, const std::string& secret, std::string_view deed) {
  require_or(wire::REFUSAL_CODE_BAD_LINK, is_club_link(club, secret),
             fmt::format("{} needs the current club link. Ask whoever runs the club for it.", deed));
  visitor.club_link_shown = club.club_secret_hash;
}

bool has_shown_club_link(const Club& club, const Visitor& visitor) {
  return visitor.club_link_shown == club.club_secret_hash;
}

void require_editor(const Club& club, const Visitor& visitor) {
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, visitor.editing, "Open the editor first, with the club link.");
  require_or(wire::REFUSAL_CODE_BAD_LINK, has_shown_club_link(club, visitor),
             "The club link has been replaced. Ask whoever runs the club for the new one.");
}

bool carries_a_scenario(const wire::Request& request) {
  return request.has_check_draft() || request.has_look_in_draft() || request.has_save_scenario() ||
         request.has_read_scenario_file() || request.has_read_roster() || request.has_write_scenario_file() ||
         request.has_write_roster() || request.create_game().has_draft() || request.run_lab().has_draft();
}

}  // namespace sandtable::host
