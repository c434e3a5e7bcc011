#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "state/scenario.pb.h"
#include "store/library.hpp"
#include "store/membership.hpp"
#include "store/outbox.hpp"
#include "store/records.hpp"
#include "wire/play.pb.h"

namespace sandtable::stored {
class Roster;
}

namespace sandtable::wire {
class LibraryScenario;
}

namespace sandtable::store {

class Database;

// A read-only connection. It sees only what is committed, and works beside a running server.
class Reader {
 public:
  // Refuses a folder with no database, or with one of another version.
  explicit Reader(const std::filesystem::path& folder);
  ~Reader();

  std::optional<Member> member_with_link(const std::string& secret_hash);
  std::optional<GameLink> game_link(const std::string& secret_hash);

  // His latest, which may be over.
  Holiday holiday(const std::string& member);

  // 0 if he has looked at none of the audience's updates.
  std::uint32_t last_looked(GameKey game, const std::string& member, std::uint32_t audience);

  // In order of name.
  wire::RuleSets rule_sets(const std::string& member, const std::string& system);

  // It has no channel if he is not to be told.
  Contact contact(const std::string& member);

  // The one that is due first.
  std::optional<Notice> next_notice(const std::string& member);
  std::vector<std::string> members_with_notices();

  // Ids, the newest first: of every game, and of those that a member has sat in or created.
  std::vector<std::string> all_games();
  std::vector<std::string> games_of(const std::string& member);

  std::optional<GameRecord> game(const std::string& id);

  // Empty unless the game was imported.
  stored::Roster roster(GameKey game);

  // The latest, which rolls the next entry and so must be known, and all of them in order.
  Seed seed(GameKey game);
  std::vector<GameSeed> seeds(GameKey game);

  state::Scenario scenario(GameKey game);
  std::vector<wire::Setting> house_rules(GameKey game, std::uint32_t revision);

  stored::Entry entry(GameKey game, std::uint32_t number);
  stored::Entry last_entry(GameKey game);

  // In an entry or a receipt.
  bool has_order(GameKey game, const std::string& actor, const std::string& order_id);
  void each_order_id(GameKey game, const std::function<void(std::string_view)>& visit);

  GameAgenda agenda(GameKey game);

  // Every game that has a time to wake, the earliest first.
  std::vector<Waking> wakings();

  ChatCounts chat_lines(GameKey game);
  std::vector<wire::ChatLine> chat(GameKey game, const std::string& channel, std::uint32_t first, std::uint32_t last);
  bool has_said(GameKey game, const std::string& speaker, const std::string& say_id);

  // The latest saved first. A title is matched in any case.
  std::vector<wire::LibraryScenario> library();
  std::vector<wire::LibraryScenario> library_titled(const std::string& title);
  std::optional<wire::LibraryScenario> library_listing(const std::string& id);

  // With its secrets. Nothing if it has been deleted since it was listed.
  std::optional<state::Scenario> library_scenario(const wire::LibraryScenario& listing);

  bool has_pictures();
  bool has_picture(const std::string& id);

  // Nothing if it is not stored, or is larger.
  std::optional<Picture> picture(const std::string& id, std::size_t most_bytes);

  // In order of name.
  std::vector<Membership> memberships();
  Census census();

  // These work for a game that is too damaged to be read.
  bool has_game(const std::string& id);
  bool was_deleted(const std::string& game);
  std::vector<std::string> battles_of(const std::string& campaign);

  // Nothing unless the game is a battle, and its campaign is still stored.
  std::optional<std::string> campaign_of(const std::string& battle);

 private:
  std::vector<Seat> seats(GameKey game);
  std::vector<Sitter> sitters(GameKey game);

  std::unique_ptr<Database> database_;
};

}  // namespace sandtable::store
