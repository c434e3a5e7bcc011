#pragma once

#include <filesystem>
#include <memory>

#include "state/scenario.pb.h"
#include "store/records.hpp"
#include "wire/play.pb.h"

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

  // In order of name.
  wire::RuleSets rule_sets(const std::string& member, const std::string& system);

  // Ids, the newest first: of every game, and of those that a member sits in or created.
  std::vector<std::string> all_games();
  std::vector<std::string> games_of(const std::string& member);

  std::optional<GameRecord> game(const std::string& id);
  Seed seed(GameKey game);
  state::Scenario scenario(GameKey game);
  std::vector<wire::Setting> house_rules(GameKey game, std::uint32_t revision);

  stored::Entry entry(GameKey game, std::uint32_t number);
  stored::Entry last_entry(GameKey game);
  bool has_order(GameKey game, const std::string& actor, const std::string& order_id);

  std::uint32_t chat_lines(GameKey game);
  std::vector<wire::ChatLine> chat(GameKey game, std::uint32_t first, std::uint32_t last);
  bool has_said(GameKey game, const std::string& speaker, const std::string& say_id);

 private:
  std::vector<Seat> seats(GameKey game);

  std::unique_ptr<Database> database_;
};

}  // namespace sandtable::store
