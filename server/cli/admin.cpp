#include "cli/admin.hpp"

#include <unistd.h>

#include <iostream>

#include "cli/folder_owner.hpp"
#include "cli/running_server.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "host/administering.hpp"
#include "rules/systems.hpp"
#include "store/data_folder.hpp"
#include "store/reader.hpp"

namespace sandtable::cli {
namespace {

void confirm(const AdminOptions& options, const std::string& consequence) {
  if (options.yes) {
    return;
  }

  require(::isatty(STDIN_FILENO) == 1, "{} Add --yes to go ahead.", printable(consequence));
  std::cerr << printable(consequence) << " Type yes to go ahead: ";
  std::string answer;
  std::getline(std::cin, answer);
  require(lower_case(answer) == "yes" || lower_case(answer) == "y", "Nothing has been changed.");
}

store::Membership member_called(const Settings& settings, const std::string& subject) {
  const std::vector<store::Membership> roll = store::Reader(settings.data).memberships();

  // Ids come first, since anyone can take another's id as his name.
  std::vector<const store::Membership*> namesakes;
  std::vector<std::string> names;
  for (const store::Membership& membership : roll) {
    if (membership.member.id == subject) {
      return membership;
    }
    if (lower_case(membership.member.name) == lower_case(subject)) {
      namesakes.push_back(&membership);
    }
    names.push_back(membership.member.name);
  }

  const auto by_first_name = std::ranges::find_if(
      names, [&](const std::string& name) { return lower_case(name).starts_with(lower_case(subject) + ' '); });
  const std::optional<std::string> meant = by_first_name == names.end() ? nearest(subject, names) : *by_first_name;
  require(!namesakes.empty(), "There is no member {}. {}", in_quotes(subject),
          meant ? fmt::format("Did you mean {}?", in_quotes(*meant)) : R"("sandtable admin members" lists them.)");
  require(namesakes.size() == 1, R"({} members are called {}. Give an id from "sandtable admin members".)",
          namesakes.size(), in_quotes(subject));
  return *namesakes.front();
}

// A game that cannot be read must still be deletable.
std::string game_in_words(store::Reader& reader, const std::string& id) {
  try {
    const store::GameRecord game = reader.game(id).value();
    std::vector<std::string> players;
    players.reserve(game.sitters.size());
    for (const store::Sitter& sitter : game.sitters) {
      players.push_back(sitter.member.name);
    }
    return game.info->title() + (players.empty() ? "" : ", played by " + listed(players));
  } catch (const std::exception&) {
    return "which cannot be read";
  }
}

std::string loss_of_game(const Settings& settings, const std::string& id) {
  store::Reader reader(settings.data);
  require(reader.has_game(id), R"(There is no game {}. "sandtable admin games" lists them.)", in_quotes(id));

  const int battles = static_cast<int>(reader.battles_of(id).size());
  return fmt::format("This deletes game {} ({}){}, for good.", id, game_in_words(reader, id),
                     battles > 0 ? " and its " + counted(battles, "battle") : "");
}

stored::ControlReply carry_out_alone(const Settings& settings, const stored::ControlRequest& request) {
  store::require_database(settings.data);
  const std::string page_url = page_url_in(settings);

  stored::ControlReply reply = host::administer(settings.data, request, rules::find_system);
  require(!reply.reply().has_refusal(), "{}", printable(reply.reply().refusal().reason()));
  reply.set_page_url(page_url);
  return reply;
}

void give_command(const Settings& settings, const stored::ControlRequest& request) {
  act_as_owner_of(settings.data);
  const std::optional<stored::ControlReply> answer = ask_running_server(settings.data, request);
  const stored::ControlReply reply = answer ? *answer : carry_out_alone(settings, request);

  for (const std::string& note : reply.notes()) {
    std::cerr << printable(note) << '\n';
  }
  for (const stored::IssuedLink& link : reply.links()) {
    const std::string title = link.title().empty() ? "" : printable(link.title()) + ": ";
    fmt::print("{}{}#{}\n", title, reply.page_url(), link.fragment());
  }
}

}  // namespace

void delete_game(const Settings& settings, const AdminOptions& options) {
  confirm(options, loss_of_game(settings, options.subject));

  stored::ControlRequest request;
  request.set_delete_game(options.subject);
  give_command(settings, request);
}

void delete_member(const Settings& settings, const AdminOptions& options) {
  const store::Membership leaver = member_called(settings, options.subject);
  confirm(options, fmt::format("This deletes {} ({}), who has sat in {}, for good. His seats are left open.",
                               leaver.member.name, leaver.member.id, counted(leaver.games, "game")));

  stored::ControlRequest request;
  request.set_delete_member(leaver.member.id);
  give_command(settings, request);
}

void delete_scenario(const Settings& settings, const AdminOptions& options) {
  const std::optional<wire::LibraryScenario> listing = store::Reader(settings.data).library_listing(options.subject);
  require(listing.has_value(), R"(The club's library has no scenario {}. "sandtable admin scenarios" lists the ids.)",
          in_quotes(options.subject));
  confirm(options, fmt::format("This deletes the scenario {}, for good.", in_quotes(listing->info().title())));

  stored::ControlRequest request;
  request.set_delete_scenario(options.subject);
  give_command(settings, request);
}

void replace_link(const Settings& settings, const AdminOptions& options) {
  stored::ControlRequest request;
  request.set_replace_link(member_called(settings, options.subject).member.id);
  give_command(settings, request);
}

void show_club_link(const Settings& settings, const AdminOptions& /*options*/) {
  stored::ControlRequest request;
  request.set_show_club_link(true);
  give_command(settings, request);
}

void rotate_club_link(const Settings& settings, const AdminOptions& /*options*/) {
  stored::ControlRequest request;
  request.set_rotate_club_link(true);
  give_command(settings, request);
}

void print_metrics(const Settings& settings, const AdminOptions& /*options*/) {
  stored::ControlRequest request;
  request.set_read_metrics(true);

  const std::optional<stored::ControlReply> reply = ask_running_server(settings.data, request);
  require(reply.has_value(), "No server is running on the data folder {}.", settings.data);
  fmt::print("{}", reply->metrics());
}

}  // namespace sandtable::cli
