// Twins are transparent DOM elements that lie over the widgets. They give what a canvas cannot: a
// role and a name for screen readers, the keyboard's focus, and a place to type. Each pass lists
// all twins anew, and the page hears only of those that have changed.
#pragma once

#include <string>
#include <vector>

#include "app/host/outbox.h"
#include "core/message.h"
#include "present/theme.h"

namespace cellcade {

using Role = msg::Role;

// web/bridge/messages.d.ts explains most of these fields, under TwinState.
struct Twin {
  Role role = Role::Text;
  Box box;  // In a scroll area this counts from its content. Twins::screen_box undoes that.
  Message name{};
  std::string control{};
  bool first = false;
  bool disabled = false;
  int32_t value = 0;
  int32_t min = 0;
  int32_t max = 0;
  int32_t step = 1;
  Message text{};
  Colour lettering = 0;
  uint32_t id = 0;
  uint32_t parent = 0;
  bool scrolls = false;  // It is in the scroll area.

  // The schema lists the roles that take input last.
  bool takes_input() const { return role >= Role::Button; }
  friend bool operator==(const Twin&, const Twin&) = default;
};

class Twins {
 public:
  // Starts a new list. A dialog does this too, because nothing under it can be used.
  void begin_screen(Message name, bool modal);
  // A number for the key on the present screen, which is the same in every pass.
  uint32_t hash(std::string_view key) const;
  // The key tells the twin from the others. It should stay the same while the twin is on screen,
  // though its name may change, or the focus is lost. The twin's box is a place on screen.
  Twin& add(std::string_view key, Twin twin);
  // The twins that are added until `close` belong to this one. A scroll area gives its position.
  void open(std::string_view key, Twin container, float scrolled = 0);
  // `height` is that of the container's content.
  void close(float height = 0);
  // Removes the twins that lie under this box.
  void cover(Box box);
  // Makes this pass's list the current one. Returns whether it has other twins than the last.
  bool end_pass();

  // Tells the page what has changed. When `patient`, a mere change of text waits for a later call.
  void publish(float zoom, const Language& language, bool patient, Outbox& outbox);
  // Makes the next `publish` send every twin, as is needed in another language.
  void republish() { published_.clear(); }

  const std::vector<Twin>& all() const { return current_; }
  const Twin* find(uint32_t id) const;
  const Twin* find(Role role) const;
  Box screen_box(const Twin& twin) const;
  // The twin that takes input at this point, or null.
  const Twin* at(Point point) const;

 private:
  std::vector<Twin> next_;
  std::vector<Twin> current_;
  std::vector<Twin> published_;
  std::vector<size_t> open_;  // Where the open containers are in `next_`.
  Message screen_;
  uint32_t screen_hash_ = 0;
  bool modal_ = false;
  bool in_scroll_area_ = false;
  Point content_origin_;  // Where the scroll area's content begins on screen.
  float published_zoom_ = 0;
};

}  // namespace cellcade
