#include "app/screens/play/chooser.h"

#include "app/screens/play/items.h"

namespace cellcade {
namespace {

constexpr double kQuietMs = 450;

}  // namespace

void Chooser::follow(bool playing) {
  const World& world = controller_.session().world();
  // In a room, a pick takes effect only in the run's next millisecond.
  const bool asks =
      playing && world.time() != answered_at_ && !world.machine().choices().items.empty();
  if (asks && !open_) quiet_since_ms_ = clock_.now;
  open_ = asks;
}

bool Chooser::is_guarding() const { return open_ && clock_.now - quiet_since_ms_ < kQuietMs; }

bool Chooser::guards_against(const KeyPress& key) const {
  return is_guarding() && key.is("Space Enter NumpadEnter PadA");
}

bool Chooser::swallow(const KeyPress& key) {
  if (!guards_against(key)) return false;
  quiet_since_ms_ = clock_.now;
  return true;
}

bool Chooser::swallow(const Pointer& pointer) {
  if (!is_guarding() || pointer.step != PointerStep::Down) return false;
  quiet_since_ms_ = clock_.now;
  return true;
}

void Chooser::draw(Ui& ui) {
  LiveSession& session = controller_.session();
  const Choices choices = session.world().machine().choices();
  const Box screen = ui.viewport().safe;
  const bool low = screen.h < 460;
  const int32_t columns = low && screen.w >= 560 ? 2 : 1;
  Dialog dialog(ui, {.name = choices.title,
                     .width = columns == 2 ? 720.0F : 460.0F,
                     .accent = accent_of(session.plan().info())});
  ui.heading(choices.title, low ? kHeading : kTitle);
  dialog.begin_body();
  {
    Grid grid(ui, "choices", columns);
    for (int32_t place = 0; place < choices.items.size(); ++place) {
      grid.next();
      if (!draw_item_tile(ui, choices.items[place], place == 0)) continue;
      controller_.choose(place);
      answered_at_ = session.world().time();
      open_ = false;
    }
  }
  ui.text(choices.note, kNote, Align::Centre);
  if (!low || columns == 2) draw_emblems(ui, session.world().machine().inventory());
}

}  // namespace cellcade
