#include <stdexcept>

#include "common/limits.hpp"
#include "store/data_folder.hpp"
#include "store/database.hpp"
#include "store/reader.hpp"
#include "store/transaction.hpp"

namespace sandtable::store {
namespace {

bool is_complete(Database& database, const std::string& picture) {
  return database.query("SELECT 1 FROM pictures WHERE id = ? AND complete", picture).next_row();
}

// One that has been unused for so long, or whose upload or sweeping was cut short.
std::optional<std::string> unwanted_picture(Database& database, std::uint32_t now, std::uint32_t unused_seconds) {
  Query query = database.query(
      "SELECT id FROM pictures WHERE wanted_at + iif(complete, ?, ?) <= ? "
      "AND NOT EXISTS (SELECT 1 FROM scenarios WHERE picture = pictures.id) "
      "AND NOT EXISTS (SELECT 1 FROM game_sources WHERE picture = pictures.id) LIMIT 1",
      unused_seconds, limits::picture_sweep_seconds, now);
  return query.next_row() ? std::optional(query.text(0)) : std::nullopt;
}

}  // namespace

bool Reader::has_pictures() {
  return database_->query("SELECT 1 FROM pictures").next_row();
}

bool Reader::has_picture(const std::string& id) {
  return is_complete(*database_, id);
}

std::optional<Picture> Reader::picture(const std::string& id, std::size_t most_bytes) {
  // One statement, so that a sweep cannot come between its parts.
  Query query = database_->query(
      "SELECT media_type, size, bytes FROM pictures JOIN picture_parts ON picture = id "
      "WHERE id = ? AND complete AND size <= ? ORDER BY start",
      id, most_bytes);
  if (!query.next_row()) {
    return std::nullopt;
  }

  Picture found{.id = id, .media_type = query.text(0)};
  found.bytes.reserve(query.number(1));
  do {
    found.bytes += query.text(2);
  } while (query.next_row());
  return found;
}

PictureNeed Transaction::begin_picture(const Picture& picture, std::uint32_t now) {
  const bool is_full = database_
                           .query("SELECT 1 WHERE (SELECT total(size) FROM pictures WHERE id != ?) + ? > ?", picture.id,
                                  picture.bytes.size(), limits::library_picture_bytes)
                           .next_row();
  const bool is_held = is_complete(database_, picture.id);
  if (is_full && !is_held) {
    return PictureNeed::room;
  }

  // A picture that filled the disk would stop every game.
  const std::uintmax_t needed = picture.bytes.size() + limits::spare_disk_bytes;
  if (!is_held && free_bytes(database_.file().parent_path()).value_or(needed) < needed) {
    return PictureNeed::disk;
  }

  database_.run(
      "INSERT INTO pictures (id, media_type, size, wanted_at) VALUES (?, ?, ?, ?) "
      "ON CONFLICT DO UPDATE SET wanted_at = excluded.wanted_at",
      picture.id, picture.media_type, picture.bytes.size(), now);
  return is_held ? PictureNeed::nothing : PictureNeed::parts;
}

void Transaction::add_picture_part(const Picture& picture, std::size_t start) {
  // Someone else may be sending the same picture.
  database_.run("INSERT OR IGNORE INTO picture_parts (picture, start, bytes) VALUES (?, ?, ?)", picture.id, start,
                Blob{picture.bytes.substr(start, limits::picture_part_bytes)});

  if (start + limits::picture_part_bytes >= picture.bytes.size()) {
    database_.run("UPDATE pictures SET complete = TRUE WHERE id = ?", picture.id);
  }
}

void Transaction::note_pictures_in_use(std::uint32_t now) {
  database_.run(
      "UPDATE pictures SET wanted_at = ? WHERE EXISTS (SELECT 1 FROM scenarios WHERE picture = pictures.id) "
      "OR EXISTS (SELECT 1 FROM game_sources WHERE picture = pictures.id)",
      now);
}

bool Transaction::sweep_picture_part(std::uint32_t now, std::uint32_t unused_seconds) {
  const std::optional<std::string> id = unwanted_picture(database_, now, unused_seconds);
  if (!id) {
    return false;
  }

  database_.run("UPDATE pictures SET complete = FALSE WHERE id = ?", *id);
  database_.run(
      "DELETE FROM picture_parts WHERE picture = ?1 AND start = (SELECT max(start) FROM picture_parts WHERE picture = "
      "?1)",
      *id);
  database_.run("DELETE FROM pictures WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM picture_parts WHERE picture = ?1)",
                *id);
  return true;
}

std::optional<std::string> Transaction::picture_under(const state::Scenario& scenario) {
  const std::string& id = scenario.table().backdrop().picture();
  if (id.empty()) {
    return std::nullopt;
  }

  if (!is_complete(database_, id)) {
    throw std::runtime_error("a scenario's picture is not stored");
  }
  return id;
}

}  // namespace sandtable::store
