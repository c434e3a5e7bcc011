#pragma once

#include "support/client.hpp"

namespace sandtable::testing {

inline constexpr const char* blue_secret = "The gold is under the mill wheel.";
inline constexpr const char* red_secret = "Your reserve will never come.";

// A member who has opened the editor.
class Author : public Client {
 public:
  Author(Venue& venue, const std::string& name);

  // After the server has been restarted.
  void come_back();

  wire::DraftReport open(const std::string& scenario);

  // A copy of Patrol, with a secret briefing for each side.
  wire::Draft secret_draft(const std::string& title = "The Old Mill");

  wire::Reply save(const std::string& id, std::uint32_t revision, const wire::Draft& draft);
  wire::Reply remove(const std::string& id);
  wire::Library library();

  std::string file_of(const wire::Draft& draft);

  // A CreateGame, in which he takes no seat.
  wire::Request game_of(const std::string& scenario) const;
  wire::Request game_of(const wire::Draft& draft) const;

 private:
  void open_editor();

  std::string club_secret_;
};

// It has the structure of a PNG of 40 by 30 pixels, with so many bytes of them, which could not be drawn.
std::string png_with_bytes(std::size_t count);

// Over the whole table.
void lay_picture(wire::Draft& draft, const std::string& picture);

// Every byte that he has been sent.
std::string all_bytes(const Client& client);

}  // namespace sandtable::testing
