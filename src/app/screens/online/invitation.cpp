#include "app/screens/online/invitation.h"

#include <cmath>

#include "app/host/share_item.h"
#include "app/screens/online/room_words.h"
#include "net/room_code.h"

namespace cellcade {

std::string room_fragment(std::string_view code) { return concat("#", net::kRoomField, "=", code); }

Invitation::Invitation(Context& app, std::string_view code)
    : app_(app), code_(code), link_(app.host.address + room_fragment(code)) {}

void Invitation::on_qr_code(const msg::QrCode& code) {
  if (code.text == link_) qr_rows_ = code.rows;
}

void Invitation::on_shared(msg::ShareOutcome outcome) { outcome_ = describe(outcome); }

void Invitation::draw(Ui& ui) {
  if (!std::exchange(asked_for_qr_code_, true)) app_.outbox.send(msg::MakeQrCode{link_});
  ui.heading(tr("Invite a friend"));
  const float side = std::clamp(std::floor(ui.width() * 0.46F), 132.0F, 220.0F);
  const Box whole = ui.peek(side);
  Box words = whole;
  draw_qr_code(ui, cut_left(words, side, 12));
  words = centred(words, words.w, 124);
  ui.at(cut_top(words, 18)).text(tr("Room code"), kNote);
  ui.at(cut_top(words, 36, 6))
      .text(Message::verbatim(spelled_code(code_)), {28, Ink::Accent, true});
  ui.at(words).text(tr("Your friend scans this, opens the link, or types the code."), kNote);
  ui.at(whole).reserve(side);

  ui.output(tr("Link"), link_, 76);
  {
    const Row row(ui, "ways");
    if (ui.button({tr("Copy link")})) app_.outbox.send(msg::Share{msg::ShareWay::Copy, link_});
    if (app_.host.can_share && ui.button({tr("Send")})) {
      app_.outbox.send(msg::Share{msg::ShareWay::Send, link_});
    }
  }
  ui.text(outcome_, kStrong.in(Ink::Green), Align::Left, Role::Alert);
}

// It is black on white in every theme, and each module is a whole number of device pixels.
void Invitation::draw_qr_code(Ui& ui, Box box) const {
  constexpr int32_t kQuietModules = 3;
  ui.draw_ground(box, 12, qr_rows_.empty() ? Ink::Field : Ink::White);
  if (qr_rows_.empty()) return;
  ui.twins().add("qr", {Role::Image, box, tr("QR code of the link")});
  const float scale = ui.viewport().scale;
  const auto count = static_cast<float>(qr_rows_.size());
  const float module = std::floor(box.w * scale / (count + 2 * kQuietModules)) / scale;
  const Box code = centred(box, count * module, count * module);
  const Point corner{std::rint(code.x * scale) / scale, std::rint(code.y * scale) / scale};
  for (Cell cell; cell.y < size_of(qr_rows_); ++cell.y) {
    for (cell.x = 0; cell.x < size_of(qr_rows_[cell.y]); ++cell.x) {
      if (qr_rows_[cell.y][cell.x] != '#') continue;
      ui.draw_shape({Form::Rect, Ink::Black, box_of(cell).scaled(module).moved(corner)});
    }
  }
}

}  // namespace cellcade
