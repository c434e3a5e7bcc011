#pragma once

#include <map>
#include <string>
#include <variant>
#include <vector>

#include "common/limits.hpp"
#include "notices/setup.hpp"

// What the operator can set. A flag overrides the environment, which overrides the file.
namespace sandtable::cli {

struct Settings {
  std::string data = "data";
  std::string listen = "127.0.0.1:8080";

  // Empty unless a proxy stands in front.
  std::string url;

  // Empty if they are not served.
  std::string metrics;
  std::string log_level = "info";
  bool hide_link = false;

  std::vector<std::string> proxies{"127.0.0.0/8", "::1"};
  std::vector<std::string> unlimited{"127.0.0.0/8", "::1"};
  std::uint32_t sockets_an_address = limits::connections_an_address;
  std::uint32_t idle_seconds = limits::idle_seconds;

  // As they were written, and without the page's address and the password.
  notices::Setup notices;
  std::string smtp_password_file;
};

struct Setting {
  // In the file, it counts from the file's folder.
  struct Path {
    std::string* text;
  };

  struct Number {
    std::uint32_t* value;
    int least;
    int most;
  };

  using List = std::vector<std::string>*;

  // As in the file: "mail_from".
  std::string key;
  std::variant<std::string*, Path, Number, bool*, List> place;

  // For the help.
  std::string value_name;
  std::string meaning;
  std::string group;

  // "--mail-from" and "SANDTABLE_MAIL_FROM".
  std::string flag() const;
  std::string variable() const;

  // Its present value, as it would be typed.
  std::string text() const;
};

// Each points into `settings`.
std::vector<Setting> table_of(Settings& settings);

// What the command line says of them. A list's items are joined by commas.
struct SettingFlags {
  std::string file;
  std::map<std::string, std::string> by_key;
};

// Unless a file is named, it is the one that was installed with the program, if there is one.
Settings read_settings(const SettingFlags& flags);

// Never from a flag, since anyone on the machine can read a command line.
std::string smtp_password(const Settings& settings);

}  // namespace sandtable::cli
