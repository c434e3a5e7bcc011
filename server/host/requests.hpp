#pragma once

#include "host/call.hpp"
#include "host/club.hpp"

// A function for each request in wire/envelope.proto. Each answers the call, now or after a commit, or throws.
namespace sandtable::host {

// members.cpp
void serve(Club& club, const Call& call, const wire::Hello& hello);
void serve(Club& club, const Call& call, const wire::Enrol& enrol);
void serve(Club& club, const Call& call, const wire::Rename& rename);

// new_games.cpp
void serve(Club& club, const Call& call, const wire::CreateGame& create);

// invitations.cpp
void serve(Club& club, const Call& call, const wire::OpenLink& open);
void serve(Club& club, const Call& call, const wire::AcceptInvitation& accept);
void serve(Club& club, const Call& call, const wire::Reinvite& reinvite);

// browsing.cpp
void serve(Club& club, const Call& call, const wire::ListGames& list);
void serve(Club& club, const Call& call, const wire::Glance& glance);

// house_rules.cpp
void serve(Club& club, const Call& call, const wire::ReadRules& read);
void serve(Club& club, const Call& call, const wire::ListRuleSets& list);
void serve(Club& club, const Call& call, const wire::SaveRuleSet& save);
void serve(Club& club, const Call& call, const wire::DeleteRuleSet& removal);
void serve(Club& club, const Call& call, const wire::ExportRules& outgoing);
void serve(Club& club, const Call& call, const wire::ImportRules& incoming);

// lab_runs.cpp
void serve(Club& club, const Call& call, const wire::RunLab& run, std::uint32_t request_id);
void serve(Club& club, const Call& call, const wire::CancelLab& cancel);

// watching.cpp
void serve(Club& club, const Call& call, const wire::Watch& watch);
void serve(Club& club, const Call& call, const wire::Look& look);
void serve(Club& club, const Call& call, const wire::ReadHistory& read);

// advice.cpp
void serve(Club& club, const Call& call, const wire::Order& asked);
void serve(Club& club, const Call& call, const wire::Suggest& suggest);
void serve(Club& club, const Call& call, const wire::ListTrials& list);
void serve_trial(const Call& call, const wire::Order& tried);

// passing.cpp
void serve(Club& club, const Call& call, const wire::PassSeat& pass);
void serve(Club& club, const Call& call, const wire::DealSeats& deal);

// proposals.cpp
void serve(Club& club, const Call& call, const wire::Propose& propose);
void serve(Club& club, const Call& call, const wire::Vote& vote);

// umpire.cpp
void serve(Club& club, const Call& call, const wire::UmpireAct& asked);
void serve(Club& club, const Call& call, const wire::ReadPiece& read);
void serve(Club& club, const Call& call, const wire::WeighRewind& weigh);

// playing.cpp
void serve(Club& club, const Call& call, const wire::GiveOrder& give);
void serve(Club& club, const Call& call, const wire::Undo& undo);

// standing_orders.cpp
void serve(Club& club, const Call& call, const wire::ReadStandingOrders& read);
void serve(Club& club, const Call& call, const wire::SetStandingOrder& set);

// pace.cpp
void serve(Club& club, const Call& call, const wire::SetPace& asked);
void serve(Club& club, const Call& call, const wire::Chase& chase);

// absences.cpp
void serve(Club& club, const Call& call, const wire::SetHoliday& asked);
void serve(Club& club, const Call& call, const wire::Looked& looked);

// chat.cpp
void serve(Club& club, const Call& call, const wire::Say& say);

// signals.cpp
void serve(Club& club, const Call& call, const wire::Signal& signal);

}  // namespace sandtable::host
