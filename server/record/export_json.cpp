#include "record/export_json.hpp"

#include <google/protobuf/stubs/logging.h>
#include <google/protobuf/util/json_util.h>

#include <algorithm>
#include <utility>

#include "common/digest.hpp"
#include "common/encoding.hpp"
#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "record/export_game.hpp"

namespace sandtable::record {
namespace {

namespace protobuf = google::protobuf;

constexpr std::size_t megabytes_allowed = limits::export_bytes >> 20;

// An empty object is three bytes in a file and hundreds in memory.
constexpr std::size_t objects_allowed = limits::export_bytes / 32;

std::string json_of(const protobuf::Message& message) {
  protobuf::util::JsonPrintOptions options;
  options.preserve_proto_field_names = true;

  std::string json;
  if (const auto status = protobuf::util::MessageToJsonString(message, &json, options); !status.ok()) {
    throw std::runtime_error("a game cannot be written as JSON: " + status.ToString());
  }
  return json;
}

template <typename Message>
void append_list(std::string& json, std::string_view name, const protobuf::RepeatedPtrField<Message>& list) {
  json += fmt::format(",\n\"{}\":[", name);
  for (const Message& message : list) {
    json += json.ends_with('[') ? "\n" : ",\n";
    json += json_of(message);
    require_exportable_size(json.size());
  }
  json += "\n]";
}

// Only the runs that are not ASCII are decoded, so that a large file is not copied.
bool is_plain_utf8(std::string_view bytes) {
  const auto is_ascii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };

  for (auto at = bytes.begin(); at != bytes.end();) {
    const auto start = std::find_if_not(at, bytes.end(), is_ascii);
    at = std::find_if(start, bytes.end(), is_ascii);
    if (!decode_utf8({start, at})) {
      return false;
    }
  }
  return !bytes.starts_with("\xEF\xBB\xBF") && bytes.find('\0') == std::string_view::npos;
}

protobuf::util::Status parse(std::string_view text, protobuf::Message& message, bool leniently) {
  protobuf::util::JsonParseOptions options;
  options.ignore_unknown_fields = leniently;

  const protobuf::LogSilencer quiet;
  return protobuf::util::JsonStringToMessage({text.data(), text.size()}, &message, options);
}

void require_known_format(const std::string& format, std::uint32_t version) {
  require(format == export_format && version > 0, "The file is not an exported Sandtable game.");
  require(version <= export_version,
          "The file is from a newer Sandtable: its format is version {}, and this one reads up to version {}. "
          "Upgrade Sandtable to read it.",
          version, export_version);
}

[[noreturn]] void refuse_unreadable(std::string_view text, const std::string& error) {
  // A newer file may hold anything, so its version explains more than the first word that was not understood.
  if (stored::ExportStamp stamp; parse(text, stamp, true).ok()) {
    require_known_format(stamp.format(), stamp.format_version());
  }

  require(text.find(export_format) != std::string_view::npos, "The file is not an exported Sandtable game.");
  require(text[text.find_last_not_of(" \t\r\n")] == '}' && error.find("Unexpected end") == std::string::npos,
          "The file is cut short, or has something after its end. Fetch or copy it again.");

  constexpr std::size_t longest_cause = 200;
  std::string cause = error.substr(0, std::min(error.rfind('\n'), longest_cause));
  std::ranges::replace(cause, '\n', ' ');
  refuse("The file is damaged, and cannot be read: {}", printable(cause));
}

stored::Export read_text(std::string_view text) {
  require(text.find_first_not_of(" \t\r\n") != std::string_view::npos, "The file is empty.");
  require(std::cmp_less_equal(std::ranges::count(text, '{'), objects_allowed),
          "The file holds more than an exported game can.");

  stored::Export file;
  if (const auto status = parse(text, file, false); !status.ok()) {
    refuse_unreadable(text, status.message().as_string());
  }

  require_known_format(file.format(), file.format_version());
  return file;
}

}  // namespace

void require_exportable_size(std::size_t bytes) {
  require(bytes <= limits::export_bytes, "The game is too long to export: the file would pass {} MB.",
          megabytes_allowed);
}

std::string write_export(stored::Export file) {
  stored::Export lists;
  lists.mutable_chat()->Swap(file.mutable_chat());
  lists.mutable_entries()->Swap(file.mutable_entries());
  lists.set_allocated_checksums(file.release_checksums());
  const std::string picture = std::exchange(*file.mutable_picture(), {});

  // The rest is written as one object, which is then left open for these.
  std::string json = json_of(file);
  json.pop_back();
  append_list(json, "chat", lists.chat());
  append_list(json, "entries", lists.entries());
  if (!picture.empty()) {
    json += fmt::format(",\n\"picture\":\"{}\"", base64_of(picture));
  }
  json += fmt::format(",\n\"checksums\":{}}}\n", json_of(lists.checksums()));

  require_exportable_size(json.size());
  return json;
}

stored::Export read_export(std::string_view bytes) {
  require(bytes.size() <= limits::export_bytes, "An exported game can have {} MB at most.", megabytes_allowed);
  return is_plain_utf8(bytes) ? read_text(bytes) : read_text(text_of_file(bytes));
}

}  // namespace sandtable::record
