// The part of the lobby that brings a friend in: the room's link, its QR code and its code.
#pragma once

#include "app/screens/context.h"

namespace cellcade {

class Invitation {
 public:
  Invitation(Context& app, std::string_view code);

  const std::string& link() const { return link_; }
  void on_qr_code(const msg::QrCode& code);
  void on_shared(msg::ShareOutcome outcome);
  void draw(Ui& ui);

 private:
  void draw_qr_code(Ui& ui, Box box) const;

  Context& app_;
  std::string code_;
  std::string link_;
  bool asked_for_qr_code_ = false;
  std::vector<std::string> qr_rows_;
  Phrase outcome_;
};

// "#room=CODE"
std::string room_fragment(std::string_view code);

}  // namespace cellcade
