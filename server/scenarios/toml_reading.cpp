#include <algorithm>

#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "scenarios/toml_section.hpp"
#include "scenarios/toml_text.hpp"

namespace sandtable::scenarios {
namespace {

std::optional<std::string> setting_text(const toml::node& node) {
  if (const auto* text = node.as_string()) {
    return text->get();
  }
  if (const auto* flag = node.as_boolean()) {
    return flag->get() ? "true" : "false";
  }
  if (const auto* whole = node.as_integer()) {
    return std::to_string(whole->get());
  }
  if (const auto* fraction = node.as_floating_point()) {
    return fmt::format("{}", fraction->get());
  }
  return std::nullopt;
}

// No rule has so long a name, and one that is repeated for everything under it could fill the memory.
std::string shortened_prefix(const std::string& prefix) {
  constexpr std::size_t most_bytes = 200;

  std::size_t end = std::min(prefix.size(), most_bytes);
  while (!starts_a_character(prefix[end])) {
    --end;
  }
  return prefix.substr(0, end);
}

void add_settings(Reading& reading, const toml::table& table, const std::string& prefix,
                  std::vector<PlacedSetting>& settings) {
  for (const auto& [key, node] : table) {
    const std::string name = shortened_prefix(prefix) + std::string(key.str());
    if (const toml::table* group = node.as_table()) {
      add_settings(reading, *group, name + ".", settings);
    } else if (const std::optional<std::string> value = setting_text(node)) {
      PlacedSetting& placed = settings.emplace_back();
      placed.setting.set_name(name);
      placed.setting.set_value(*value);
      placed.place = key.source().begin;
    } else {
      reading.report(node.source().begin, fmt::format("{} has no value that a house rule can take.", in_quotes(name)),
                     "Give a number, true, false or a word in quotes.");
    }
  }
}

}  // namespace

void Reading::report(toml::source_position place, std::string_view text, std::string_view mend) {
  if (!is_full()) {
    mistakes_.push_back(problem_at(place, text, mend));
  }
}

bool Reading::is_full() const {
  return mistakes_.size() > limits::problems_listed;
}

void Reading::refuse_mistakes() const {
  std::vector<wire::Problem> in_order = mistakes_;
  sort_by_place(in_order);
  if (!in_order.empty()) {
    throw Refusal(problem_text(in_order.front()));
  }
}

std::optional<toml::source_position> Reading::place_of(const Where& where) const {
  const Part part = part_of(where.kind == wire::SUBJECT_KIND_ZONE ? Where::of_side(where.side.value_or(0)) : where);
  const auto found = tables_.find(part);
  if (found == tables_.end()) {
    return toml::source_position{1, 1};
  }
  if (found->second == nullptr || unread_keys_.contains({part, std::string(where.key)})) {
    return std::nullopt;
  }

  const toml::node* value = found->second->get(where.key);
  return (value == nullptr ? found->second : value)->source().begin;
}

std::vector<PlacedSetting> read_settings(Reading& reading, const toml::table& table) {
  std::vector<PlacedSetting> settings;
  add_settings(reading, table, "", settings);
  std::ranges::stable_sort(settings, {},
                           [](const PlacedSetting& each) { return std::pair(each.place.line, each.place.column); });
  return settings;
}

void check_format(Reading& reading, const toml::table& document, std::string_view what, int newest) {
  const toml::node* format = document.get("format");
  if (format == nullptr) {
    return;
  }

  const std::int64_t number = format->value_exact<std::int64_t>().value_or(0);
  if (number > newest) {
    reading.report(format->source().begin,
                   fmt::format("This {} is of format {}, which needs a newer Sandtable.", what, number),
                   "Ask whoever runs the server to upgrade it.");
  } else if (number < 1) {
    reading.report(format->source().begin, "There is no such format.", fmt::format("Write format = {}.", newest));
  }
}

void sort_by_place(std::vector<wire::Problem>& problems) {
  std::ranges::stable_sort(problems, {}, [](const wire::Problem& problem) {
    return std::tuple(problem.warning(), problem.line(), problem.column());
  });
}

}  // namespace sandtable::scenarios
