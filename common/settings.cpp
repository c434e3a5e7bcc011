#include "common/settings.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"

namespace sandtable {
namespace {

std::string rule_file_bytes(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes(limits::rule_file_bytes + 1, '\0');
  file.read(bytes.data(), std::ssize(bytes));
  if (!file.is_open() || file.bad()) {
    refuse("It cannot be read: {}.", std::generic_category().message(errno));
  }

  bytes.resize(file.gcount());
  require_rule_file_size(bytes.size());
  return bytes;
}

}  // namespace

std::vector<wire::Setting> parse_settings(const std::vector<std::string>& arguments, std::string_view what) {
  std::vector<wire::Setting> settings;
  for (const std::string& argument : arguments) {
    const std::size_t equals = argument.find('=');
    require(equals != std::string::npos, "{} takes NAME=VALUE, not {}.", what, in_quotes(argument));

    const std::string name = checked_line(argument.substr(0, equals), "A name", limits::client_argument_characters);
    wire::Setting& setting = settings.emplace_back();
    setting.set_name(name);
    setting.set_value(
        checked_line(argument.substr(equals + 1), "The value of " + name, limits::client_argument_characters));
  }
  return settings;
}

std::vector<wire::Setting> gather_settings(const std::string& file,
                                           const std::function<wire::RuleSet(const std::string&)>& read_file,
                                           const std::vector<std::string>& arguments) {
  std::vector<wire::Setting> settings = parse_settings(arguments, "--rule");
  if (file.empty()) {
    return settings;
  }

  try {
    const wire::RuleSet set = read_file(rule_file_bytes(file));
    settings.insert(settings.begin(), set.settings().begin(), set.settings().end());
    return settings;
  } catch (const Refusal& refusal) {
    refuse("{}: {}", printable(file), refusal.what());
  }
}

void require_rule_file_size(std::size_t bytes) {
  require(bytes <= limits::rule_file_bytes, "A file of house rules can have {} KB at most.",
          limits::rule_file_bytes / 1024);
}

}  // namespace sandtable
