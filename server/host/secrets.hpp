#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace sandtable::host {

// 128 random bits, as URL-safe base64.
std::string fresh_secret();

// For a game or a member. Random, so that games from different servers cannot collide.
std::string fresh_id();

// One like those, and always the same for the same source.
std::string derived_id(std::string_view source);

bool is_well_formed_secret(std::string_view secret);

// What is stored in a secret's place. A secret is random, so a quick hash without salt is enough.
std::string secret_hash(std::string_view secret);

// The club link's secret, from an owner-only file in the data folder. It is made if it is missing.
std::string club_secret(const std::filesystem::path& folder);

// Empty if the folder has none that can be read.
std::string kept_club_secret(const std::filesystem::path& folder);

void save_club_secret(const std::filesystem::path& folder, const std::string& secret);

}  // namespace sandtable::host
