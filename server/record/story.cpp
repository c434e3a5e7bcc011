#include "record/story.hpp"

#include <algorithm>

namespace sandtable::record {
namespace {

bool is_notable(const wire::Event& event) {
  constexpr std::array<std::string_view, 4> roles{"kill", "capture", "umpire", "rewind"};
  return std::ranges::count(roles, event.role()) > 0;
}

bool belongs_on_map(const wire::Event& event, const wire::Mark& mark) {
  return mark.role() == "route" || mark.role() == "blast" || (mark.role() == "line-of-fire" && event.role() == "hit");
}

class StoryReader {
 public:
  StoryReader(Archive& archive, rules::Audience audience) : archive_(archive) { story_.audience = audience; }

  void read(const stored::Entry& entry) {
    story_.began_at = story_.began_at == 0 ? entry.time() : story_.began_at;
    story_.played_at = entry.time();

    // An order's attacks come before any new turn that it brings.
    note_clash(entry);
    for (const wire::Event& event : events_told(entry, story_.audience)) {
      if (event.role() == "turn") {
        begin_turn(entry, event.text());
      } else if (!story_.turns.empty()) {
        note_event(event);
      }
    }
  }

  Story finish() {
    story_.latest = view_after(archive_.last());
    (story_.turns.empty() ? story_.opening : story_.turns.back().view) = story_.latest;

    story_.unit = story_.clashes.empty() ? "" : story_.clashes.back().blows.back().unit();
    for (Clash& clash : story_.clashes) {
      count(clash);
    }
    return std::move(story_);
  }

 private:
  wire::View view_after(const stored::Entry& entry) {
    wire::View view = archive_.view(entry, story_.audience);
    for (const wire::Piece& piece : view.pieces()) {
      story_.names[piece.id()] = piece.name();
    }
    return view;
  }

  void begin_turn(const stored::Entry& entry, const std::string& title) {
    wire::View view = view_after(entry);
    if (!view.setting_up()) {
      (story_.turns.empty() ? story_.opening : story_.turns.back().view) = std::move(view);
      story_.turns.push_back({.title = title});
    }
  }

  void note_event(const wire::Event& event) {
    StoryTurn& turn = story_.turns.back();
    if (is_notable(event)) {
      turn.notable.push_back(event);
    }

    for (const wire::Mark& mark : event.marks()) {
      if (belongs_on_map(event, mark)) {
        turn.marks.push_back(mark);
        turn.marks.back().clear_label();
      }
    }
  }

  void note_clash(const stored::Entry& entry) {
    std::vector<state::Blow> blows = blows_known(entry, story_.audience);
    if (blows.empty() || story_.turns.empty()) {
      return;
    }

    // With hidden movement a man may be in sight only while he fights.
    const auto is_unnamed = [&](rules::PieceId piece) { return piece != 0 && !story_.names.contains(piece); };
    if (std::ranges::any_of(blows,
                            [&](const auto& blow) { return is_unnamed(blow.actor()) || is_unnamed(blow.target()); })) {
      view_after(entry);
    }
    story_.clashes.push_back({.entry = entry.number(), .turn = story_.turns.size() - 1, .blows = std::move(blows)});
  }

  void count(Clash& clash) {
    StoryTurn& turn = story_.turns[clash.turn];

    for (const state::Blow& blow : clash.blows) {
      const int loss = blow.unit() == story_.unit && blow.target() != 0 ? blow.loss() : 0;
      clash.losses.at(blow.target_side()) += loss;
      turn.losses.at(blow.target_side()) += loss;

      if (!fell_on_a_friend(blow)) {
        ++turn.attacks.at(blow.side());
        turn.hits.at(blow.side()) += blow.hit() ? 1 : 0;
      }
    }
  }

  Archive& archive_;
  Story story_;
};

}  // namespace

std::string Story::name_of(rules::PieceId piece) const {
  const auto found = names.find(piece);
  return found == names.end() ? "an unseen enemy" : found->second;
}

std::vector<state::Blow> Story::blows() const {
  std::vector<state::Blow> all;
  for (const Clash& clash : clashes) {
    all.insert(all.end(), clash.blows.begin(), clash.blows.end());
  }
  return all;
}

Story read_story(Archive& archive, rules::Audience audience) {
  StoryReader reader(archive, audience);
  for (const std::uint32_t number : archive.standing_entries()) {
    if (const stored::Entry entry = archive.entry(number); was_seen_by(entry, audience)) {
      reader.read(entry);
    }
  }
  return reader.finish();
}

}  // namespace sandtable::record
