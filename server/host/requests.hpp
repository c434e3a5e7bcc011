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

// watching.cpp
void serve(Club& club, const Call& call, const wire::Watch& watch);
void serve(Club& club, const Call& call, const wire::Look& look);
void serve(Club& club, const Call& call, const wire::ReadHistory& read);
void serve(Club& club, const Call& call, const wire::ReadProof& read);

// playing.cpp
void serve(Club& club, const Call& call, const wire::Order& asked);
void serve(Club& club, const Call& call, const wire::GiveOrder& give);
void serve(Club& club, const Call& call, const wire::Undo& undo);
void serve(Club& club, const Call& call, const wire::Say& say);

}  // namespace sandtable::host
