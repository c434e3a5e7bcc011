#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <sstream>

#include "cli/files.hpp"
#include "cli/settings.hpp"
#include "common/encoding.hpp"
#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "scenarios/findings.hpp"
#include "scenarios/toml_section.hpp"

namespace sandtable::cli {
namespace {

constexpr std::string_view variable_prefix = "SANDTABLE_";
constexpr const char* file_variable = "SANDTABLE_CONFIG";
constexpr const char* password_variable = "SANDTABLE_SMTP_PASSWORD";

// Ours alone. One that is empty counts as not set.
std::map<std::string, std::string> read_environment() {
  std::map<std::string, std::string> variables;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    const std::size_t equals = text.find('=');
    if (text.starts_with(variable_prefix) && equals < text.size() - 1) {
      variables.emplace(text.substr(0, equals), text.substr(equals + 1));
    }
  }
  return variables;
}

std::vector<std::string> items_between_commas(const std::string& text) {
  std::vector<std::string> items;
  std::istringstream stream(text);
  for (std::string item; std::getline(stream >> std::ws, item, ',');) {
    items.push_back(item.substr(0, item.find_last_not_of(' ') + 1));
  }
  std::erase(items, "");
  return items;
}

// `source` is the flag, the variable or the key.
void set_from_text(const Setting& setting, const std::string& text, const std::string& source) {
  if (const auto* number = std::get_if<Setting::Number>(&setting.place)) {
    const std::optional<int> value = parse_whole_number(text);
    require(value && *value >= number->least && *value <= number->most,
            "{} must be a whole number from {} to {}, not {}.", source, number->least, number->most, in_quotes(text));
    *number->value = *value;
  } else if (const auto* truth = std::get_if<bool*>(&setting.place)) {
    require(text == "true" || text == "false" || text == "1" || text == "0", "{} must be true or false, not {}.",
            source, in_quotes(text));
    **truth = text == "true" || text == "1";
  } else if (const auto* list = std::get_if<Setting::List>(&setting.place)) {
    **list = items_between_commas(text);
  } else if (const auto* path = std::get_if<Setting::Path>(&setting.place)) {
    *path->text = text;
  } else {
    *std::get<std::string*>(setting.place) = text;
  }
}

std::string quoted_value(const Setting& setting, const toml::node& node) {
  require(node.is_string(), "{} takes text in quotes.", setting.key);
  return node.as_string()->get();
}

void set_from_toml(const Setting& setting, const toml::node& node, const std::filesystem::path& folder) {
  if (std::holds_alternative<Setting::Number>(setting.place)) {
    require(node.is_integer(), "{} takes a whole number, without quotes.", setting.key);
    set_from_text(setting, std::to_string(node.as_integer()->get()), setting.key);
  } else if (const auto* truth = std::get_if<bool*>(&setting.place)) {
    require(node.is_boolean(), "{} takes true or false, without quotes.", setting.key);
    **truth = node.as_boolean()->get();
  } else if (const auto* list = std::get_if<Setting::List>(&setting.place)) {
    require(node.is_array(), R"({} takes a list, such as ["one", "two"].)", setting.key);
    (*list)->clear();
    for (const toml::node& item : *node.as_array()) {
      (*list)->push_back(quoted_value(setting, item));
    }
  } else {
    const std::string text = quoted_value(setting, node);
    const bool is_path = std::holds_alternative<Setting::Path>(setting.place) && !text.empty();
    set_from_text(setting, is_path ? (folder / text).string() : text, setting.key);
  }
}

std::vector<std::string> keys_in(const std::vector<Setting>& table) {
  std::vector<std::string> keys(table.size());
  std::ranges::transform(table, keys.begin(), &Setting::key);
  return keys;
}

void take_from_file(const std::vector<Setting>& table, const std::filesystem::path& file) {
  const std::string bytes = read_input(file.string(), limits::settings_bytes);
  std::string place = printable(file.string());

  try {
    const scenarios::ParsedToml parsed = scenarios::parse_toml(text_of_file(bytes));
    if (!parsed.mistakes.empty()) {
      throw Refusal(scenarios::problem_text(parsed.mistakes.front()));
    }

    for (const auto& [key, node] : parsed.document.value()) {
      place = fmt::format("{}, line {}", printable(file.string()), key.source().begin.line);
      const auto setting = std::ranges::find(table, key.str(), &Setting::key);
      require(setting != table.end(), "There is no setting {}. {}", in_quotes(key.str()),
              suggestion(key.str(), keys_in(table)));
      set_from_toml(*setting, node, file.parent_path());
    }
  } catch (const Refusal& refusal) {
    refuse("{}: {}", place, refusal.what());
  }
}

// Other programs make variables that begin as ours do, so only a near miss is refused.
void require_no_misspelt_variable(const std::vector<Setting>& table, const std::string& variable) {
  std::vector<std::string> known{file_variable, password_variable};
  std::ranges::transform(table, std::back_inserter(known), &Setting::variable);
  for (std::string& name : known) {
    name.erase(0, variable_prefix.size());
  }

  const std::string given = variable.substr(variable_prefix.size());
  const std::string meant = nearest(given, known).value_or(given);
  require(meant == given, "There is no setting {}. Did you mean {}{}?", printable(variable), variable_prefix, meant);
}

// /etc for /usr/bin/sandtable, and PREFIX/etc for any other PREFIX/bin. A program in a checkout thus has none.
std::filesystem::path installed_settings_file() {
  std::error_code error;
  const std::filesystem::path prefix =
      std::filesystem::read_symlink("/proc/self/exe", error).parent_path().parent_path();
  const std::filesystem::path file =
      (prefix.filename() == "usr" ? prefix.parent_path() : prefix) / "etc/sandtable/sandtable.toml";

  // One that is there but cannot be read is an error to report.
  const bool is_missing = error || std::filesystem::status(file, error).type() == std::filesystem::file_type::not_found;
  return is_missing ? std::filesystem::path() : file;
}

}  // namespace

Settings read_settings(const SettingFlags& flags) {
  Settings settings;
  const std::vector<Setting> table = table_of(settings);
  std::map<std::string, std::string> environment = read_environment();
  for (const auto& [variable, value] : environment) {
    require_no_misspelt_variable(table, variable);
  }

  const std::string named = flags.file.empty() ? environment[file_variable] : flags.file;
  if (const std::filesystem::path file = named.empty() ? installed_settings_file() : std::filesystem::path(named);
      !file.empty()) {
    take_from_file(table, file);
  }

  for (const Setting& setting : table) {
    if (const auto flag = flags.by_key.find(setting.key); flag != flags.by_key.end()) {
      set_from_text(setting, flag->second, setting.flag());
    } else if (const auto variable = environment.find(setting.variable()); variable != environment.end()) {
      set_from_text(setting, variable->second, variable->first);
    }
  }

  require(!settings.data.empty(), "The data folder needs a name.");
  return settings;
}

std::string smtp_password(const Settings& settings) {
  if (settings.smtp_password_file.empty()) {
    return read_environment()[password_variable];
  }

  const std::string text = read_input(settings.smtp_password_file, limits::settings_bytes);
  return text.substr(0, text.find_first_of("\r\n"));
}

}  // namespace sandtable::cli
