#pragma once

#include "state/scenario.pb.h"
#include "store/library.hpp"
#include "store/outbox.hpp"
#include "store/records.hpp"
#include "wire/play.pb.h"

namespace sandtable::stored {
class Roster;
}

namespace sandtable::store {

class Database;

// An entry as it is stored.
struct EntryRow {
  // Throws rather than hold bytes that could not be read back.
  explicit EntryRow(const stored::Entry& entry);

  std::uint32_t number;
  std::string actor;
  std::string order_id;
  std::string body;
};

// Every change that can be made to the database. Each throws rather than store bytes that could not be read back.
class Transaction {
 public:
  explicit Transaction(Database& database) : database_(database) {}

  // Does nothing if the link is already some member's, as it is when a request to enrol is sent twice.
  void add_member(const Member& member, const std::string& secret_hash, std::uint32_t time);
  void rename(const Member& member);
  void save_holiday(const std::string& member, const Holiday& holiday);

  // It never goes back to an earlier update.
  void save_look(GameKey game, const std::string& member, std::uint32_t audience, std::uint32_t update);

  // It replaces one of the same system and name. False, with nothing stored, if he would have more than the limit.
  bool save_rule_set(const std::string& member, const wire::RuleSet& set);
  void delete_rule_set(const std::string& member, const std::string& system, const std::string& name);

  // With no channel it is removed, and his notices with it. An address that is unchanged keeps its reception.
  void save_contact(const Contact& contact);

  // Does nothing if he has changed his address since.
  void save_reception(const Contact& contact);

  void change_outbox(GameKey game, const OutboxChange& change);
  void remove_notice(const std::string& member, const std::string& id);

  // With its seats and sitters. The record's own key is ignored. To be played, it needs a seed, house rules and an
  // entry.
  GameKey add_game(const GameRecord& game, const state::Scenario& scenario);
  bool has_game(const std::string& id);
  void add_roster(GameKey game, const stored::Roster& roster);
  void add_seed(GameKey game, const GameSeed& seed);
  void add_house_rules(GameKey game, std::uint32_t revision, const std::vector<wire::Setting>& settings);

  // They replace those that the game had.
  void save_seating(GameKey game, const std::vector<Seat>& seats, const std::vector<Sitter>& sitters);
  void save_agenda(GameKey game, const GameAgenda& agenda);

  // It replaces any earlier link to the same seat, or with no seat the onlookers' link.
  void issue_link(GameKey game, std::optional<std::uint32_t> seat, const std::string& secret_hash);
  void withdraw_link(GameKey game, std::optional<std::uint32_t> seat);

  void append_entry(GameKey game, const stored::Entry& entry) { append_entry(game, EntryRow(entry)); }
  void append_entry(GameKey game, const EntryRow& entry);
  void add_receipt(GameKey game, const std::string& actor, const std::string& order_id);
  void append_chat(GameKey game, const std::string& channel, const std::string& speaker, const std::string& say_id,
                   const wire::ChatLine& line);

  // Saving what is already there is done, and makes no new revision. Its picture must be stored.
  Shelving save_scenario(const ScenarioSaving& saving);

  // For its owner, for any member once it has none, and with no member for the operator. It may be gone already.
  Shelving delete_scenario(const std::string& id, const std::optional<std::string>& member);

  // Its parts follow in order, each in a transaction of its own. It counts as stored from the last.
  PictureNeed begin_picture(const Picture& picture, std::uint32_t now);
  void add_picture_part(const Picture& picture, std::size_t start);

  void note_pictures_in_use(std::uint32_t now);

  // Removes one part of a picture that has been unused for so long. False if there is none.
  bool sweep_picture_part(std::uint32_t now, std::uint32_t unused_seconds);

  // Gives the ids of what has gone: the game, and any battles of its.
  std::vector<std::string> delete_game(const std::string& id);

  // With no new one he has none.
  void replace_member_links(const std::string& member, const std::optional<std::string>& secret_hash);

  // Any seat that he still holds is left open.
  void delete_member(const std::string& member);

  // Writes a page and changes nothing, to learn whether the disk works.
  void touch();

 private:
  void add_game_source(GameKey game, const std::string& owner, const state::Scenario& scenario);

  // The id of its backdrop, if it has one. Throws if that is not stored.
  std::optional<std::string> picture_under(const state::Scenario& scenario);

  Database& database_;
};

}  // namespace sandtable::store
