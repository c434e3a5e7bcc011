// What the editor asks about a draft. None of it stores anything.
#include "host/club_link.hpp"
#include "host/file_names.hpp"
#include "host/library_requests.hpp"
#include "host/pictures.hpp"
#include "host/scenario_choice.hpp"
#include "scenarios/drafts.hpp"
#include "scenarios/editor_kit.hpp"
#include "scenarios/problems.hpp"
#include "scenarios/roster.hpp"
#include "scenarios/scenario_file.hpp"
#include "scenarios/surprise.hpp"

namespace sandtable::host {
namespace {

template <typename Body, typename Work>
void answer_editor(Club& club, const Call& call, ReplyField<Body> field, Work work) {
  require_editor(club, call.visitor());
  club.library_desk.editing.answer(call, field, std::move(work));
}

// Only the store can tell, so it is no part of problems_in.
void note_lost_picture(wire::DraftReport& report, store::Reader& reader, const wire::Table& table) {
  const std::string& picture = table.backdrop().picture();
  if (!picture.empty() && !reader.has_picture(picture)) {
    auto& problems = *report.mutable_problems();
    *problems.Add() = missing_picture(table.backdrop());
    std::rotate(problems.pointer_begin(), problems.pointer_end() - 1, problems.pointer_end());
  }
}

wire::DraftReport problems_report(store::Reader& reader, const wire::Draft& draft) {
  wire::DraftReport report;
  for (wire::Problem& problem : scenarios::problems_in(draft)) {
    *report.add_problems() = std::move(problem);
  }
  note_lost_picture(report, reader, draft.table());
  return report;
}

wire::DraftReport report_with_draft(store::Reader& reader, wire::Draft draft) {
  wire::DraftReport report = problems_report(reader, draft);
  *report.mutable_draft() = std::move(draft);
  return report;
}

wire::TextFile text_file_of(const wire::Draft& draft, std::string_view ending, std::string contents) {
  wire::TextFile file;
  file.set_name(file_stem(draft.title()).append(ending));
  file.set_contents(std::move(contents));
  return file;
}

}  // namespace

void serve(Club& club, const Call& call, const wire::OpenEditor& open) {
  Visitor& visitor = call.visitor();
  require_club_link(club, visitor, open.club_secret(), "Editing a scenario");
  visitor.editing = true;
  visitor.connection->allow_requests(limits::editor_request_bytes);

  // The first to ask waits for the regions' tables to be read.
  club.library_desk.browsing.answer(call, &wire::Reply::mutable_editor_kit,
                                    [](store::Reader& /*reader*/) { return wire::EditorKit(scenarios::editor_kit()); });
}

void serve(Club& club, const Call& call, const wire::OpenScenario& open) {
  answer_editor(club, call, &wire::Reply::mutable_draft_report,
                [wish = wish_for(club, call.visitor(), open.scenario())](store::Reader& reader) {
                  const ChosenScenario chosen = choose_scenario(reader, wish);
                  wire::DraftReport report = report_with_draft(reader, scenarios::draft_of(chosen.scenario));
                  if (chosen.secrets_withheld) {
                    report.add_notes("Its secrets are left out: only its owner is given them.");
                  }
                  return report;
                });
}

void serve(Club& club, const Call& call, const wire::CheckDraft& check) {
  answer_editor(club, call, &wire::Reply::mutable_draft_report,
                [check](store::Reader& reader) { return problems_report(reader, check.draft()); });
}

void serve(Club& club, const Call& call, const wire::LookInDraft& look) {
  answer_editor(club, call, &wire::Reply::mutable_sight,
                [look](store::Reader& /*reader*/) { return scenarios::look_in_draft(look.draft(), look.from()); });
}

void serve(Club& club, const Call& call, const wire::SurpriseMe& asked) {
  answer_editor(club, call, &wire::Reply::mutable_draft_report, [asked](store::Reader& reader) {
    return report_with_draft(reader, scenarios::surprise(asked.system(), asked.seed()));
  });
}

void serve(Club& club, const Call& call, const wire::ReadScenarioFile& read) {
  answer_editor(club, call, &wire::Reply::mutable_draft_report, [read](store::Reader& reader) {
    wire::DraftReport report = scenarios::read_scenario_file(read.file());
    note_lost_picture(report, reader, report.draft().table());
    return report;
  });
}

void serve(Club& club, const Call& call, const wire::ReadRoster& read) {
  answer_editor(club, call, &wire::Reply::mutable_draft_report,
                [read](store::Reader& /*reader*/) { return scenarios::read_roster(read.draft(), read.file()); });
}

void serve(Club& club, const Call& call, const wire::WriteScenarioFile& write) {
  answer_editor(club, call, &wire::Reply::mutable_text_file, [write](store::Reader& /*reader*/) {
    return text_file_of(write.draft(), ".toml", scenarios::write_scenario_file(write.draft()));
  });
}

void serve(Club& club, const Call& call, const wire::WriteRoster& write) {
  answer_editor(club, call, &wire::Reply::mutable_text_file, [write](store::Reader& /*reader*/) {
    return text_file_of(write.draft(), "-roster.csv", scenarios::write_roster(write.draft()));
  });
}

}  // namespace sandtable::host
