#include "store/reader.hpp"

#include <algorithm>

#include "common/refusal.hpp"
#include "store/data_folder.hpp"
#include "store/database.hpp"
#include "store/migrations.hpp"

namespace sandtable::store {
namespace {

std::vector<std::string> first_column(Query&& query) {
  std::vector<std::string> texts;
  while (query.next_row()) {
    texts.push_back(query.text(0));
  }
  return texts;
}

}  // namespace

Reader::Reader(const std::filesystem::path& folder) {
  require(std::filesystem::exists(database_file(folder)),
          "There is no Sandtable database in {}. Name the data folder with --data.", folder.string());

  database_ = std::make_unique<Database>(database_file(folder), Database::Access::read);
  require(checked_schema_version(*database_) == latest_schema_version(),
          "The database is from an older Sandtable. Run \"sandtable serve\" once to bring it up to date.");
}

Reader::~Reader() = default;

std::optional<Member> Reader::member_with_link(const std::string& secret_hash) {
  Query query = database_->query("SELECT id, name FROM member_links JOIN members ON id = member WHERE secret_hash = ?",
                                 Blob{secret_hash});
  if (!query.next_row()) {
    return std::nullopt;
  }
  return Member{query.text(0), query.text(1)};
}

std::optional<GameLink> Reader::game_link(const std::string& secret_hash) {
  Query query = database_->query(
      "SELECT id, seat, replaced FROM game_links JOIN games ON key = game WHERE secret_hash = ?", Blob{secret_hash});
  if (!query.next_row()) {
    return std::nullopt;
  }

  GameLink link{.game = query.text(0), .replaced = query.number(2) != 0};
  if (!query.is_null(1)) {
    link.seat = query.number(1);
  }
  return link;
}

wire::RuleSets Reader::rule_sets(const std::string& member, const std::string& system) {
  Query query = database_->query(
      "SELECT body FROM rule_sets WHERE member = ? AND system = ? ORDER BY name COLLATE NOCASE", member, system);

  wire::RuleSets found;
  while (query.next_row()) {
    *found.add_sets() = query.message<wire::RuleSet>(0);
  }
  return found;
}

std::vector<std::string> Reader::all_games() {
  return first_column(database_->query("SELECT id FROM games ORDER BY key DESC"));
}

std::vector<std::string> Reader::games_of(const std::string& member) {
  return first_column(database_->query(
      "SELECT id FROM games WHERE creator = ?1 OR key IN (SELECT game FROM seats WHERE holder = ?1) ORDER BY key DESC",
      member));
}

std::optional<GameRecord> Reader::game(const std::string& id) {
  Query query = database_->query("SELECT key, creator, info FROM games WHERE id = ?", id);
  if (!query.next_row()) {
    return std::nullopt;
  }
  return GameRecord{query.key(0), id, query.text(1), query.message<wire::ScenarioInfo>(2), seats(query.key(0))};
}

std::vector<Seat> Reader::seats(GameKey game) {
  Query query = database_->query(
      "SELECT seats.id, side, taken_at_update, holder, name FROM seats LEFT JOIN members ON members.id = holder "
      "WHERE game = ? ORDER BY seats.id",
      game);

  std::vector<Seat> found;
  while (query.next_row()) {
    found.push_back({.id = query.number(0), .side = query.number(1), .taken_at_update = query.number(2)});
    if (!query.is_null(3)) {
      found.back().holder = Member{query.text(3), query.text(4)};
    }
  }
  return found;
}

Seed Reader::seed(GameKey game) {
  Seed found{};
  Query query = database_->query("SELECT seed FROM games WHERE key = ? AND length(seed) = ?", game, found.size());
  query.require_row("a game's seed");
  std::ranges::copy(query.text(0), found.begin());
  return found;
}

state::Scenario Reader::scenario(GameKey game) {
  Query query = database_->query("SELECT scenario FROM games WHERE key = ?", game);
  query.require_row("a game's scenario");
  return query.message<state::Scenario>(0);
}

std::vector<wire::Setting> Reader::house_rules(GameKey game, std::uint32_t revision) {
  Query query = database_->query("SELECT body FROM house_rules WHERE game = ? AND revision = ?", game, revision);
  query.require_row("a game's house rules");
  const auto rules = query.message<stored::HouseRules>(0);
  return {rules.settings().begin(), rules.settings().end()};
}

stored::Entry Reader::entry(GameKey game, std::uint32_t number) {
  Query query = database_->query("SELECT body FROM entries WHERE game = ? AND number = ?", game, number);
  query.require_row("an entry");
  return query.message<stored::Entry>(0);
}

stored::Entry Reader::last_entry(GameKey game) {
  Query query = database_->query("SELECT body FROM entries WHERE game = ? ORDER BY number DESC LIMIT 1", game);
  query.require_row("a game's entries");
  return query.message<stored::Entry>(0);
}

bool Reader::has_order(GameKey game, const std::string& actor, const std::string& order_id) {
  return database_->query("SELECT 1 FROM entries WHERE game = ? AND actor = ? AND order_id = ?", game, actor, order_id)
      .next_row();
}

std::uint32_t Reader::chat_lines(GameKey game) {
  Query query = database_->query("SELECT number FROM chat WHERE game = ? ORDER BY number DESC LIMIT 1", game);
  return query.next_row() ? query.number(0) : 0;
}

std::vector<wire::ChatLine> Reader::chat(GameKey game, std::uint32_t first, std::uint32_t last) {
  Query query = database_->query("SELECT body FROM chat WHERE game = ? AND number BETWEEN ? AND ? ORDER BY number",
                                 game, first, last);

  std::vector<wire::ChatLine> lines;
  while (query.next_row()) {
    lines.push_back(query.message<wire::ChatLine>(0));
  }
  return lines;
}

bool Reader::has_said(GameKey game, const std::string& speaker, const std::string& say_id) {
  return database_->query("SELECT 1 FROM chat WHERE game = ? AND speaker = ? AND say_id = ?", game, speaker, say_id)
      .next_row();
}

}  // namespace sandtable::store
