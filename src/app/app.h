// The whole engine behind one narrow door. Messages come in from the page, and messages and a
// picture go out. Each call from outside is one turn, and every turn has the same three steps:
//
//   1. update: the top screen's clock is brought up to the moment of the input.
//   2. input:  the message's handler, in handlers.cpp, gives it to the top screen or the widgets.
//   3. flush:  whatever has changed is stored, announced and told to the page.
#pragma once

#include <string>
#include <string_view>

#include "app/host/bridge.h"
#include "app/host/page_sync.h"
#include "app/input/gamepads.h"
#include "app/screens/context.h"
#include "present/frame_meter.h"

namespace cellcade {

class App {
 public:
  explicit App(Catalog catalog, TimeZone zone = utc);

  // Takes a message as JSON, and returns the reply as JSON.
  std::string receive(std::string_view json, Clock clock);
  // The answer to FetchLanguage: a pack, or nothing if it could not be fetched.
  void take_language(std::string pack, Clock clock);
  // `plugged` says that the set of pads has changed.
  void read_pads(std::span<const PadReading> pads, bool plugged, Clock clock);
  // Moves time on and builds the picture. Returns false when there is no canvas to draw on.
  bool frame(Clock clock);
  // Play stops while the canvas is lost, since nobody can see it.
  void lose_picture(Clock clock);
  void redraw() { stale_ = true; }

  // False at rest, when the last picture is still right.
  bool wants_frame() const { return stale_ && context_.host.visible; }
  bool has_messages() const { return !context_.outbox.empty(); }
  // The messages for the page, as a JSON array.
  std::string take_messages() { return encode_messages(context_.outbox.take()); }

  const Ui& ui() const { return ui_; }
  // The run or the replay on screen, or null.
  const Session* session() const { return context_.stack.session(); }
  const Translator& translator() const { return context_.translator; }

 private:
  using PlaceCauses = std::tuple<uint32_t, std::string_view, size_t, bool, bool>;

  void update(Clock clock, double stamp_ms);
  void flush();
  void keep_to_the_url();
  void sync_page();
  void set_alarm();

  // Runs the screens' drawing code until the widgets have seen all input and nothing more moves.
  bool run_passes();
  void draw_screens();
  void draw_import_progress(int32_t percent);
  void after_click(const Screen* waiting);

  // There is one handler for each message, so a message without one does not compile.
  void on(const msg::Boot& boot);
  void on(const msg::SystemPreferences& system);
  void on(const msg::Resize& size);
  void on(const msg::Visibility& visibility);
  void on(const msg::NewDay& day);
  void on(const msg::Alarm& alarm);
  void on(const msg::Online& online);
  void on(const msg::Back& back);
  void on(const msg::Visit& visit);
  void on(const msg::Fragment& fragment);
  bool on(const msg::Key& key);
  void on(const msg::KeyboardLayout& layout);
  bool on(const msg::Pointer& message);
  bool on(const msg::Wheel& wheel);
  void on(const msg::Touched& touched);
  void on(const msg::ReleaseAll& release);
  void on(const msg::Activate& activate);
  void on(const msg::Focus& focus);
  void on(const msg::Scroll& scroll);
  void on(const msg::StoredRows& rows);
  void on(const msg::AllRowsSent& sent);
  std::optional<msg::Fault> on(const msg::CheckRow& check);
  std::vector<msg::ArchivableRun> on(const msg::ListArchivable& list);
  void on(const msg::StorageTrouble& trouble);
  void on(const msg::FetchedReplay& fetched);
  void on(const msg::Work& work);
  void on(const msg::OpenFile& file);
  void on(const msg::Importing& importing);
  void on(const msg::Imported& imported);
  void on(const msg::Problem& problem);
  void on(const msg::Shared& shared);
  void on(const msg::SocketNews& news);
  void on(const msg::QrCode& code);
  void on(const msg::Membership& membership);
  void on(const msg::MembershipChanged& change);
  void on(const msg::RunPosted& news);
  void on(const msg::Leaderboard& answer);
  void on(const msg::AskAgain& again);
  void on(const msg::RunDownloaded& download);
  msg::CommandReply on(const msg::Command& command);

  void take_site_settings(const msg::SiteSettings& settings);
  bool is_main_widget_focused();
  bool press_key(const KeyPress& key);
  bool on_spare_key(const KeyPress& key);
  Point to_logical(double x, double y) const;
  // Lets the widgets act on their input now, and not at the next frame.
  void act_on_widgets();
  void after_history_move();
  void interrupt(bool pause);
  void note_activity();
  void note_press();
  Screen& top() const { return context_.stack.top(); }

  Context context_;
  Ui ui_{context_.translator};
  PageSync page_{context_.outbox};
  Gamepads gamepads_;
  msg::Resize size_;
  std::optional<int32_t> import_percent_;
  bool booted_ = false;
  bool stale_ = true;
  bool alarm_set_ = false;
  Tick second_shown_ = 0;  // The run's time at the last alarm, in whole seconds.
  PlaceCauses place_causes_;
  int32_t hover_target_ = 0;
  double retell_at_ms_ = 0;
  double pressed_at_ms_ = -kDay;
  FrameMeter meter_;
  std::optional<double> last_frame_ms_;  // It is empty if the picture has come to rest since.
};

}  // namespace cellcade
