#pragma once

#include "state/scenario.pb.h"
#include "store/records.hpp"
#include "wire/play.pb.h"

namespace sandtable::store {

class Database;

// Every change that can be made to the database. Each throws rather than store bytes that could not be read back.
class Transaction {
 public:
  explicit Transaction(Database& database) : database_(database) {}

  // Does nothing if the link is already some member's, as it is when a request to enrol is sent twice.
  void add_member(const Member& member, const std::string& secret_hash, std::uint32_t time);
  void rename(const Member& member);

  // It replaces one of the same system and name. False, with nothing stored, if he would have more than the limit.
  bool save_rule_set(const std::string& member, const wire::RuleSet& set);
  void delete_rule_set(const std::string& member, const std::string& system, const std::string& name);

  // With its seats. The record's own key is ignored.
  GameKey add_game(const GameRecord& game, const Seed& seed, const state::Scenario& scenario);
  void add_house_rules(GameKey game, std::uint32_t revision, const std::vector<wire::Setting>& settings);
  void save_seat(GameKey game, const Seat& seat);

  // It replaces any earlier link to the same seat, or with no seat the onlookers' link.
  void issue_link(GameKey game, std::optional<std::uint32_t> seat, const std::string& secret_hash);

  void append_entry(GameKey game, const stored::Entry& entry);
  void append_chat(GameKey game, const std::string& speaker, const std::string& say_id, const wire::ChatLine& line);

 private:
  Database& database_;
};

}  // namespace sandtable::store
