#pragma once

#include <filesystem>

#include "host/host.hpp"

// Taking in an exported game: all of it, or nothing. Each of its seats that no bot holds is left open, with a link.
namespace sandtable::host {

// `importer` is a member, who then finds it in his list, or empty. `done` is given Invitations or a Refusal.
void import_into(Club& club, std::string file, const std::string& importer,
                 const std::function<void(const wire::Reply&)>& done);

// For a data folder on which no server is running. Throws a Refusal.
wire::Invitations import_into(const std::filesystem::path& folder, std::string_view file,
                              const FindSystem& find_system);

}  // namespace sandtable::host
