#include "host/record_requests.hpp"

#include "common/limits.hpp"
#include "host/battles.hpp"
#include "host/club_link.hpp"
#include "host/file_names.hpp"
#include "host/importing.hpp"
#include "host/pictures.hpp"
#include "host/scenario_choice.hpp"
#include "host/seats.hpp"
#include "host/watching.hpp"
#include "record/battle_sheet.hpp"
#include "record/export_game.hpp"
#include "record/export_json.hpp"
#include "record/losses.hpp"
#include "record/luck.hpp"
#include "record/proof.hpp"
#include "record/report.hpp"
#include "record/timeline.hpp"

namespace sandtable::host {
namespace {

// How much of a game's past a visitor may read. It is a copy, and so can go to another thread.
struct ReadingRight {
  FindSystem find_system;
  std::string game;
  std::uint32_t last_entry;
  rules::Audience own_view;
  bool finished;
  bool may_see_all;

  record::Archive open(store::Reader& reader) const { return {reader, find_system, game, last_entry}; }

  bool has_two_views() const { return may_see_all && own_view != rules::Audience::all_seeing; }

  rules::Audience view(bool all_shown) const {
    require_or(wire::REFUSAL_CODE_NOT_ALLOWED, !all_shown || may_see_all, "Everything is shown once the game is over.");
    return all_shown ? rules::Audience::all_seeing : own_view;
  }
};

ReadingRight reading_right(const Club& club, const Call& call) {
  const Game& game = watched_room(call).game();
  const bool finished = game.now.entry.standing().finished();
  const bool sees_all = audience_of_member(game.record, call.visitor().sitter_id()) == rules::Audience::all_seeing;

  return {.find_system = club.find_system,
          .game = game.record.id,
          .last_entry = game.now.entry.number(),
          .own_view = call.visitor().viewer.audience,
          .finished = finished,
          .may_see_all = finished || sees_all};
}

template <typename Body, typename Read>
void answer_from_archive(Club& club, const Call& call, const ReadingRight& right, ReplyField<Body> field, Read read) {
  const auto work = [right, read](store::Reader& reader) {
    record::Archive archive = right.open(reader);
    return refusing_as(wire::REFUSAL_CODE_ILLEGAL, [&] { return read(archive); });
  };

  club.record_desk.replays.answer(call, field, work);
}

std::string write_file(record::Archive& archive, rules::Audience audience, const wire::RequestTicket& asked) {
  if (asked.kind() == wire::FILE_KIND_BATTLE_SHEET) {
    return record::write_battle_sheet(archive, asked.battle());
  }
  if (asked.kind() == wire::FILE_KIND_LOSSES) {
    return record::write_losses(archive, audience);
  }
  return asked.kind() == wire::FILE_KIND_REPORT ? record::write_report(archive, audience)
                                                : record::write_export(record::make_export(archive, audience));
}

void make_download(Club& club, const ReadingRight& right, const wire::RequestTicket& asked, const Parcel& label,
                   const Deliver& deliver) {
  const auto work = [right, asked, label](store::Reader& reader) {
    record::Archive archive = right.open(reader);
    const rules::Audience audience = right.view(right.finished);

    Parcel parcel = label;
    parcel.body = write_file(archive, audience, asked);
    return parcel;
  };

  club.record_desk.files.run(work, [deliver](std::future<Parcel> made) {
    try {
      deliver(made.get());
    } catch (const std::exception&) {
      deliver(parcel_of(reply_to_failure()));
    }
  });
}

std::string end_of_file_name(const Game& game, const wire::RequestTicket& asked) {
  if (asked.kind() == wire::FILE_KIND_BATTLE_SHEET) {
    return fmt::format("-battle-{}.html", asked.battle());
  }
  if (asked.kind() == wire::FILE_KIND_REPORT) {
    return rules::as_campaign(*game.rules) != nullptr ? "-diary.html" : "-report.html";
  }
  return asked.kind() == wire::FILE_KIND_LOSSES ? "-losses.csv" : ".json";
}

const char* download_type(wire::FileKind kind) {
  if (kind == wire::FILE_KIND_LOSSES) {
    return "text/csv; charset=utf-8";
  }
  return kind == wire::FILE_KIND_EXPORT ? "application/json" : "text/html; charset=utf-8";
}

// "khril-3fa9c1-report.html".
std::string download_name(const Game& game, const wire::RequestTicket& asked) {
  const wire::ScenarioInfo& info = *game.record.info;
  std::string scenario = is_shipped(info.name()) || game.record.origin ? info.name() : file_stem(info.title());
  std::erase_if(scenario, [](unsigned char byte) { return std::isalnum(byte) == 0 && byte != '-'; });

  constexpr std::size_t id_shown = 6;
  return fmt::format("{}-{}{}", scenario.empty() ? "game" : scenario, game.record.id.substr(0, id_shown),
                     end_of_file_name(game, asked));
}

Transfer download_for(Club& club, const Call& call, const wire::RequestTicket& asked, wire::Ticket& ticket) {
  const Game& game = watched_room(call).game();
  require_or(wire::REFUSAL_CODE_ILLEGAL,
             asked.kind() != wire::FILE_KIND_BATTLE_SHEET || battle_call(game, asked.battle()).has_value(),
             "Only a campaign's battle has a sheet, from when its way is agreed until it is over.");

  ticket.set_file_name(download_name(game, asked));
  const Parcel label{.content_type = download_type(asked.kind()), .file_name = ticket.file_name()};

  return {.carry_out = [&club, right = reading_right(club, call), asked, label](const std::string& /*upload*/,
                                                                                const Deliver& deliver) {
    try {
      make_download(club, right, asked, label, deliver);
    } catch (const std::exception&) {
      deliver(parcel_of(reply_to_failure()));
    }
  }};
}

Transfer game_upload_for(Club& club, const Call& call, const std::string& secret) {
  require_club_link(club, call.visitor(), secret, "Importing a game");
  call.take_ration(Rationed::game);

  return {.upload_bytes = limits::export_bytes,
          .carry_out = [&club, importer = call.visitor().member_id()](std::string upload, const Deliver& deliver) {
            import_into(club, std::move(upload), importer,
                        [deliver](const wire::Reply& reply) { deliver(parcel_of(reply)); });
          }};
}

Transfer transfer_for(Club& club, const Call& call, const wire::RequestTicket& asked, wire::Ticket& ticket) {
  switch (asked.kind()) {
    case wire::FILE_KIND_IMPORT:
      return game_upload_for(club, call, asked.club_secret());
    case wire::FILE_KIND_PICTURE:
    case wire::FILE_KIND_MAP:
      return picture_upload_for(club, call, asked);
    default:
      return download_for(club, call, asked, ticket);
  }
}

}  // namespace

void serve(Club& club, const Call& call, const wire::ReadTimeline& read) {
  const ReadingRight right = reading_right(club, call);
  const auto timeline_of = [audience = right.view(read.all_shown()),
                            two_views = right.has_two_views()](const record::Archive& archive) {
    wire::Timeline timeline = record::read_timeline(archive, audience);
    timeline.set_has_two_views(two_views);
    return timeline;
  };
  answer_from_archive(club, call, right, &wire::Reply::mutable_timeline, timeline_of);
}

void serve(Club& club, const Call& call, const wire::ReadMoment& read) {
  const ReadingRight right = reading_right(club, call);
  const rules::Audience audience = right.view(read.all_shown());
  const auto other = right.has_two_views() ? std::optional(right.view(!read.all_shown())) : std::nullopt;

  answer_from_archive(club, call, right, &wire::Reply::mutable_moment,
                      [=, update = read.update()](record::Archive& archive) {
                        return record::read_moment(archive, audience, update, other);
                      });
}

void look_back(Club& club, const Call& call, const wire::Look& look) {
  const ReadingRight right = reading_right(club, call);
  answer_from_archive(club, call, right, &wire::Reply::mutable_sight,
                      [look, audience = right.view(look.all_shown())](record::Archive& archive) {
                        return archive.sight(archive.entry_that_made(look.at_update(), audience), audience,
                                             look.piece());
                      });
}

void serve(Club& club, const Call& call, const wire::ReadLuck& /*read*/) {
  const ReadingRight right = reading_right(club, call);
  answer_from_archive(club, call, right, &wire::Reply::mutable_luck,
                      [audience = right.view(right.finished)](const record::Archive& archive) {
                        return record::read_luck(archive, audience);
                      });
}

void serve(Club& club, const Call& call, const wire::ReadProof& /*read*/) {
  const ReadingRight right = reading_right(club, call);
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, right.finished, "The dice can be checked once the game is over.");

  answer_from_archive(club, call, right, &wire::Reply::mutable_proof,
                      [audience = right.own_view](const record::Archive& archive) {
                        require_or(wire::REFUSAL_CODE_NOT_ALLOWED, !archive.withholds_seeds(),
                                   "A battle's dice can be checked once its campaign is over.");
                        return record::read_proof(archive, audience);
                      });
}

void serve(Club& club, const Call& call, const wire::RequestTicket& request) {
  const wire::FileKind kind = request.kind();
  require(wire::FileKind_IsValid(kind) && kind != wire::FILE_KIND_UNSPECIFIED, "There is no such kind of file.");

  wire::Ticket ticket;
  Transfer transfer = transfer_for(club, call, request, ticket);
  ticket.set_most_bytes(transfer.upload_bytes);
  ticket.set_secret(
      club.record_desk.tickets.issue(call.visitor().connection, std::move(transfer), Tickets::Clock::now()));
  call.answer(&wire::Reply::mutable_ticket, std::move(ticket));
}

}  // namespace sandtable::host
