#include "store/restoring.hpp"

#include <fmt/chrono.h>
#include <spdlog/spdlog.h>

#include <algorithm>

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "store/backup.hpp"
#include "store/database.hpp"
#include "store/migrations.hpp"

namespace sandtable::store {
namespace {

std::filesystem::path log_of(std::filesystem::path database) {
  return database.concat("-wal");
}

void copy_into(std::ifstream& from, const std::filesystem::path& file) {
  if (from.peek() != std::ifstream::traits_type::eof()) {
    std::ofstream to(file, std::ios::binary);
    const bool copied = to << from.rdbuf() << std::flush && from.peek() == std::ifstream::traits_type::eof();
    require(copied, "It cannot be copied to {}: {}.", file.string(), std::generic_category().message(errno));
  }
}

std::filesystem::path name_for_replaced(const std::filesystem::path& folder) {
  const std::string stem = fmt::format("before-restore-{:%Y-%m-%d-%H%M%S}", fmt::gmtime(std::time(nullptr)));
  std::filesystem::path file = folder / (stem + ".db");
  for (int count = 2; std::filesystem::exists(file); ++count) {
    file = folder / fmt::format("{}-{}.db", stem, count);
  }
  return file;
}

// Not moved, so that there is no moment at which the folder has no database.
void keep_as(const std::filesystem::path& file, const std::filesystem::path& kept) {
  std::error_code no_links;
  std::filesystem::create_hard_link(file, kept, no_links);
  if (no_links) {
    std::filesystem::copy_file(file, kept);
    sync_to_disk(kept);
  }
}

}  // namespace

BackupFile::BackupFile(const std::filesystem::path& path) : name(printable(path.string())) {
  require(!std::filesystem::is_directory(path), "{} is a folder. Name one of the backups in it.", name);
  database.open(path, std::ios::binary);
  require(database.is_open(), "{} cannot be read: {}.", name, std::generic_category().message(errno));

  std::string start(std::string_view("SQLite format 3").size(), '\0');
  database.read(start.data(), std::ssize(start));
  require(start == "SQLite format 3" && database.seekg(0),
          "{} is not a Sandtable backup. If it has been compressed, unpack it first.", name);
  log.open(log_of(path), std::ios::binary);
}

Restoring::Workshop::Workshop(const std::filesystem::path& folder) : path(folder / "restoring") {
  std::filesystem::remove_all(path);
  std::filesystem::create_directory(path);
}

Restoring::Workshop::~Workshop() {
  std::error_code ignored;
  std::filesystem::remove_all(path, ignored);
}

Restoring::Restoring(const std::filesystem::path& folder, BackupFile backup)
    : folder_(folder), lock_(folder), workshop_(folder) {
  read_present();
  try {
    copy_into(backup.database, database_file(workshop()));
    copy_into(backup.log, log_of(database_file(workshop())));
    prepare_copy();
  } catch (const std::exception& error) {
    refuse("{} cannot be restored, and nothing has been changed. {}", backup.name, error.what());
  }
}

// The database may be the very reason for restoring, so it is no obstacle if it cannot be read.
void Restoring::read_present() {
  if (!std::filesystem::exists(database_file(folder_))) {
    return;
  }

  replaces_a_club_ = true;
  try {
    Database present(database_file(folder_), Database::Access::read);
    replaces_a_club_ = present.query("SELECT 1 FROM members UNION ALL SELECT 1 FROM games").next_row();

    for (Query links = present.query("SELECT member, secret_hash FROM member_links"); links.next_row();) {
      links_[links.text(0)].push_back(links.text(1));
    }

    Query game_links = present.query("SELECT secret_hash, id, seat, replaced FROM game_links JOIN games ON key = game");
    while (game_links.next_row()) {
      game_links_[game_links.text(0)] = {
          .game = game_links.text(1),
          .seat = game_links.is_null(2) ? std::nullopt : std::optional(game_links.number(2)),
          .replaced = game_links.number(3) != 0};
    }

    Query seeds = present.query("SELECT id, hash, seed FROM seeds JOIN games ON key = game ORDER BY game, from_entry");
    while (seeds.next_row()) {
      GameSeed& seed = seeds_[seeds.text(0)].emplace_back(GameSeed{.hash = seeds.text(1)});
      if (const std::string bytes = seeds.text(2); bytes.size() == Seed().size()) {
        std::ranges::copy(bytes, seed.seed.emplace().begin());
      }
    }
  } catch (const SQLite::Exception& error) {
    spdlog::warn("The database that is being replaced cannot be read: {}", error.what());
  }
}

void Restoring::prepare_copy() {
  Database copy(database_file(workshop()), Database::Access::write);
  require(checked_schema_version(copy) > 0, "It is empty.");
  require_intact(copy);

  copy.transact([&] {
    club_secret_ = take_club_secret(copy);
    for (const auto& [member, hashes] : links_) {
      copy.run("DELETE FROM member_links WHERE member = ?", member);
      for (const std::string& hash : hashes) {
        copy.run("INSERT OR REPLACE INTO member_links (secret_hash, member) SELECT ?, id FROM members WHERE id = ?",
                 Blob{hash}, member);
      }
    }
    carry_over_game_links(copy);
  });
  upgrade_in_place(copy);
}

// A newer invitation is left behind, since the seats go back to what they were.
void Restoring::carry_over_game_links(Database& copy) const {
  for (const auto& [hash, link] : game_links_) {
    if (link.replaced) {
      copy.run("UPDATE game_links SET replaced = TRUE WHERE secret_hash = ?", Blob{hash});
    } else if (!link.seat) {
      copy.run(
          "UPDATE game_links SET replaced = TRUE WHERE seat IS NULL AND game = (SELECT key FROM games WHERE id = ?)",
          link.game);
      copy.run("INSERT OR REPLACE INTO game_links (secret_hash, game) SELECT ?, key FROM games WHERE id = ?",
               Blob{hash}, link.game);
    }
  }
}

std::vector<GameSeed> Restoring::seeds_until_now(const std::string& game) const {
  const auto found = seeds_.find(game);
  return found == seeds_.end() ? std::vector<GameSeed>() : found->second;
}

std::optional<std::filesystem::path> Restoring::finish() {
  const std::filesystem::path ready = database_file(workshop());
  const std::filesystem::path present = database_file(folder_);
  require(!std::filesystem::exists(log_of(ready)),
          "The restored database could not be finished, and nothing has been changed. The disk may be full.");
  sync_to_disk(ready);

  std::optional<std::filesystem::path> kept;
  if (std::filesystem::exists(present)) {
    kept = name_for_replaced(folder_);
    keep_as(present, *kept);
    if (std::filesystem::exists(log_of(present)) && !std::filesystem::is_empty(log_of(present))) {
      keep_as(log_of(present), log_of(*kept));
    }
    sync_to_disk(folder_);
  }

  // SQLite would play the old database's log into the new one.
  std::filesystem::remove(log_of(present));
  std::filesystem::remove(std::filesystem::path(present).concat("-shm"));
  sync_to_disk(folder_);

  std::filesystem::rename(ready, present);
  sync_to_disk(folder_);
  return kept;
}

}  // namespace sandtable::store
