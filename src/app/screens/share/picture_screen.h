// A result as a square picture. It is drawn like any screen, and the page cuts it out of the frame
// and hands it to the device's share sheet, or else saves it.
#pragma once

#include "app/screens/context.h"
#include "app/screens/share/share_words.h"

namespace cellcade {

class PictureScreen final : public Screen {
 public:
  PictureScreen(Context& app, const Session& session, const Showing& showing);

  Message name() const override { return tr("Picture"); }
  void draw(Ui& ui, Box area) override;
  void on_shown() override;
  void on_shared(msg::ShareOutcome outcome) override;

 private:
  void draw_card(Ui& ui, Box card) const;

  Scene scene_;
  Message occasion_;
  Message result_;
  Message standing_;
  Medal medal_ = Medal::None;
  msg::SharePicture request_;
  bool wanted_ = true;  // The request waits for a frame.
  Phrase outcome_;
};

}  // namespace cellcade
