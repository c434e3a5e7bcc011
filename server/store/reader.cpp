#include "store/reader.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "common/refusal.hpp"
#include "store/data_folder.hpp"
#include "store/database.hpp"
#include "store/export.pb.h"
#include "store/migrations.hpp"

namespace sandtable::store {
namespace {

// Damage may leave a row that can still be parsed.
void require_known_side(std::uint32_t side, int sides) {
  if (std::cmp_greater_equal(side, sides)) {
    throw std::runtime_error("the database names a side that the game lacks");
  }
}

std::vector<std::string> first_column(Query&& query) {
  std::vector<std::string> texts;
  while (query.next_row()) {
    texts.push_back(query.text(0));
  }
  return texts;
}

// From a column of ids and the column of names after it.
std::optional<Member> member_at(const Query& query, int column) {
  if (query.is_null(column)) {
    return std::nullopt;
  }
  return Member{query.text(column), query.text(column + 1)};
}

std::optional<std::uint32_t> number_at(const Query& query, int column) {
  return query.is_null(column) ? std::nullopt : std::optional(query.number(column));
}

}  // namespace

Reader::Reader(const std::filesystem::path& folder) {
  require_database(folder);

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

  return GameLink{.game = query.text(0), .seat = number_at(query, 1), .replaced = query.number(2) != 0};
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
  return first_column(
      database_->query("SELECT id FROM games WHERE creator = ?1 OR key IN (SELECT game FROM sitters WHERE member = ?1) "
                       "ORDER BY key DESC",
                       member));
}

std::optional<GameRecord> Reader::game(const std::string& id) {
  Query query = database_->query(
      "SELECT key, creator, info, origin, owner, name FROM games LEFT JOIN game_sources ON game = key "
      "LEFT JOIN members ON members.id = owner WHERE games.id = ?",
      id);
  if (!query.next_row()) {
    return std::nullopt;
  }

  const auto info = std::make_shared<wire::ScenarioInfo>(query.message<wire::ScenarioInfo>(2));
  if (const std::optional<Member> owner = member_at(query, 4)) {
    info->mutable_owner()->set_id(owner->id);
    info->mutable_owner()->set_name(owner->name);
  }

  const GameKey key = query.key(0);
  GameRecord record{key, id, query.text(1), info, seats(key), sitters(key)};
  if (!query.is_null(3)) {
    record.origin = query.message<stored::BattleOrigin>(3);
  }

  for (const Seat& seat : record.seats) {
    require_known_side(seat.side.value_or(0), record.info->sides_size());
  }
  return record;
}

std::vector<Seat> Reader::seats(GameKey game) {
  Query query = database_->query(
      "SELECT seats.id, side, holder, now.name, former_holder, once.name, terms FROM seats "
      "LEFT JOIN members now ON now.id = holder LEFT JOIN members once ON once.id = former_holder "
      "WHERE game = ? ORDER BY seats.id",
      game);

  std::vector<Seat> found;
  while (query.next_row()) {
    const auto terms = query.message<stored::SeatTerms>(6);
    found.push_back({.id = query.number(0),
                     .side = number_at(query, 1),
                     .holder = member_at(query, 2),
                     .bot = terms.bot(),
                     .former_holder = member_at(query, 4),
                     .commands = {terms.commands().begin(), terms.commands().end()},
                     .leader = terms.leader(),
                     .untouched = terms.untouched()});
  }
  return found;
}

std::vector<Sitter> Reader::sitters(GameKey game) {
  Query query = database_->query(
      "SELECT id, name, sides, reseated_at_update FROM sitters JOIN members ON id = member WHERE game = ? ORDER BY id",
      game);

  std::vector<Sitter> found;
  while (query.next_row()) {
    found.push_back({{query.text(0), query.text(1)}, query.number(2), query.number(3)});
  }
  return found;
}

stored::Roster Reader::roster(GameKey game) {
  Query query = database_->query("SELECT body FROM rosters WHERE game = ?", game);
  return query.next_row() ? query.message<stored::Roster>(0) : stored::Roster();
}

Seed Reader::seed(GameKey game) {
  const std::vector<GameSeed> all = seeds(game);
  if (all.empty() || !all.back().seed) {
    throw std::runtime_error("a game's seed is missing");
  }
  return *all.back().seed;
}

std::vector<GameSeed> Reader::seeds(GameKey game) {
  Query query = database_->query("SELECT from_entry, hash, seed FROM seeds WHERE game = ? ORDER BY from_entry", game);

  std::vector<GameSeed> found;
  while (query.next_row()) {
    found.push_back({.from_entry = query.number(0), .hash = query.text(1)});
    if (const std::string bytes = query.text(2); bytes.size() == Seed().size()) {
      std::ranges::copy(bytes, found.back().seed.emplace().begin());
    }
  }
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

  auto entry = query.message<stored::Entry>(0);
  for (const std::uint32_t side : entry.standing().waiting_for()) {
    require_known_side(side, 2);
  }
  return entry;
}

bool Reader::has_order(GameKey game, const std::string& actor, const std::string& order_id) {
  return database_
      ->query(
          "SELECT 1 FROM entries WHERE game = ?1 AND actor = ?2 AND order_id = ?3 UNION ALL "
          "SELECT 1 FROM receipts WHERE game = ?1 AND actor = ?2 AND order_id = ?3",
          game, actor, order_id)
      .next_row();
}

void Reader::each_order_id(GameKey game, const std::function<void(std::string_view)>& visit) {
  Query query = database_->query(
      "SELECT order_id FROM entries WHERE game = ?1 AND order_id IS NOT NULL UNION ALL "
      "SELECT order_id FROM receipts WHERE game = ?1",
      game);
  while (query.next_row()) {
    visit(query.text(0));
  }
}

GameAgenda Reader::agenda(GameKey game) {
  Query query = database_->query("SELECT body, wake_at FROM agendas WHERE game = ?", game);
  return query.next_row() ? GameAgenda{query.message<stored::Agenda>(0), number_at(query, 1)} : GameAgenda();
}

std::vector<Waking> Reader::wakings() {
  Query query = database_->query(
      "SELECT id, wake_at FROM agendas JOIN games ON key = game WHERE wake_at IS NOT NULL ORDER BY wake_at");

  std::vector<Waking> found;
  while (query.next_row()) {
    found.push_back({query.text(0), query.number(1)});
  }
  return found;
}

ChatCounts Reader::chat_lines(GameKey game) {
  Query query = database_->query("SELECT channel, max(number) FROM chat WHERE game = ? GROUP BY channel", game);

  ChatCounts counts;
  while (query.next_row()) {
    counts.emplace(query.text(0), query.number(1));
  }
  return counts;
}

std::vector<wire::ChatLine> Reader::chat(GameKey game, const std::string& channel, std::uint32_t first,
                                         std::uint32_t last) {
  Query query = database_->query(
      "SELECT body FROM chat WHERE game = ? AND channel = ? AND number BETWEEN ? AND ? ORDER BY number", game, channel,
      first, last);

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
