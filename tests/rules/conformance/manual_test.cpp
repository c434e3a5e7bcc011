// The manual writes a house rule's number as a link whose title is the rule's name: [80](# "rifle.chance").

#include <gmock/gmock.h>

#include <set>

#include "rules/systems.hpp"
#include "scenarios/library.hpp"

namespace sandtable::tests {
namespace {

struct PrintedNumber {
  std::string rule;
  std::string text;
};

std::vector<PrintedNumber> numbers_printed_in(const std::string& page) {
  constexpr std::string_view joint = "](# \"";

  std::vector<PrintedNumber> printed;
  for (std::size_t at = page.find(joint); at != std::string::npos; at = page.find(joint, at + 1)) {
    const std::size_t text = page.rfind('[', at) + 1;
    const std::size_t name = at + joint.size();
    printed.push_back({page.substr(name, page.find('"', name) - name), page.substr(text, at - text)});
  }
  return printed;
}

// A flag is printed as yes or no, and a bonus with its sign.
std::string as_a_setting(const std::string& printed) {
  if (printed == "yes" || printed == "no") {
    return printed == "yes" ? "true" : "false";
  }
  return printed.starts_with('+') ? printed.substr(1) : printed;
}

TEST(Manual, PrintsEveryHouseRuleAtItsBookValue) {
  for (const rules::System* system : rules::all_systems()) {
    SCOPED_TRACE(system->name);
    const wire::RuleBook book = scenarios::rule_book(*system, rules::HouseValues(system->house_rules));

    std::set<std::pair<std::string, std::string>> printed;
    for (const std::string& page : book.pages()) {
      for (const PrintedNumber& number : numbers_printed_in(page)) {
        printed.emplace(number.rule, as_a_setting(number.text));
      }
    }

    for (const wire::HouseRule& rule : book.house_rules()) {
      EXPECT_EQ(printed.erase({rule.name(), rule.book_value()}), 1) << rule.name() << " = " << rule.book_value();
    }
    EXPECT_THAT(printed, testing::IsEmpty()) << "these are not in the code";
  }
}

TEST(HouseRules, EachHasItsOwnNameAndABookValueInRange) {
  for (const rules::System* system : rules::all_systems()) {
    std::set<std::string> names;
    for (const rules::HouseRule& rule : system->house_rules) {
      EXPECT_TRUE(names.insert(rule.name).second) << rule.name;
      EXPECT_TRUE(rule.least <= rule.book && rule.book <= rule.most) << rule.name;
    }
    EXPECT_THAT(system->presets.at(0).settings, testing::IsEmpty());
  }
}

}  // namespace
}  // namespace sandtable::tests
