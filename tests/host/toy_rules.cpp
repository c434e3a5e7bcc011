#include "toy_rules.hpp"

#include "common/refusal.hpp"
#include "rules/systems.hpp"

namespace sandtable::testing {
namespace {

// Any message with two numbers will do: x is the count, and y the secret.
using Toy = wire::Point;

constexpr int count_when_over = -1;
constexpr int count_when_dark = -2;

class ToyRules : public rules::Rules {
 public:
  rules::State start(const state::Scenario& /*scenario*/, rules::Dice& /*dice*/,
                     rules::Journal& journal) const override {
    journal.tell("note", "Start");
    return rules::State(Toy());
  }

  rules::Progress progress(const rules::State& state) const override {
    static const wire::Result draw;
    return {.result = state.as<Toy>().x() == count_when_over ? &draw : nullptr};
  }

  std::vector<wire::Command> commands(const rules::State& /*state*/) const override { return {}; }

  void conclude(rules::State& state, const wire::Verdict& /*verdict*/, rules::Journal& /*journal*/) const override {
    state.as<Toy>().set_x(count_when_over);
  }

  rules::State redact(const rules::State& state, rules::Audience audience) const override {
    Toy known = state.as<Toy>();
    if (!rules::knows_secrets_of(audience, 0)) {
      known.clear_y();
    }
    return rules::State(known);
  }

  std::vector<wire::Offer> offers(const rules::State& known, rules::Side side) const override {
    std::vector<wire::Offer> all;
    for (const char* verb : {"step", "scheme", "roll", "shout", "end", "crash", "garble", "darken"}) {
      wire::Offer& offer = all.emplace_back();
      offer.set_verb(verb);
      offer.set_side(side);
      offer.set_token(known.as<Toy>().x());
    }
    return all;
  }

  wire::Preview ask(const rules::State& known, rules::Form& /*form*/) const override {
    require(known.as<Toy>().x() != count_when_over, "The game is over.");
    return {};
  }

  void apply(rules::State& state, rules::Form& form, rules::Dice& dice, rules::Journal& journal) const override {
    Toy& toy = state.as<Toy>();
    const std::string& verb = form.verb();

    if (verb == "step") {
      toy.set_x(toy.x() + 1);
      journal.tell("move", fmt::format("Step {}", toy.x()));
    } else if (verb == "scheme") {
      toy.set_y(toy.y() + 1);
      journal.tell_only(0, "note", fmt::format("Scheme {}", toy.y()));
    } else if (verb == "roll") {
      journal.tell("hit", "Roll").roll(dice.roll(1'000'000, "for fun"), 1'000'000);
    } else if (verb == "shout") {
      journal.tell("note", "Shout").detail(std::string(30'000, '!'));
      journal.tell("note", "Echo");
    } else if (verb == "garble") {
      journal.tell("note", "\xC3");
    } else if (verb == "crash") {
      throw std::logic_error("a bug that names a secret");
    } else {
      toy.set_x(verb == "end" ? count_when_over : count_when_dark);
      journal.tell("note", "All change");
    }
  }

  wire::View view(const rules::State& known, rules::Audience /*audience*/) const override {
    const Toy& toy = known.as<Toy>();
    if (toy.x() == count_when_dark) {
      throw std::logic_error("a bug in the view");
    }

    wire::View view;
    view.set_stage(fmt::format("Count {}", toy.x()));
    view.set_prompt(fmt::format("Secret {}", toy.y()));
    if (toy.x() == count_when_over) {
      view.mutable_result()->set_headline("A draw");
    }
    return view;
  }

  wire::Sight look(const rules::State& /*known*/, rules::PieceId /*piece*/) const override {
    refuse("There is no such piece.");
  }

  rules::State imagine(const rules::State& known, rules::Dice& /*dice*/) const override { return known; }

  std::vector<rules::State> suppose_go(const rules::State& /*known*/, rules::PieceId /*piece*/) const override {
    return {};
  }

  wire::PieceForm piece_form(const rules::State& /*state*/, const wire::ReadPiece& /*which*/) const override {
    return {};
  }

  void edit(rules::State& /*state*/, const wire::Edit& /*edit*/, rules::Journal& /*journal*/) const override {}
  void settle(rules::State& /*state*/, rules::Dice& /*dice*/, rules::Journal& /*journal*/) const override {}
  void check(const rules::State& /*state*/) const override {}
};

rules::System make_toy_system() {
  rules::System system = rules::find_system("fire-teams");
  system.prepare = [](const state::Scenario&, const rules::HouseValues&) -> std::unique_ptr<const rules::Rules> {
    return std::make_unique<ToyRules>();
  };
  system.read_state = [](const std::string& bytes, std::uint32_t /*version*/) {
    Toy toy;
    toy.ParseFromString(bytes);
    return rules::State(toy);
  };
  return system;
}

}  // namespace

const rules::System& toy_system(std::string_view /*name*/) {
  static const rules::System system = make_toy_system();
  return system;
}

wire::Order toy_order(const std::string& verb, rules::Side side) {
  wire::Order order;
  order.set_verb(verb);
  order.set_side(side);
  return order;
}

}  // namespace sandtable::testing
