#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "bots/core/bot.hpp"

// Standing orders: the small decisions of each rule system, and the plain ways of answering them for an absent player.
namespace sandtable::bots::standing {

// What a player is being waited for. It holds only what his side knows.
struct Prompt {
  const rules::Rules& rules;
  const rules::State& known;
  Side side;

  // Those of his own seats.
  std::span<const wire::Offer> offers;

  // Null if he has none with the verb.
  const wire::Offer* offer(std::string_view verb) const;
};

// Gives the order that the `scripted` bot would. Most policies never call it.
using AskBot = std::function<wire::Order()>;

struct Policy {
  std::string_view name;
  std::string_view title;

  // Null for the policy that leaves the decision to the player.
  wire::Order (*answer)(const Prompt&, const AskBot&) = nullptr;

  bool acts() const { return answer != nullptr; }
};

struct Decision {
  std::string_view name;
  std::string_view title;
  bool (*has_come)(const Prompt&);

  // The first leaves it to the player.
  std::vector<Policy> policies;

  // The policy that holds in correspondence until he chooses another.
  std::string_view usual;

  // It is told by how a go starts, so a policy that has begun the go plays the rest of it.
  bool lasts_the_go = false;

  // Null if there is none of the name.
  const Policy* policy(std::string_view policy_name) const;
};

// None for an unknown system.
std::span<const Decision> decisions_of(std::string_view system);

// Null if the prompt is no small decision. `begun` names the one for which a policy has acted in this go, if any.
const Decision* decision_at(std::span<const Decision> decisions, const Prompt& prompt, std::string_view begun);

// The policy's order as a client would send it: with its defaults and its offer's token. Throws if it is not legal.
wire::Order order_under(const Policy& policy, const Prompt& prompt, const AskBot& ask_bot);

}  // namespace sandtable::bots::standing
