// The screen of a room, for as long as the page is in it. It shows the lobby or the round's game,
// and picks the dialog that the room's state calls for. launch.h has the ways to open one.
#pragma once

#include "app/host/page_socket.h"
#include "app/screens/online/lobby.h"
#include "app/screens/online/round_view.h"

namespace cellcade {

class RoomScreen final : public Screen {
 public:
  RoomScreen(Context& app, net::Arrival arrival);

  Message name() const override { return shows_lobby() ? tr("Room") : tr("Game"); }
  void draw(Ui& ui, Box area) override;
  bool has_dialog() const override { return dialog() != RoomDialog::None; }
  void draw_dialog(Ui& ui) override;
  bool animating() const override;
  std::optional<double> alarm_in_ms() const override;
  bool on_wheel(Point at, Point by) override {
    return in_play() && round_->controls().on_wheel(at, by);
  }

  bool on_key(const KeyPress& key) override;
  bool outranks_widget(const KeyPress& key) const override;
  bool on_release(std::string_view source) override;
  bool on_pointer(const Pointer& pointer) override;
  void on_interruption(bool pause) override;
  msg::Capture capture() const override;

  void advance(double stamp_ms) override;
  void end_turn() override;
  void on_covered() override;
  void on_closed() override;
  void on_shared(msg::ShareOutcome outcome) override { lobby_.invitation().on_shared(outcome); }
  void on_socket(const msg::SocketNews& news);
  void on_qr_code(const msg::QrCode& code) { lobby_.invitation().on_qr_code(code); }

  Session* session() override { return round_ ? &round_->session() : nullptr; }
  bool in_play() const override { return round_ && round_->session().running(); }
  std::optional<std::string> query() const override { return ""; }
  std::string fragment() const override { return room_fragment(code()); }

  // Makes the page API's command wait until the room has let the page in, or has not. A command
  // that `hosts` then returns the code and the link.
  void answer_command(bool hosts);

  // The rest is for the dialogs.

  const std::string& code() const { return client_.connection().ticket().room; }
  net::RoomClient& client() { return client_; }
  // There is one from the first welcome on.
  RoundView& round() { return *round_; }
  void show_lobby() { back_in_lobby_ = true; }
  void stay() { asks_to_leave_ = false; }
  void leave() { close(); }

 private:
  enum class RoomDialog : uint8_t {
    None,
    Connecting,
    Failure,
    Leaving,
    Interruption,
    Choices,
    Result
  };

  RoomDialog dialog() const;
  bool shows_lobby() const;
  bool guards_interruption() const;
  bool takes_keys() const;
  bool toggle_pause();
  void follow_round();
  void announce_company();
  void finish_command(const MaybeError& error);

  PageSocket socket_;
  net::RoomClient client_;
  Lobby lobby_{app_, client_};
  std::unique_ptr<RoundView> round_;
  int32_t rounds_seen_ = 0;
  size_t members_seen_ = 0;
  bool back_in_lobby_ = false;  // The player has gone there from the round's result.
  bool asks_to_leave_ = false;
  std::optional<bool> waiting_command_hosts_;
};

}  // namespace cellcade
