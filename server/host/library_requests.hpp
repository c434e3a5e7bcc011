#pragma once

#include "host/call.hpp"
#include "host/club.hpp"

// The requests of wire/library.proto.
namespace sandtable::host {

// library_requests.cpp
void serve(Club& club, const Call& call, const wire::ListScenarios& list);
void serve(Club& club, const Call& call, const wire::SaveScenario& save);
void serve(Club& club, const Call& call, const wire::DeleteScenario& removal);

// editor_requests.cpp
void serve(Club& club, const Call& call, const wire::OpenEditor& open);
void serve(Club& club, const Call& call, const wire::OpenScenario& open);
void serve(Club& club, const Call& call, const wire::CheckDraft& check);
void serve(Club& club, const Call& call, const wire::LookInDraft& look);
void serve(Club& club, const Call& call, const wire::SurpriseMe& asked);
void serve(Club& club, const Call& call, const wire::ReadScenarioFile& read);
void serve(Club& club, const Call& call, const wire::ReadRoster& read);
void serve(Club& club, const Call& call, const wire::WriteScenarioFile& write);
void serve(Club& club, const Call& call, const wire::WriteRoster& write);

}  // namespace sandtable::host
