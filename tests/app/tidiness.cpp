#include "app/tidiness.h"

#include "app/screens/play/pad_layout.h"

namespace cellcade::testing {
namespace {

bool within(Box inner, Box outer) {
  return inner.x >= outer.x && inner.y >= outer.y && inner.right() <= outer.right() &&
         inner.bottom() <= outer.bottom();
}

// A group has no box, and a clock's digits are a part of the figure that is their twin too.
bool has_no_place(const Widget& widget) {
  return widget.role == Role::RadioGroup || widget.role == Role::TabList ||
         widget.role == Role::Clock;
}

// A stick is one target, and the twins of its eight directions are only the ninths of it.
bool is_part_of_stick(const Page& page, const Widget& widget) {
  const std::string_view way = nth_part(widget.name, ' ', widget.name.starts_with("P2") ? 2 : 0);
  return page.find("Up and left") != nullptr && lists_id("Up Down Left Right", way);
}

// All that scrolling can bring into view.
Box content_of(const Page& page) {
  const Twin* area = page.app.ui().twins().find(Role::Scroll);
  if (area == nullptr) return {};
  const float zoom = page.app.ui().viewport().zoom;
  const Box box = page.find(Role::Scroll)->box;
  EXPECT_GE(area->box.h, std::min<float>(kTouchTarget, area->max))
      << "too little of the list is in view";
  return {box.x, box.y - static_cast<float>(area->value) * zoom, box.w,
          std::max(box.h, static_cast<float>(area->max) * zoom)};
}

// A key's letter is drawn by the browser within its hint, and a mode's best within its tile.
bool may_lie_within(const Widget& inner, const Widget& outer) {
  return !inner.takes_input() && within(inner.box, outer.box) &&
         (outer.role == Role::Radio || inner.role == Role::UserText);
}

}  // namespace

void expect_tidy(const Page& page, Box safe, bool all_apart, float least_button) {
  EXPECT_EQ(page.app.ui().fonts().overflowed(), "");
  EXPECT_TRUE(page.app.ui().settled());
  ASSERT_FALSE(page.twins().empty());
  const Box content = content_of(page);
  for (const Widget& twin : page.twins()) {
    if (has_no_place(twin)) continue;
    const Box box = twin.box.inset(0.05F);
    EXPECT_TRUE(within(box, twin.scrolls ? content : safe)) << twin.name << " is off screen";
    const bool is_button = twin.role == Role::GameButton && !is_part_of_stick(page, twin);
    const float least = is_button ? least_button : kTouchTarget;
    EXPECT_TRUE(!twin.takes_input() || std::min(twin.box.w, twin.box.h) >= least - 0.1F)
        << twin.name << " is too small";
    for (const Widget& other : page.twins()) {
      if (&other >= &twin || has_no_place(other) || other.scrolls != twin.scrolls) continue;
      const auto solid = [](const Widget& it) {
        return it.takes_input() || it.role == Role::Scroll;
      };
      const bool must_be_apart = all_apart || (solid(twin) && solid(other));
      EXPECT_FALSE(must_be_apart && overlaps(box, other.box) && !may_lie_within(twin, other))
          << twin.name << " overlaps " << other.name;
    }
  }
}

void expect_tidy_at_every_size(Page& page, std::string_view screen, bool all_apart) {
  for (const Cell size : kSizes) {
    SCOPED_TRACE(concat(screen, " at ", size.x, "x", size.y));
    page.resize(size);
    expect_tidy(page, box_of({}, size), all_apart);
  }
}

}  // namespace cellcade::testing
