#include <fmt/chrono.h>

#include "cli/admin.hpp"
#include "cli/json.hpp"
#include "common/text.hpp"
#include "store/reader.hpp"
#include "wire/library.pb.h"

namespace sandtable::cli {
namespace {

std::string day_of(std::uint32_t time) {
  return fmt::format("{:%Y-%m-%d}", fmt::localtime(time));
}

void print_members_as_json(const std::vector<store::Membership>& roll) {
  google::protobuf::ListValue list;
  for (const store::Membership& membership : roll) {
    auto& fields = *list.add_values()->mutable_struct_value()->mutable_fields();
    fields["id"].set_string_value(membership.member.id);
    fields["name"].set_string_value(membership.member.name);
    fields["joined_at"].set_number_value(membership.joined_at);
    fields["games"].set_number_value(membership.games);
  }
  print_json(list);
}

void print_scenarios_as_json(const std::vector<wire::LibraryScenario>& library) {
  google::protobuf::ListValue list;
  for (const wire::LibraryScenario& listing : library) {
    auto& fields = *list.add_values()->mutable_struct_value()->mutable_fields();
    fields["id"].set_string_value(listing.info().name());
    fields["title"].set_string_value(listing.info().title());
    fields["system"].set_string_value(listing.info().system());
    fields["owner"].set_string_value(listing.info().owner().name());
    fields["saved_at"].set_number_value(listing.saved_at());
  }
  print_json(list);
}

}  // namespace

void list_members(const Settings& settings, const AdminOptions& options) {
  const std::vector<store::Membership> roll = store::Reader(settings.data).memberships();
  if (options.json) {
    return print_members_as_json(roll);
  }
  if (roll.empty()) {
    return fmt::print("There are no members yet.\n");
  }

  constexpr std::string_view row = "{:<16}  {:<10}  {:>5}  {}\n";
  fmt::print(row, "MEMBER", "JOINED", "GAMES", "NAME");
  for (const auto& [member, joined_at, games] : roll) {
    fmt::print(row, member.id, day_of(joined_at), games, printable(member.name));
  }
}

void list_scenarios(const Settings& settings, const AdminOptions& options) {
  const std::vector<wire::LibraryScenario> library = store::Reader(settings.data).library();
  if (options.json) {
    return print_scenarios_as_json(library);
  }
  if (library.empty()) {
    return fmt::print("The club's library is empty.\n");
  }

  constexpr std::string_view row = "{:<32}  {:<10}  {:<10}  {:<20}  {}\n";
  fmt::print(row, "SCENARIO", "SAVED", "RULES", "OWNER", "TITLE");
  for (const wire::LibraryScenario& listing : library) {
    const wire::ScenarioInfo& info = listing.info();
    fmt::print(row, printable(info.name()), day_of(listing.saved_at()), info.system(), printable(info.owner().name()),
               printable(info.title()));
  }
}

}  // namespace sandtable::cli
