#include "host/importing.hpp"

#include <spdlog/spdlog.h>

#include "bots/bots.hpp"
#include "host/clock.hpp"
#include "host/duties.hpp"
#include "host/links.hpp"
#include "record/import_game.hpp"

namespace sandtable::host {
namespace {

// A game that has passed every check, with the links that it is to have.
struct Arrival {
  record::ImportedGame game;
  std::vector<wire::Invitation> invitations;
};

std::shared_ptr<const Arrival> read_arrival(std::string_view file, const FindSystem& find_system,
                                            const std::string& importer) {
  Arrival arrival{record::read_import(file, find_system, seconds_since_1970())};
  arrival.game.record.creator = importer;

  for (const store::Seat& seat : arrival.game.record.seats) {
    if (seat.is_open()) {
      arrival.invitations.push_back(fresh_invitation(seat.id));
    } else {
      // It refuses a bot that this server does not have.
      bots::find_bot(seat.bot);
    }
  }
  arrival.invitations.push_back(fresh_invitation(std::nullopt));
  return std::make_shared<const Arrival>(std::move(arrival));
}

void write_arrival(store::Store& store, const std::shared_ptr<const Arrival>& arrival, store::Writer::Done done) {
  const std::string& id = arrival->game.record.id;
  require(!store.read().game(id), "Game {} is already on this server, and has been left as it is.", id);

  const auto change = [arrival](store::Transaction& transaction) {
    const store::GameKey key = record::store_import(transaction, arrival->game);
    for (const wire::Invitation& invitation : arrival->invitations) {
      store_invitation(transaction, key, invitation);
    }
  };
  store.write(change, std::move(done));
}

wire::Invitations invitations_to(const Arrival& arrival, store::Outcome outcome) {
  require_or(wire::REFUSAL_CODE_TRY_LATER, outcome == store::Outcome::committed,
             "The game could not be saved. The disk may be full.");

  wire::Invitations reply;
  *reply.mutable_game() = summarise(arrival.game.record, arrival.game.last_entry().standing(), nullptr);
  reply.mutable_invitations()->Add(arrival.invitations.begin(), arrival.invitations.end());
  return reply;
}

wire::Reply welcome_arrival(Club& club, const Arrival& arrival, store::Outcome outcome) {
  try {
    wire::Reply reply;
    *reply.mutable_invitations() = invitations_to(arrival, outcome);

    const store::GameRecord game = club.store.read().game(arrival.game.record.id).value();
    spdlog::info("Game {} was imported", game.id);
    club.lobby.game_changed(game);
    wake_game(club, game.id);
    return reply;
  } catch (const std::exception&) {
    return reply_to_failure();
  }
}

}  // namespace

void import_into(Club& club, std::string file, const std::string& importer,
                 const std::function<void(const wire::Reply&)>& done) {
  auto check = [bytes = std::move(file), find_system = club.find_system, importer](store::Reader& /*reader*/) {
    return read_arrival(bytes, find_system, importer);
  };

  const auto save = [&club, done](std::future<std::shared_ptr<const Arrival>> checked) {
    try {
      const std::shared_ptr<const Arrival> arrival = checked.get();
      write_arrival(club.store, arrival,
                    [&club, arrival, done](store::Outcome outcome) { done(welcome_arrival(club, *arrival, outcome)); });
    } catch (const std::exception&) {
      done(reply_to_failure());
    }
  };

  try {
    club.record_desk.files.run(std::move(check), save);
  } catch (const std::exception&) {
    done(reply_to_failure());
  }
}

wire::Invitations import_into(const std::filesystem::path& folder, std::string_view file,
                              const FindSystem& find_system) {
  // Checked first, so that a bad file does not even make a folder.
  const std::shared_ptr<const Arrival> arrival = read_arrival(file, find_system, "");

  std::promise<store::Outcome> written;
  store::Store store(folder, [](const std::function<void()>& work) { work(); });
  write_arrival(store, arrival, [&written](store::Outcome outcome) { written.set_value(outcome); });
  return invitations_to(*arrival, written.get_future().get());
}

}  // namespace sandtable::host
