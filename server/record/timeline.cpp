#include "record/timeline.hpp"

#include "common/limits.hpp"

namespace sandtable::record {
namespace {

void note_taken_back(wire::Timeline& timeline, std::uint32_t first, std::uint32_t last) {
  if (first <= last && timeline.taken_back_size() < limits::marks_in_timeline) {
    wire::Stretch& stretch = *timeline.add_taken_back();
    stretch.set_first(first);
    stretch.set_last(last);
  }
}

void note_stage(wire::Timeline& timeline, std::uint32_t update, const std::string& stage) {
  const bool is_new = timeline.chapters().empty() || timeline.chapters().rbegin()->title() != stage;
  if (is_new && timeline.chapters_size() < limits::marks_in_timeline) {
    wire::Chapter& chapter = *timeline.add_chapters();
    chapter.set_update(update);
    chapter.set_title(stage);
  }
}

}  // namespace

wire::Timeline read_timeline(const Archive& archive, rules::Audience audience) {
  wire::Timeline timeline;

  for (const std::uint32_t number : archive.standing_entries()) {
    const stored::Entry entry = archive.entry(number);
    const std::uint32_t update = update_number(entry, audience);
    const bool seen = was_seen_by(entry, audience);

    // Any updates since the last entry that stands were made by entries that do not.
    note_taken_back(timeline, timeline.updates() + 1, seen ? update - 1 : update);
    if (seen) {
      note_stage(timeline, update, entry.standing().stage());
    }
    timeline.set_updates(update);
  }
  return timeline;
}

wire::Moment read_moment(Archive& archive, rules::Audience audience, std::uint32_t update,
                         std::optional<rules::Audience> other) {
  const stored::Entry entry = archive.entry_that_made(update, audience);

  wire::Moment moment;
  moment.set_update(update);
  *moment.mutable_view() = archive.view(entry, audience);
  *moment.mutable_events() = events_told(entry, audience);
  moment.set_other_update(other ? update_number(entry, *other) : 0);
  return moment;
}

}  // namespace sandtable::record
