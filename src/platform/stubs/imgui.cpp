// Stand-ins for what every ImGui frame links but one window without input never runs. The names
// are the mangled ones; one that a later ImGui lacks is simply not used.
#include <initializer_list>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker's names
extern "C" {

// Recovering from a missing End, which links the end of every kind of widget.
void __wrap__ZN5ImGui30ErrorRecoveryTryToRecoverStateEPK23ImGuiErrorRecoveryState(void* /*state*/) {
}
void __wrap__ZN5ImGui36ErrorRecoveryTryToRecoverWindowStateEPK23ImGuiErrorRecoveryState(
    void* /*state*/) {}

// The settings file and the log.
void __wrap__ZN5ImGui31TableSettingsAddSettingsHandlerEv() {}
void __wrap__ZN5ImGui23LoadIniSettingsFromDiskEPKc(const char* /*file*/) {}
void __wrap__ZN5ImGui21SaveIniSettingsToDiskEPKc(const char* /*file*/) {}
void __wrap__ZN5ImGui22TableGcCompactSettingsEv() {}
void __wrap__ZN5ImGui15LogRenderedTextEPK6ImVec2PKcS4_(void* /*at*/, void* /*text*/,
                                                       void* /*end*/) {}

// A window's furniture, and the list that switches between windows.
void __wrap__ZN5ImGui9ScrollbarE9ImGuiAxis(int /*axis*/) {}
void __wrap__ZN5ImGui10SetTooltipEPKcz(const char* /*format*/, ...) {}
bool __wrap__ZN5ImGui14CollapseButtonEjRK6ImVec2(unsigned /*id*/, void* /*at*/) { return false; }
bool __wrap__ZN5ImGui11CloseButtonEjRK6ImVec2(unsigned /*id*/, void* /*at*/) { return false; }
bool __wrap__ZN5ImGui10SelectableEPKcbiRK6ImVec2(void* /*label*/, bool /*on*/, int /*flags*/,
                                                 void* /*size*/) {
  return false;
}

// Input, which goes to the twins instead.
void __wrap__ZN5ImGui17UpdateInputEventsEb(bool /*trickle*/) {}
void __wrap__ZN5ImGui31UpdateMouseMovingWindowNewFrameEv() {}
void __wrap__ZN5ImGui31UpdateMouseMovingWindowEndFrameEv() {}
void __wrap__ZN5ImGui34UpdateHoveredWindowAndCaptureFlagsERK6ImVec2(void* /*mouse*/) {}
void __wrap__ZN5ImGui25NavMoveRequestApplyResultEv() {}
void __wrap__ZN5ImGui25NavInitRequestApplyResultEv() {}
void __wrap__ZN5ImGui15RenderNavCursorERK6ImRectji(void* /*box*/, unsigned /*id*/, int /*flags*/) {}
bool __wrap__ZN5ImGui8ShortcutEiij(int /*keys*/, int /*flags*/, unsigned /*owner*/) {
  return false;
}
bool __wrap__ZN5ImGui14ButtonBehaviorERK6ImRectjPbS3_i(void* /*box*/, unsigned /*id*/,
                                                       bool* hovered, bool* held, int /*flags*/) {
  for (bool* answer : {hovered, held}) {
    if (answer != nullptr) *answer = false;
  }
  return false;
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
