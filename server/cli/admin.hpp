#pragma once

#include "cli/settings.hpp"

// The operator's commands. Those that write go through the folder's server if one is running.
namespace sandtable::cli {

struct AdminOptions {
  // An id, or a member's name.
  std::string subject;
  bool json = false;

  // It is not to ask first.
  bool yes = false;
};

void list_members(const Settings& settings, const AdminOptions& options);
void list_scenarios(const Settings& settings, const AdminOptions& options);

void delete_game(const Settings& settings, const AdminOptions& options);
void delete_member(const Settings& settings, const AdminOptions& options);
void delete_scenario(const Settings& settings, const AdminOptions& options);

// A link goes alone to standard output.
void replace_link(const Settings& settings, const AdminOptions& options);
void show_club_link(const Settings& settings, const AdminOptions& options);
void rotate_club_link(const Settings& settings, const AdminOptions& options);

void print_metrics(const Settings& settings, const AdminOptions& options);

}  // namespace sandtable::cli
