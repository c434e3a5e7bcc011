#include "common/settings.hpp"

#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"

namespace sandtable {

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

}  // namespace sandtable
