#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace sandtable::terminal {

// Random URL-safe text, fit for a member's secret or an order's id.
std::string fresh_secret();

// Small facts that outlast the program, each in a file that only its owner can read. A fact is written once and
// never changed, so programs that run at the same time need no lock.
class Keyring {
 public:
  explicit Keyring(std::filesystem::path folder) : folder_(std::move(folder)) {}

  // The folder "sandtable" in $XDG_STATE_HOME, or in ~/.local/state. With neither, nothing can be kept.
  static Keyring of_this_user();

  std::optional<std::string> find(const std::string& key) const;

  // What is kept under the key, which is `value` unless something was there first. It is on disk on return.
  std::string keep_first(const std::string& key, const std::string& value) const;

 private:
  std::filesystem::path file_of(const std::string& key) const;

  std::filesystem::path folder_;
};

}  // namespace sandtable::terminal
