#include "bots/campaign/campaign_tactics.hpp"

#include "bots/campaign/strategy.hpp"
#include "common/random_orders.hpp"
#include "rules/campaign/battles.hpp"
#include "rules/campaign/campaign.hpp"
#include "rules/campaign/forces.hpp"
#include "rules/campaign/orders.hpp"
#include "rules/campaign/retreats.hpp"
#include "rules/campaign/sequence.hpp"
#include "rules/campaign/winning.hpp"

namespace sandtable::bots {
namespace {

wire::Order order_for(const campaign::Force& force, const char* verb) {
  wire::Order order;
  order.set_verb(verb);
  order.set_side(force.side());
  order.set_piece(force.id());
  return order;
}

wire::Order order_of_march(const campaign::War& war, const campaign::Force& force, Random& random) {
  const campaign::RegionId region = best_destination(war, force, random);
  if (region == force.region()) {
    return order_for(force, force.books().strength() < war.numbers().force.strength ? "refit" : "hold");
  }

  wire::Order order = order_for(force, "march");
  order.add_answers()->set_area(region);
  return order;
}

// Those nearest the enemy's base go first, and so make room for the rest.
wire::Order plan(const campaign::War& war, const Charge& charge, Random& random) {
  std::vector<PieceId> forces = campaign::forces_of(war.game, charge.side);
  std::erase_if(forces, [&](PieceId id) {
    return !charge.commands(id) || war.force(id).books().intent() != campaign::Game::INTENT_UNSPECIFIED;
  });

  if (forces.empty()) {
    wire::Order seal;
    seal.set_verb("seal");
    seal.set_side(charge.side);
    return seal;
  }

  const campaign::RegionId goal = war.theatre.bases.at(rules::enemy_of(charge.side));
  const auto steps_to_goal = [&](PieceId id) { return war.map().steps_between(war.force(id).region(), goal); };
  return order_of_march(war, war.force(*std::ranges::min_element(forces, {}, steps_to_goal)), random);
}

campaign::RegionId way_home(const campaign::War& war, const campaign::Force& force) {
  const std::vector<campaign::RegionId> ways = campaign::ways_back(war, force);
  const campaign::RegionId base = war.theatre.bases.at(force.side());
  return *std::ranges::min_element(ways, {}, [&](campaign::RegionId id) { return war.map().steps_between(id, base); });
}

wire::Order fall_back(const campaign::War& war, const campaign::Force& senior) {
  wire::Order order = order_for(senior, "fall-back");
  campaign::Game after = war.game;

  for (const PieceId id : campaign::forces_in(war.game, senior.region(), senior.side())) {
    const campaign::RegionId to = way_home({war.theatre, after}, war.force(id));
    order.add_answers()->set_area(to);
    after.mutable_forces(static_cast<int>(id) - 1)->set_region(to);
  }
  return order;
}

// A bot fights as its opponent likes, has no table of its own, and takes his word for a result.
wire::Order answer_battle(const campaign::War& war, const campaign::Battle& battle, const campaign::Force& senior) {
  if (battle.stage() == campaign::Game::STAGE_FIGHTING) {
    return order_for(senior, "fight-online");
  }
  if (battle.stage() == campaign::Game::STAGE_REPORTED) {
    return order_for(senior, "confirm");
  }
  if (campaign::may_fall_back(war, battle, senior.side()) && should_fall_back(war, battle.region(), senior.side())) {
    return fall_back(war, senior);
  }

  wire::Order order = order_for(senior, "fight");
  order.add_answers()->set_choice("any");
  return order;
}

class CampaignTactics final : public Tactics {
 public:
  explicit CampaignTactics(const campaign::Theatre& theatre) : theatre_(theatre) {}

  wire::Order choose(const rules::State& known, const Charge& charge, Random& random) const override {
    const campaign::War war{theatre_, known.as<campaign::Game>()};
    if (campaign::is_planning(war.game)) {
      return plan(war, charge, random);
    }

    const campaign::Offers offers = campaign::offers_of(war, charge.side);
    const auto own = std::ranges::find_if(offers, [&](const wire::Offer& offer) {
      return offer.piece() != 0 && !offer.for_umpire() && charge.commands(offer.piece());
    });
    if (own == offers.end()) {
      throw std::logic_error("a campaign's bot has nothing to decide");
    }

    const campaign::Force& force = war.force(own->piece());
    if (const campaign::Battle* battle = campaign::battle_of(war.game, force)) {
      return answer_battle(war, *battle, force);
    }

    wire::Order retreat = begin_order(*own);
    retreat.add_answers()->set_area(way_home(war, force));
    return retreat;
  }

  // To look ahead would be to fight whole battles, so `search` plays the map as `scripted` does.
  std::vector<wire::Order> candidates(const rules::State& known, const Charge& charge, Random& random) const override {
    return {choose(known, charge, random)};
  }

  double worth(const rules::State& state, Side side) const override {
    const campaign::War war{theatre_, state.as<campaign::Game>()};
    const double own = 1 + campaign::points_of(war, side);
    return own / (own + 1 + campaign::points_of(war, rules::enemy_of(side)));
  }

 private:
  const campaign::Theatre& theatre_;
};

}  // namespace

std::unique_ptr<const Tactics> campaign_tactics(const rules::Rules& rules) {
  return std::make_unique<CampaignTactics>(campaign::theatre_in(rules));
}

}  // namespace sandtable::bots
