#include "fuzz/targets/rehearsal.hpp"

#include <sodium.h>

#include <atomic>

#include "bots/bots.hpp"
#include "common/random_orders.hpp"
#include "rules/systems.hpp"
#include "scenarios/library.hpp"
#include "support/requests.hpp"

namespace sandtable::fuzz {
namespace {

namespace requests = testing::requests;

constexpr int most_steps = 80;

// A raw frame may have any id, or none.
constexpr std::uint32_t any_id = 0;

std::atomic<std::uint64_t> draws_made = 0;

void draw_bytes(void* bytes, std::size_t size) {
  Random random(++draws_made);
  std::generate_n(static_cast<unsigned char*>(bytes), size, [&random] { return static_cast<unsigned char>(random()); });
}

// So that a finding can be had again, seeds and secrets are the same in each rehearsal.
void start_drawing_afresh() {
  static randombytes_implementation predictable{
      .implementation_name = [] { return "predictable"; },
      .random = [] { return static_cast<std::uint32_t>(Random(++draws_made)()); },
      .buf = draw_bytes};

  randombytes_set_implementation(&predictable);
  expect(sodium_init() >= 0, "libsodium starts");
  draws_made = 0;
}

// The others think for too long.
std::shared_ptr<const bots::Bot> quick_bot(std::string_view /*name*/, const rules::System& system,
                                           const rules::Rules& rules) {
  return bots::make_bot("random", system, rules);
}

}  // namespace

void Actor::send(const std::string& frame) {
  await();
  if (!cut_off_) {
    awaited_ = any_id;
    line_->send(frame);
  }
}

void Actor::send(wire::Request request) {
  request.set_id(++last_id_);
  send(request.SerializeAsString());
  awaited_ = last_id_;
}

wire::Reply Actor::await() {
  while (awaited_ && !cut_off_) {
    const std::optional<std::string> frame = line_->receive();
    cut_off_ = !frame;

    wire::Reply reply;
    expect(reply.ParseFromString(frame.value_or("")), "a client can read every reply");
    if (reply.has_update() || reply.has_snapshot()) {
      update_ = reply.has_update() ? reply.update() : reply.snapshot().update();
    }

    if (reply.id() != 0 || reply.has_refusal()) {
      expect(*awaited_ == any_id || *awaited_ == reply.id(), "each request is answered once");
      expect(!reply.has_refusal() || !reply.refusal().reason().empty(), "a refusal gives its reason");
      awaited_.reset();
      return reply;
    }
  }
  return {};
}

wire::Reply Actor::call(wire::Request request) {
  send(std::move(request));
  return await();
}

Rehearsal::Rehearsal(const Script& script) : venue_(rules::find_system, quick_bot) {
  start_drawing_afresh();
  start_game(script);
  for (int step = 0; step < std::min(script.steps_size(), most_steps); ++step) {
    take_step(script.steps(step));
  }

  // Each is owed no more than his last answer, and the game can be read back from the disk.
  for (std::optional<Actor>& actor : actors_) {
    actor->call(requests::ping());
  }
  for (std::optional<Actor>& actor : actors_) {
    actor.reset();
  }
  enter(0);
  expect(actors_[0]->update().number() > 0, "its creator can still open the game");
}

void Rehearsal::start_game(const Script& script) {
  const std::size_t stranger = cast - 1;
  for (std::size_t who = 0; who < stranger; ++who) {
    secrets_[who] = requests::unique_text();
    Actor& actor = actors_[who].emplace(venue_);
    actor.call(requests::hello());

    const wire::Reply welcome =
        actor.call(requests::enrol(fmt::format("Member {}", who), secrets_[who], meaning_of("$club")));
    second_member_ = who == 1 ? welcome.welcome().member().id() : second_member_;
  }

  wire::Request request = requests::create_game(venue_.club_secret());
  wire::CreateGame& create = *request.mutable_create_game();
  create.set_scenario(scenarios::shipped()[script.scenario() % scenarios::shipped().size()].name());
  *create.mutable_settings() = script.house_rules();
  create.add_seats()->set_own(true);
  create.add_seats()->set_side(1);
  if (script.umpired()) {
    create.add_seats()->set_umpire(true);
  }

  const wire::Reply created = actors_[0]->call(request);
  require(created.has_invitations(), "The game was refused.");
  game_ = created.invitations().game().id();
  for (const wire::Invitation& invitation : created.invitations().invitations()) {
    actors_.at(invitation.seat())->call(requests::accept(invitation.secret()));
  }

  onlookers_link_ = actors_[0]->call(requests::reinvite(game_, std::nullopt)).invitations().invitations(0).secret();
  for (std::size_t who = 0; who < cast; ++who) {
    enter(who);
  }
}

void Rehearsal::enter(std::size_t who) {
  Actor& actor = actors_[who].emplace(venue_);
  actor.call(requests::hello(secrets_[who]));
  actor.call(requests::watch(game_, onlookers_link_));
}

void Rehearsal::take_step(const Step& step) {
  const std::size_t who = step.who() % cast;
  if (step.has_reconnect() || actors_[who]->is_cut_off()) {
    enter(who);
  }

  if (step.has_request()) {
    wire::Request request = step.request();
    fill_in(request);
    actors_[who]->send(std::move(request));
  } else if (step.has_frame()) {
    actors_[who]->send(step.frame());
  } else if (step.has_legal_order() || step.has_spoilt_order()) {
    give_an_order(who, step.legal_order() + step.spoilt_order(), step.has_spoilt_order());
  } else if (step.has_minutes_pass()) {
    constexpr std::uint32_t minutes_in_a_month = 30 * 24 * 60;
    venue_.pass_time(60 * std::min(step.minutes_pass(), minutes_in_a_month));
  }

  if (!step.hurried()) {
    for (std::optional<Actor>& actor : actors_) {
      actor->await();
    }
  }
}

void Rehearsal::give_an_order(std::size_t first_asked, std::uint32_t seed, bool spoilt) {
  Random random(seed);
  for (std::size_t turn = 0; turn < cast; ++turn) {
    Actor& actor = *actors_[(first_asked + turn) % cast];
    actor.call(requests::ping());

    // Once the game has moved on or halted, there is no advice.
    const auto ask = [&actor](const wire::Order& order) {
      wire::Advice advice = actor.call(requests::ask(order)).advice();
      if (advice.verdict_case() == wire::Advice::VERDICT_NOT_SET && advice.blanks().empty()) {
        advice.set_refusal("There is no advice.");
      }
      return advice;
    };

    const std::vector<wire::Offer> offers(actor.update().offers().begin(), actor.update().offers().end());
    if (std::optional<wire::Order> order = random_order(offers, ask, random)) {
      if (spoilt) {
        mutate_message(*order, random);
        ask(*order);
      }
      return actor.send(requests::give(*order));
    }
  }
}

void Rehearsal::fill_in(google::protobuf::Message& message) {
  using google::protobuf::FieldDescriptor;
  const google::protobuf::Reflection& fields = *message.GetReflection();
  std::vector<const FieldDescriptor*> present;
  fields.ListFields(message, &present);

  for (const FieldDescriptor* field : present) {
    if (!field->is_repeated() && field->type() == FieldDescriptor::TYPE_STRING) {
      fields.SetString(&message, field, meaning_of(fields.GetString(message, field)));
    } else if (!field->is_repeated() && field->type() == FieldDescriptor::TYPE_MESSAGE) {
      fill_in(*fields.MutableMessage(&message, field));
    }
  }
}

std::string Rehearsal::meaning_of(const std::string& word) {
  const std::map<std::string_view, std::string> meanings{{"$game", game_},           {"$club", venue_.club_secret()},
                                                         {"$link", onlookers_link_}, {"$member", second_member_},
                                                         {"$secret", secrets_[1]},   {"$id", requests::unique_text()}};

  const auto found = meanings.find(word);
  return found == meanings.end() ? word : found->second;
}

}  // namespace sandtable::fuzz
