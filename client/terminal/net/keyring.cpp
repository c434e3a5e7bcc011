#include "client/terminal/net/keyring.hpp"

#include <fcntl.h>
#include <sodium.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <fstream>
#include <span>
#include <sstream>

#include "common/dice_stream.hpp"
#include "common/refusal.hpp"

namespace sandtable::terminal {
namespace {

namespace fs = std::filesystem;

std::string url_safe_base64(std::span<const unsigned char> bytes) {
  constexpr int variant = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
  std::string text(sodium_base64_ENCODED_LEN(bytes.size(), variant), '\0');
  sodium_bin2base64(text.data(), text.size(), bytes.data(), bytes.size(), variant);
  text.pop_back();
  return text;
}

fs::path folder_in_environment(const char* variable) {
  const char* const value = secure_getenv(variable);
  return value != nullptr && value[0] == '/' ? value : "";
}

void throw_unless(bool done) {
  if (!done) {
    throw std::system_error(errno, std::generic_category());
  }
}

// Writes the bytes to an open file or folder, waits for the disk, and closes it.
void flush_and_close(int file, std::string_view bytes) {
  throw_unless(file >= 0);
  const bool written = bytes.empty() || std::cmp_equal(write(file, bytes.data(), bytes.size()), bytes.size());
  const bool flushed = written && fsync(file) == 0;
  close(file);
  throw_unless(flushed);
}

// A hard link appears whole or not at all, and never replaces a file.
void create_unless_there(const fs::path& file, const std::string& bytes) {
  std::string draft = file.string() + ".XXXXXX";
  flush_and_close(mkstemp(draft.data()), bytes);

  const bool there = link(draft.c_str(), file.c_str()) == 0 || errno == EEXIST;
  unlink(draft.c_str());
  throw_unless(there);
  flush_and_close(open(file.parent_path().c_str(), O_RDONLY | O_DIRECTORY), "");
}

}  // namespace

std::string fresh_secret() {
  constexpr std::size_t secret_bytes = 18;
  const Seed random = fresh_seed();
  return url_safe_base64(std::span(random).first(secret_bytes));
}

Keyring Keyring::of_this_user() {
  if (const fs::path state = folder_in_environment("XDG_STATE_HOME"); !state.empty()) {
    return Keyring(state / "sandtable");
  }

  const fs::path home = folder_in_environment("HOME");
  return Keyring(home.empty() ? home : home / ".local/state/sandtable");
}

std::optional<std::string> Keyring::find(const std::string& key) const {
  const std::ifstream file(file_of(key), std::ios::binary);
  if (folder_.empty() || !file) {
    return std::nullopt;
  }

  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

std::string Keyring::keep_first(const std::string& key, const std::string& value) const {
  if (auto kept = find(key)) {
    return *kept;
  }

  require(!folder_.empty(), "There is nowhere to save to. Set XDG_STATE_HOME or HOME to a folder.");
  try {
    fs::create_directories(folder_);
    fs::permissions(folder_, fs::perms::owner_all);
    create_unless_there(file_of(key), value);
  } catch (const std::system_error& error) {
    refuse("Cannot save to {}: {}. XDG_STATE_HOME can name another folder.", folder_.string(), error.code().message());
  }

  const auto kept = find(key);
  require(kept.has_value(), "Cannot read {}.", file_of(key).string());
  return *kept;
}

// Named by a hash, since a key may hold a secret, or text from the server.
fs::path Keyring::file_of(const std::string& key) const {
  std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
  crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(key.data()), key.size());
  return folder_ / (url_safe_base64(hash) + ".key");
}

}  // namespace sandtable::terminal
