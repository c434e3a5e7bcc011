#include <fmt/format.h>

#include <set>

#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/systems.hpp"
#include "scenarios/checks.hpp"
#include "scenarios/drafts.hpp"
#include "scenarios/scenario_file.hpp"
#include "scenarios/toml_text.hpp"
#include "scenarios/vocabulary.hpp"

namespace sandtable::scenarios {
namespace {

constexpr std::size_t file_columns = 120;

std::string point_toml(const wire::Point& point) {
  return fmt::format("[{}, {}]", inches_text(point.x()), inches_text(point.y()));
}

// Between three quotes. A long line is broken after a space, with a backslash that joins it up again.
std::string paragraphs_toml(const std::string& text) {
  std::string written = "\"\"\"";
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    const std::string quoted = toml_string(std::string_view(text).substr(start, end - start));
    std::string_view line = std::string_view(quoted).substr(1, quoted.size() - 2);

    written += '\n';
    for (std::size_t space = line.rfind(' ', file_columns - 2);
         line.size() > file_columns && space != std::string_view::npos && space > 0;) {
      // The backslash would swallow any kind of space that came next.
      if (line[space + 1] > ' ' && line[space + 1] <= '~') {
        written += fmt::format("{}\\\n", line.substr(0, space + 1));
        line.remove_prefix(space + 1);
        space = line.rfind(' ', file_columns - 2);
      } else {
        space = line.rfind(' ', space - 1);
      }
    }
    written += line;
    start = end + 1;
  }
  return written + "\"\"\"";
}

// Bare where that reads back as the same text.
std::string setting_toml(const std::string& value) {
  const std::optional<Length> number = parse_inches(value);
  return value == "true" || value == "false" || (number && inches_text(*number) == value) ? value : toml_string(value);
}

// Users' text goes only into strings, and never into a key or a remark.
class ScenarioWriter {
 public:
  explicit ScenarioWriter(const wire::Draft& draft)
      : draft_(draft), table_(draft.table()), kit_(likely_kit(draft.system())) {}

  std::string write() {
    write_heading();
    write_rules();
    write_table();
    write_sides();
    write_cards(draft_.cards(), "card", "Cards that are open to both sides.");
    write_objectives();
    write_terrain();
    write_areas();
    return std::move(text_);
  }

 private:
  bool is_campaign() const { return kit_ != nullptr && kit_->layout() == wire::LAYOUT_REGIONS; }

  // The remark stands over the first of its kind only.
  void head(std::string_view heading, std::string_view remark, bool is_first = true) {
    text_ += is_first ? fmt::format("\n# {}\n{}\n", remark, heading) : fmt::format("\n{}\n", heading);
  }

  template <typename Value>
  void put(std::string_view key, const Value& value) {
    text_ += fmt::format("{} = {}\n", key, value);
  }

  void put_text(std::string_view key, const std::string& text) {
    if (!text.empty()) {
      put(key, toml_string(text));
    }
  }

  void put_paragraphs(std::string_view key, const std::string& text) {
    if (!text.empty()) {
      put(key, paragraphs_toml(text));
    }
  }

  // On one line if it fits, and otherwise on as few as will hold it.
  void put_list(std::string_view key, const std::vector<std::string>& items) {
    const std::string one_line = fmt::format("{} = [{}]\n", key, fmt::join(items, ", "));
    if (one_line.size() <= file_columns) {
      text_ += one_line;
      return;
    }

    text_ += fmt::format("{} = [", key);
    std::size_t column = file_columns;
    for (const std::string& item : items) {
      if (column + item.size() + 2 > file_columns) {
        text_ += "\n ";
        column = 1;
      }
      text_ += fmt::format(" {},", item);
      column += item.size() + 2;
    }
    text_ += "\n]\n";
  }

  void put_points(std::string_view key, const WirePoints& points) {
    std::vector<std::string> items;
    for (const wire::Point& point : points) {
      items.push_back(point_toml(point));
    }
    put_list(key, items);
  }

  std::optional<std::string> area_name_toml(std::uint32_t id) const {
    const bool exists = id >= 1 && id <= static_cast<std::uint32_t>(table_.areas_size());
    return exists ? std::optional(toml_string(table_.areas(static_cast<int>(id) - 1).name())) : std::nullopt;
  }

  void write_heading() {
    text_ =
        "# A scenario for Sandtable. After changing it, upload it or run \"sandtable check\" on it.\n"
        "# Lengths are inches. A point is [x, y], east and south of the table's north-west corner.\n";
    put("format", scenario_format);
    put("title", toml_string(draft_.title()));
    put("system", toml_string(draft_.system()));
    put_text("summary", draft_.summary());
    if (draft_.has_first_side() && draft_.first_side() < static_cast<std::uint32_t>(draft_.sides_size())) {
      put_text("first_side", draft_.sides(static_cast<int>(draft_.first_side())).name());
    }
    put_paragraphs("briefing", draft_.briefing());
  }

  void write_rules() {
    if (draft_.settings().empty()) {
      return;
    }

    head("[rules]", "House rules. Whatever is not listed goes by the book.");
    const auto book = kit_ == nullptr ? std::span<const rules::HouseRule>()
                                      : std::span(rules::find_system(kit_->system()).house_rules);
    std::set<std::string> written;
    for (const wire::Setting& setting : draft_.settings()) {
      const auto rule = std::ranges::find(book, setting.name(), &rules::HouseRule::name);
      if (!written.insert(setting.name()).second) {
        continue;
      }

      if (rule == book.end()) {
        put(toml_string(setting.name()), setting_toml(setting.value()));
      } else {
        put(rule->name, fmt::format("{}  # {} (book: {})", setting_toml(setting.value()), rule->label,
                                    rules::value_text(*rule, rule->book)));
      }
    }
  }

  void write_table() {
    head("[table]", "", false);
    put("width", inches_text(table_.width()));
    put("depth", inches_text(table_.depth()));
    put_text("ground", table_.ground());

    if (table_.has_backdrop()) {
      text_ += "# The picture is a file beside this one. These give its north-west corner and its size on the table.\n";
      put_text("picture", table_.backdrop().file_name());
      put("picture_at", point_toml(table_.backdrop().corner()));
      put("picture_width", inches_text(table_.backdrop().width()));
      put("picture_depth", inches_text(table_.backdrop().depth()));
    }
  }

  std::string piece_toml(const wire::DraftPiece& piece) const {
    std::string keys = "name = " + toml_string(piece.name());
    if (is_campaign()) {
      const std::optional<std::string> region = area_name_toml(piece.area());
      return fmt::format("{}{}, type = {}", keys, region ? ", region = " + *region : "", toml_string(piece.kind()));
    }

    keys += fmt::format(", team = {}, {} = {}", piece.team(), kit_ == nullptr ? "type" : kind_key(*kit_),
                        toml_string(piece.kind()));
    keys += piece.cards() == 0 ? "" : fmt::format(", cards = {}", piece.cards());
    keys += piece.has_at() ? ", at = " + point_toml(piece.at()) : "";
    return keys + (piece.on_roof() ? ", on_roof = true" : "");
  }

  // Where it sets up: its zone, or its base.
  void write_home_of(std::uint32_t side) {
    if (const auto zone = std::ranges::find(table_.zones(), side, &wire::Zone::side); zone != table_.zones().end()) {
      put_points("zone", zone->outline().points());
    }

    const auto is_base = [&](const wire::Area& area) { return area.has_base_of() && area.base_of() == side; };
    if (const auto base = std::ranges::find_if(table_.areas(), is_base); base != table_.areas().end()) {
      put_text("base", base->name());
    }
  }

  void write_sides() {
    const bool is_island = kit_ != nullptr && kit_->layout() == wire::LAYOUT_AREAS;
    for (int index = 0; index < std::min(draft_.sides_size(), 2); ++index) {
      const wire::DraftSide& side = draft_.sides(index);
      head("[[side]]", is_island ? "The two sides. The first invades." : "The two sides.", index == 0);
      put("name", toml_string(side.name()));
      put_paragraphs("secret_briefing", side.secret_briefing());
      write_home_of(index);

      if (side.divisions() != 0) {
        put("divisions", side.divisions());
      }
      if (!side.pieces().empty()) {
        text_ += is_campaign() ? "forces = [\n" : "pieces = [\n";
        for (const wire::DraftPiece& piece : side.pieces()) {
          text_ += fmt::format("  {{ {} }},\n", piece_toml(piece));
        }
        text_ += "]\n";
      }
      write_cards(side.cards(), "side.card", "This side's own cards, which are secret.");
    }
  }

  void write_cards(const google::protobuf::RepeatedPtrField<wire::DraftCard>& cards, std::string_view key,
                   std::string_view remark) {
    for (const wire::DraftCard& card : cards) {
      head(fmt::format("[[{}]]", key), remark, &card == &cards[0]);
      put("name", toml_string(card.name()));
      put("move", card.move());
      put("enemy_fire", card.enemy_fire());
      put("own_fire", card.own_fire());
      put("rally", card.rally());
      put("remove_figures", card.remove_figures());
    }
  }

  void write_objectives() {
    for (const wire::Objective& objective : table_.objectives()) {
      head("[[objective]]", "A side holds an objective while it alone is inside the outline.",
           &objective == &table_.objectives(0));
      put("name", toml_string(objective.name()));
      put("victory_points", objective.points());
      put_points("points", objective.outline().points());
    }
  }

  void write_terrain() {
    for (const wire::Feature& feature : table_.features()) {
      const KindOfTerrain* kind = terrain_of_kind(feature.kind());
      head("[[terrain]]", "Walls, hedges, doors, windows and roads are lines. The rest are outlines.",
           &feature == &table_.features(0));
      put_text("kind", kind == nullptr ? "" : kind->name);
      put_text("name", feature.name());
      put_text("style", feature.style());
      if (feature.height() != 0) {
        put("height", inches_text(feature.height()));
      }
      if (feature.width() != 0) {
        put("width", inches_text(feature.width()));
      }
      if (feature.flat_roof()) {
        put("flat_roof", "true");
      }
      put_points("points", feature.points());
    }
  }

  void write_areas() {
    for (int index = 0; index < table_.areas_size(); ++index) {
      const wire::Area& area = table_.areas(index);
      head(is_campaign() ? "[[region]]" : "[[area]]", "Pieces stand at \"at\". Neighbours must list each other.",
           index == 0);
      put("name", toml_string(area.name()));
      if (is_campaign()) {
        put_text("table", draft_.region_tables(index));
        put("victory_points", area.points());
      }

      std::vector<std::string> roles;
      std::ranges::transform(area.roles(), std::back_inserter(roles), toml_string);
      if (!roles.empty()) {
        put_list("is", roles);
      }
      if (area.has_centre()) {
        put("at", point_toml(area.centre()));
      }

      std::vector<std::string> neighbours;
      for (const std::uint32_t id : area.neighbours()) {
        if (std::optional<std::string> name = area_name_toml(id)) {
          neighbours.push_back(std::move(*name));
        }
      }
      put_list("next_to", neighbours);
      put_points("points", area.outline().points());
    }
  }

  const wire::Draft& draft_;
  const wire::Table& table_;
  const wire::SystemKit* kit_;
  std::string text_;
};

}  // namespace

std::string write_scenario_file(const wire::Draft& draft) {
  const wire::Draft tidy = tidied(draft);

  // An area's name is written again for each link to it, so past these limits a small draft could make a vast file.
  require(tidy.table().areas_size() <= limits::areas, "A map can have {} areas at most.", limits::areas);
  for (const wire::Area& area : tidy.table().areas()) {
    require(area.name().size() <= 4 * limits::name_characters, "A name can have {} characters at most.",
            limits::name_characters);
  }
  return ScenarioWriter(tidy).write();
}

}  // namespace sandtable::scenarios
