// From a scene's shapes to the quads that the renderer draws.
#include <gtest/gtest.h>

#include "present/batch.h"

namespace cellcade::testing {
namespace {

constexpr Box kPane{0, 0, 100, 60};
constexpr Box kScreen{-50, -50, 300, 300};

// The pane is 10 by 6 units of 10 pixels.
std::vector<Quad> quads_of(const Scene& scene, Scenery scenery = Scenery::Full) {
  Batch batch;
  batch.add(scene, 0, {{}, 10, kPane, {.scenery = scenery}}, kScreen);
  return batch.quads();
}

Scene field(bool turned = false) {
  Scene scene;
  scene.clear(turned);
  scene.begin({.width = 10, .height = 6, .may_turn = true});
  return scene;
}

TEST(Shapes, LayersAreDrawnInOrderAndOnlyTheTopOneLeavesThePane) {
  Scene scene = field();
  const Box across_edge{9, 1, 3, 1};
  scene.add({.fill = Ink::Red, .box = across_edge, .layer = Layer::Over});
  scene.add({.fill = Ink::Green, .box = across_edge});
  scene.add({.fill = Ink::Blue, .box = across_edge, .layer = Layer::Under});
  const std::vector<Quad> quads = quads_of(scene);
  ASSERT_EQ(quads.size(), 3U);
  EXPECT_TRUE(quads[0].fill == Palette().shape(Ink::Blue) &&
              quads[2].fill == Palette().shape(Ink::Red));
  EXPECT_EQ(quads[1].bounds, (Box{90, 10, 10, 10}));
  EXPECT_EQ(quads[2].bounds, (Box{90, 10, 30, 10}));
}

TEST(Shapes, BoundsHoldARotatedBoxAGlowAndAPolygon) {
  Scene scene = field();
  scene.add(
      {.form = Form::Sprite, .fill = Ink::Red, .box = {3, 2.5F, 4, 1}, .angle = kFullCircle / 4});
  scene.triangle({1, 1}, {4, 2}, {2, 5}, Ink::Red);
  scene.glow({5, 3}, 2, Ink::Red, 1);
  const std::vector<Quad> quads = quads_of(scene);
  EXPECT_EQ(quads[0].bounds, (Box{30, 10, 40, 40}.inset(-0.5F)));
  EXPECT_NEAR(quads[1].bounds.w, 11, 0.01);
  EXPECT_NEAR(quads[1].bounds.h, 41, 0.01);
  EXPECT_EQ(quads[2].bounds, (Box{10, 10, 30, 40}.inset(-0.5F)));
}

TEST(Shapes, ThePlainLookKeepsRolesAndASlowDeviceKeepsAllButBlur) {
  Scene scene = field();
  scene.sprite({1, 1, 1, 1}, 0, {Ink::Red, 0x112233}, {decor(0x445566)});
  scene.disc({3, 3}, 1, decor(0x778899));
  scene.glow({5, 3}, 2, Ink::Red, 1);
  EXPECT_EQ(quads_of(scene).size(), 3U);
  const std::vector<Quad> lean = quads_of(scene, Scenery::Lean);
  ASSERT_EQ(lean.size(), 2U);
  EXPECT_TRUE(lean[0].fill == colour_of(0x112233) && lean[0].fill_end == colour_of(0x445566));
  const std::vector<Quad> plain = quads_of(scene, Scenery::Plain);
  ASSERT_EQ(plain.size(), 1U);
  EXPECT_TRUE(plain[0].fill == Palette().shape(Ink::Red) && plain[0].fill_end == plain[0].fill);
}

TEST(Shapes, ATurnedPaneTurnsPlacesAndKeepsFiguresAndWordsUpright) {
  Scene scene = field(true);
  scene.rect({0, 0, 2, 1}, Ink::Red);
  {
    const LocalFrame frame(scene, {.at = {9, 5}, .scale = {2, 2}});
    scene.disc({0, -0.25F}, 0.1F, Ink::Red);
  }
  scene.text({9, 5}, 1, 7, Ink::Text);
  const Pane& pane = scene.panes()[0];
  EXPECT_TRUE(pane.width == 6 && pane.height == 10);
  EXPECT_EQ(scene.shapes()[0].box.moved(pane.origin), (Box{0, 8, 1, 2}))
      << "the top left is at the bottom left";
  EXPECT_EQ(scene.words()[0].centre + pane.origin, (Point{5, 1}));
  EXPECT_EQ(scene.shapes()[1].box.centre() + pane.origin, (Point{5, 0.5F}));
  EXPECT_FLOAT_EQ(scene.shapes()[1].size, 0.4F);
}

TEST(Shapes, NeighbouringVeilsMeetOnAWholePixelAndKeepTheirCorners) {
  Batch batch;
  for (const float x : {0.0F, 0.5F}) {
    batch.add({.form = Form::Veil,
               .fill = Ink::Black,
               .box = {x, 0, 0.5F, 0.5F},
               .opacities = {0, 0.25F, 0.5F, 1}},
              {.origin = {0.3F, 0}, .unit = 21, .clip = {0, 0, 100, 100}});
  }
  const std::vector<Quad>& quads = batch.quads();
  ASSERT_EQ(quads.size(), 2U);
  EXPECT_EQ(quads[0].bounds.right(), 11);
  EXPECT_EQ(quads[1].bounds.x, 11);
  EXPECT_EQ(quads[0].more.y, 0.25F);
  EXPECT_EQ(quads[0].more.w, 0.5F);
  EXPECT_EQ(quads[0].fill, 0U);
  EXPECT_NE(quads[0].fill_end, 0U);
}

}  // namespace
}  // namespace cellcade::testing
