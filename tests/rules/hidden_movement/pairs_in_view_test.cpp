#include "rules/skirmish/pairs_in_view.hpp"

#include <deque>

#include "rules/hidden_movement/arrange.hpp"

namespace sandtable::tests {
namespace {

TEST(PairsInView, AnswerAfreshForAnotherPlaceOrPoseOrTable) {
  const skirmish::FieldNumbers numbers{.base = inch, .head = {.standing = 2 * inch, .kneeling = inch, .prone = 10}};
  const auto scenario_with = [](const std::string& terrain) {
    return free_table("fire-teams", {{"Baker", {5, 5}}}, {{"Ivers", {60, 5}}}, terrain);
  };

  state::Field field;
  for (const At at : {At{25, 10}, At{35, 10}}) {
    state::Figure& figure = *field.add_figures();
    figure.set_id(field.figures_size());
    figure.set_pose(state::POSE_STANDING);
    *figure.mutable_at() = to_wire(at.point());
  }
  const auto see_each_other = [&](const skirmish::Battlefield& battlefield) {
    return skirmish::PairsInView::on(battlefield, field).contain(field.figures(0), field.figures(1));
  };

  // More tables than are remembered, taking turns.
  std::deque<skirmish::Battlefield> tables;
  for (int count = 1; count <= 20; ++count) {
    tables.emplace_back(scenario_with(count % 3 == 0 ? long_wall : ""), numbers);
    for (std::size_t index = 0; index < tables.size(); ++index) {
      EXPECT_EQ(see_each_other(tables[index]), (index + 1) % 3 != 0) << index << " of " << count;
    }
  }

  const skirmish::Battlefield hedged(scenario_with(terrain_toml("hedge", "[30, 0], [30, 24]", "height = 1.5")),
                                     numbers);
  EXPECT_TRUE(see_each_other(hedged));

  field.mutable_figures(1)->set_pose(state::POSE_PRONE);
  EXPECT_FALSE(see_each_other(hedged));

  *field.mutable_figures(1)->mutable_at() = to_wire(At{29, 15}.point());
  EXPECT_TRUE(see_each_other(hedged));
}

}  // namespace
}  // namespace sandtable::tests
