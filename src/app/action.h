// What a widget does when it is pressed. Screens only describe actions; `perform` carries them out.
#pragma once

#include <cstdint>

namespace cellcade {

// In groups by what they act on; `perform` knows a group by its first verb.
enum class Verb : uint8_t {
  None,
  Play,      // game `a`: its unfinished run, or its chosen mode
  PlayMode,  // game `a`, mode `b`
  PlayDaily,
  ShowModes,  // of game `a`
  ShowSheet,  // number `a`, over the one on show
  CloseSheet,
  DismissNotice,
  EndDemo,

  SetPref,  // number `a`, to `b`, or if that is negative, to the slider's value
  Mute,
  SetSettingsTab,  // to `a`
  ShowChoices,     // of Pref `a`
  ShowHandling,    // of game `a`
  SetHandling,     // number `a` of the trial's game
  StepHandling,    // likewise, by `b`
  FillScreen,
  OpenTab,
  ShowLicences,

  ShowKeys,
  SetKeySet,  // to `a`
  ShowKey,    // number `a` of the set
  Listen,     // or with 0 for `a`, stop
  Unbind,     // that control's key number `a`
  ResetKeys,  // of the control or the set on show

  ShowEmbed,
  EmbedMode,    // game `a`, mode `b`
  EmbedOption,  // number `a` at `b`
  EmbedSwitch,  // likewise
  CopySnippet,

  ShowRecords,
  SetTab,      // to `a`
  SetTable,    // to that of the record whose handle is `a`
  SetPage,     // to begin with item `a`
  ShowRecord,  // with handle `a`
  OpenRecord,  // with handle `a`, for Purpose `b`
  CancelOpening,
  HandOver,  // the parcel, by Way `a`
  Export,
  Import,
  NewLevel,   // of game `a`, mode `b`
  PlayLevel,  // number `a` on the shelf
  EditLevel,  // likewise

  SetOption,  // number `a` of the mode to `b`, before the first press
  Begin,
  Pause,
  Resume,
  Restart,
  RestartWith,  // option number `a` at `b`
  Rewind,
  Undo,
  Hint,
  Leave,
  Binding,  // number `a` of the mode: held on a touch button, tapped from the pause menu
  WatchRun,
  ShareRun,
  EditField,

  PlayOrPause,
  Seek,
  Step,  // by `a` milliseconds, and pause
  Skip,  // by `a` milliseconds
  SetViewerSpeed,
  TakeOver,
  BeatThis,
  ShareReplay,

  SetBrush,    // to `a`
  SetPalette,  // to begin with brush `a`
  MoveCursor,  // by `a`, `b`
  PaintAtCursor,
  UndoEdit,
  Resize,  // to `a` by `b`
  Rename,
  ClearLevel,
  DeleteLevel,
  TryLevel,
  ShareLevel,
};

struct Action {
  Verb verb = Verb::None;
  int32_t a = 0;
  int32_t b = 0;

  Action() = default;
  // The numbers may be enums.
  template <class A = int32_t, class B = int32_t>
  constexpr Action(Verb what, A first = 0, B second = 0)
      : verb(what), a(static_cast<int32_t>(first)), b(static_cast<int32_t>(second)) {}

  // Itself, or else an action that greys its button out.
  Action only_if(bool possible) const { return possible ? *this : Action(); }

  friend bool operator==(const Action&, const Action&) = default;
};

}  // namespace cellcade
