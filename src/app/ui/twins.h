// The DOM twins: over each widget lies a transparent element with its role and name. The twin owns
// focus and activation, which gives screen readers, several fingers and real gestures at once.
// The page hears only of what has changed.
#pragma once

#include <string>
#include <vector>

#include "app/action.h"
#include "app/language/translator.h"
#include "present/theme.h"

namespace cellcade {

// The browser itself shows a UserText, a Field and a Link: only it has every script's letters, the
// phone's keyboard and a selection. From Button on, they are used by hand.
enum class Role : uint8_t {
  Text,
  UserText,
  Heading,
  Alert,
  Image,
  Progress,
  Button,
  Radio,
  Slider,
  PadButton,
  Field,
  Link
};

struct Twin {
  Role role = Role::Text;
  Box box;
  std::string name;
  Action action{};
  std::string control{};  // its data-control
  bool first = false;     // takes the focus when it appears
  int32_t value = 0;      // of a slider; 1 for a checked radio
  int32_t min = 0;
  int32_t max = 0;
  int32_t step = 1;
  std::string text{};    // the value in words
  Colour lettering = 0;  // unless 0, the browser shows `text` in this colour
  uint32_t id = 0;

  friend bool operator==(const Twin&, const Twin&) = default;
};

class Twins {
 public:
  void begin_frame();
  // `key` tells it from the others and stays the same while it is on screen, though its name may
  // not.
  void add(std::string_view key, Twin twin);
  // Everything added so far lies under a dialog, and goes.
  void begin_dialog(std::string_view name);
  // Likewise for those under this box.
  void cover(Box box);
  // Names are in English until here. With `patient`, mere changes of text wait for a later call.
  void publish(float zoom, const Translator& say, bool patient, Outbox& outbox);

  const Twin* find(uint32_t id) const;
  const std::vector<Twin>& shown() const { return shown_; }

 private:
  std::vector<Twin> next_;
  std::vector<Twin> shown_;
  std::vector<uint8_t> untold_;  // for each one shown, whether the page has yet to hear of it
  std::string dialog_;
  const Phrasebook* published_in_ = nullptr;
};

}  // namespace cellcade
