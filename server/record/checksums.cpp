#include "record/checksums.hpp"

#include <google/protobuf/util/field_mask_util.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "common/digest.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"

namespace sandtable::record {
namespace {

constexpr std::size_t short_sum_bytes = 4;

std::string short_sum(const google::protobuf::Message& message) {
  return sha256_of(message.SerializeAsString()).substr(0, short_sum_bytes);
}

std::string_view nth_sum(std::string_view sums, std::size_t index) {
  return sums.substr(std::min(index * short_sum_bytes, sums.size()), short_sum_bytes);
}

// One place in the file at which a roll is written.
struct WrittenRoll {
  const wire::Roll* roll;
  std::uint32_t entry;

  // From 1 among the entry's own, or else the event that shows it.
  int place;
  const wire::Event* event;

  std::string name() const {
    return event == nullptr ? fmt::format("Roll {} of entry {}", place, entry)
                            : fmt::format("The roll shown with {} in entry {}", in_quotes(event->text()), entry);
  }
};

std::vector<WrittenRoll> rolls_in(const stored::Export& file) {
  std::vector<WrittenRoll> rolls;
  for (const stored::Entry& entry : file.entries()) {
    for (int index = 0; index < entry.rolls_size(); ++index) {
      rolls.push_back({&entry.rolls(index), entry.number(), index + 1, nullptr});
    }
    for (const state::Told& told : entry.told()) {
      for (const wire::Roll& shown : told.event().rolls()) {
        rolls.push_back({&shown, entry.number(), 0, &told.event()});
      }
    }
  }
  return rolls;
}

std::string whole_sum(const stored::Export& file) {
  // Everything but the entries and the sums is copied, and the entries stand in by their own hashes.
  google::protobuf::FieldMask rest = google::protobuf::util::FieldMaskUtil::GetFieldMaskForAllFields<stored::Export>();
  rest.mutable_paths()->erase(std::ranges::find(*rest.mutable_paths(), "entries"));
  rest.mutable_paths()->erase(std::ranges::find(*rest.mutable_paths(), "checksums"));

  stored::Export head;
  google::protobuf::util::FieldMaskUtil::MergeMessageTo(file, rest, {}, &head);

  std::string hashes = sha256_of(head.SerializeAsString());
  for (const stored::Entry& entry : file.entries()) {
    hashes += sha256_of(entry.SerializeAsString());
  }
  return sha256_of(hashes + file.checksums().rolls() + file.checksums().entries());
}

// An event also gives its roll in words, as in "Needed 72, rolled 27".
void require_rolls_told_truly(const stored::Entry& entry) {
  constexpr std::string_view word = "rolled ";

  for (const state::Told& told : entry.told()) {
    const std::string& detail = told.event().detail();
    const std::size_t at = detail.find(word);
    if (at == std::string::npos || told.event().rolls_size() != 1) {
      continue;
    }

    const std::uint32_t value = told.event().rolls(0).value();
    std::uint32_t said = value;
    std::from_chars(&detail[at + word.size()], detail.data() + detail.size(), said);
    require(said == value, "The roll shown with {} in entry {} is told as {}, but it was {}.",
            in_quotes(told.event().text()), entry.number(), said, value);
  }
}

}  // namespace

void add_checksums(stored::Export& file) {
  stored::Checksums& sums = *file.mutable_checksums();
  sums.Clear();

  for (const WrittenRoll& written : rolls_in(file)) {
    *sums.mutable_rolls() += short_sum(*written.roll);
  }
  for (const stored::Entry& entry : file.entries()) {
    *sums.mutable_entries() += short_sum(entry);
  }
  sums.set_whole(whole_sum(file));
}

void require_unaltered_rolls(const stored::Export& file) {
  // With a roll added or taken out they cannot be paired, and the entry's own sum finds the place.
  const std::vector<WrittenRoll> rolls = rolls_in(file);
  if (rolls.size() * short_sum_bytes != file.checksums().rolls().size()) {
    return;
  }

  for (std::size_t index = 0; index < rolls.size(); ++index) {
    const wire::Roll& roll = *rolls[index].roll;
    if (short_sum(roll) != nth_sum(file.checksums().rolls(), index)) {
      refuse("{} has been altered: it is given as {} on a die of {}, which is not what was exported.",
             rolls[index].name(), roll.value(), roll.sides());
    }
  }
}

void require_unaltered(const stored::Export& file) {
  require(file.has_checksums(), "The file's checksums are missing.");

  for (int index = 0; index < file.entries_size(); ++index) {
    const stored::Entry& entry = file.entries(index);
    if (short_sum(entry) != nth_sum(file.checksums().entries(), index)) {
      require_rolls_told_truly(entry);
      refuse("Entry {} has been changed since the game was exported.", entry.number());
    }
  }
  require(whole_sum(file) == file.checksums().whole(),
          "The file has been changed since it was exported, somewhere outside its entries.");
}

}  // namespace sandtable::record
