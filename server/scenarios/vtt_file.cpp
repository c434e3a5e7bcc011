#include "scenarios/vtt_file.hpp"

#include <sodium.h>

#include <algorithm>
#include <boost/json/src.hpp>
#include <charconv>
#include <cmath>

#include "common/encoding.hpp"
#include "common/limits.hpp"
#include "common/refusal.hpp"

namespace sandtable::scenarios {
namespace {

namespace json = boost::json;

// Parsed, a file of nothing but short numbers takes many times its own size.
class RationedMemory : public json::memory_resource {
  void* do_allocate(std::size_t bytes, std::size_t /*alignment*/) override {
    require(bytes <= left_, "The map has too many parts to read. Export a smaller piece of it.");
    left_ -= bytes;
    return ::operator new(bytes);
  }

  void do_deallocate(void* memory, std::size_t bytes, std::size_t /*alignment*/) override {
    left_ += bytes;
    ::operator delete(memory);
  }

  bool do_is_equal(const json::memory_resource& other) const noexcept override { return this == &other; }

  std::size_t left_ = limits::map_memory_bytes;
};

json::value parse_map_json(std::string_view text, RationedMemory& memory) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  require(first != std::string_view::npos && text[first] == '{',
          "This is not a Universal VTT map. Export one from the map program: its name ends in .dd2vtt, .df2vtt or "
          ".uvtt.");

  json::parse_options options;
  options.max_depth = limits::map_nesting;
  options.allow_comments = true;
  options.allow_trailing_commas = true;
  options.allow_invalid_utf8 = true;

  json::parser parser(&memory, options);
  parser.reset(&memory);
  json::error_code error;
  const std::size_t read = parser.write(text.data(), text.size(), error);

  require(error != json::error::too_deep, "The map's lists are nested more than {} deep, as no real map's are.",
          limits::map_nesting);
  require(error != json::error::incomplete,
          "The map is cut short. Copy or export it again, and upload the whole file.");
  if (error) {
    const std::string_view before = text.substr(0, read);
    refuse("The map is damaged at line {}, column {}, where it is not JSON. Export it again.",
           std::ranges::count(before, '\n') + 1, before.size() - (before.rfind('\n') + 1) + 1);
  }
  return parser.release();
}

// A value in the file, with the way to it for a message. One that is absent is null.
struct VttValue {
  const json::value* value = nullptr;
  std::string path;

  bool is_given() const { return value != nullptr && !value->is_null(); }

  VttValue operator[](const char* key) const {
    const json::object* object = is_given() ? value->if_object() : nullptr;
    return {object != nullptr ? object->if_contains(key) : nullptr, path.empty() ? key : path + "." + key};
  }

  template <typename Visit>
  void each(const Visit& visit) const {
    if (!is_given()) {
      return;
    }
    require(value->is_array(), "In the map, {} must be a list. Export it again.", path);

    std::size_t index = 0;
    for (const json::value& item : value->get_array()) {
      visit(VttValue{&item, fmt::format("{}[{}]", path, index++)});
    }
  }

  double number() const {
    double number = std::nan("");
    if (is_given() && value->is_number()) {
      number = value->to_number<double>();
    } else if (is_given() && value->is_string()) {
      const json::string& text = value->get_string();
      number = std::from_chars(text.begin(), text.end(), number).ptr == text.end() ? number : std::nan("");
    }
    require(std::abs(number) <= limits::map_number, "In the map, {} must be a number from -{} to {}. Export it again.",
            path, limits::map_number, limits::map_number);
    return number;
  }

  VttPoint point() const { return {(*this)["x"].number(), (*this)["y"].number()}; }
};

class VttLineReader {
 public:
  explicit VttLineReader(VttPoint origin) : origin_(origin) {}

  VttLine line(const VttValue& list) {
    VttLine points;
    count_one();
    list.each([&](const VttValue& item) {
      count_one();
      const VttPoint point = item.point();
      points.push_back({point.x - origin_.x, point.y - origin_.y});
    });
    return points;
  }

  std::vector<VttLine> lines(const VttValue& lists) {
    std::vector<VttLine> all;
    lists.each([&](const VttValue& list) { all.push_back(line(list)); });
    return all;
  }

 private:
  void count_one() {
    require(++parts_ <= limits::map_points, "The map has more than {} points and lines. Export a smaller piece of it.",
            limits::map_points);
  }

  VttPoint origin_;
  int parts_ = 0;
};

std::optional<std::string> decoded_image(std::string_view text) {
  if (text.starts_with("data:")) {
    text.remove_prefix(text.find(',') + 1);
  }

  std::string bytes(text.size() / 4 * 3 + 2, '\0');
  std::size_t size = 0;
  for (const int variant : {sodium_base64_VARIANT_ORIGINAL_NO_PADDING, sodium_base64_VARIANT_URLSAFE_NO_PADDING}) {
    if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(), text.size(),
                          "= \t\r\n", &size, nullptr, variant) == 0) {
      bytes.resize(size);
      return bytes;
    }
  }
  return std::nullopt;
}

bool is_said_to_be_false(const VttValue& flag) {
  return flag.is_given() && (*flag.value == json::value(false) || *flag.value == json::value(0) ||
                             (flag.value->is_string() && flag.value->get_string() == "false"));
}

VttFile read_vtt_document(const VttValue& root) {
  const VttValue resolution = root["resolution"];
  require(resolution.is_given() || root["line_of_sight"].is_given() || root["objects_line_of_sight"].is_given(),
          "This is JSON, but not a Universal VTT map: it has no resolution and no line_of_sight.");

  VttFile file;
  if (const VttValue size = resolution["map_size"]; size.is_given()) {
    file.size = size.point();
  }
  if (const VttValue pixels = resolution["pixels_per_grid"]; pixels.is_given()) {
    file.pixels_a_square = pixels.number();
  }

  const VttValue origin = resolution["map_origin"];
  VttLineReader reader(origin.is_given() ? origin.point() : VttPoint{});
  file.walls = reader.lines(root["line_of_sight"]);
  file.objects = reader.lines(root["objects_line_of_sight"]);
  root["portals"].each([&](const VttValue& portal) {
    file.portals.push_back({reader.line(portal["bounds"]), !is_said_to_be_false(portal["closed"])});
  });

  const VttValue lights = root["lights"];
  file.has_lights = lights.is_given() && lights.value->is_array() && !lights.value->get_array().empty();

  const VttValue image = root["image"];
  file.picture = std::string();
  if (image.is_given() && image.value->is_string()) {
    file.picture = decoded_image({image.value->get_string().data(), image.value->get_string().size()});
  }
  return file;
}

}  // namespace

VttFile parse_vtt_file(std::string_view bytes) {
  require(bytes.size() <= limits::map_bytes,
          "A map can have {} MB at most. Export it with fewer pixels to a square, or with its picture as WebP or JPEG.",
          limits::map_bytes / 1024 / 1024);

  // Only a file that a text editor has saved needs converting, and a map is too large to convert for nothing.
  std::string converted;
  if (bytes.starts_with("\xEF\xBB\xBF") || bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    converted = text_of_file(bytes);
    bytes = converted;
  }

  RationedMemory memory;
  const json::value document = parse_map_json(bytes, memory);
  return read_vtt_document({&document, ""});
}

}  // namespace sandtable::scenarios
