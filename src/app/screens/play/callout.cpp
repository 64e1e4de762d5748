#include "app/screens/play/callout.h"

#include "app/play/goal_words.h"
#include "app/screens/play/prompt_place.h"

namespace cellcade {
namespace {

// A prize is shown for this long, and so is a lesson that hides the figures.
constexpr double kBriefMs = 2500;
constexpr float kBadge = 28;
constexpr float kMarkGap = 6;

TextStyle style_in(float width) {
  return {width < 170 ? kCaption.size : kNote.size, Ink::Text, true};
}

float inner_width(float width) { return width - (width < 110 ? 4 : 2 * kGap); }

}  // namespace

void Callout::follow(Context& app, const LocalSession& session) {
  const std::span<const Prize> prizes = session.prizes();
  // The result lists whatever there was no time to show.
  if (session.phase() == Phase::Over) prizes_shown_ = size_of(prizes);
  if (session.phase() != Phase::Playing || app.clock.now - since_ms_ >= kBriefMs) prize_.reset();
  if (!prize_ && session.phase() == Phase::Playing && prizes_shown_ < size_of(prizes)) {
    const Prize& prize = prizes[prizes_shown_++];
    prize_ = Badge::of(prize);
    since_ms_ = app.clock.now;
    words_ = {words_for(session.plan(), prize).title, {}};
  }
  const Lesson* before = std::exchange(lesson_, prize_ ? nullptr : session.lesson());
  if (lesson_ == nullptr) return;
  by_touch_ = app.by_touch();
  words_ = lesson_hint(app, session.plan(), *lesson_);
  if (lesson_ != before) {
    app.announcer.say_with_run(spoken(words_));
    since_ms_ = app.clock.now;
  }
  is_fresh_ = app.clock.now - since_ms_ < kBriefMs;
}

float Callout::mark_width(const Ui& ui) const { return prize_ ? kBadge : caps_width(ui, words_); }

std::optional<Callout::Form> Callout::form_for(const Ui& ui, Point room) const {
  const float mark = mark_width(ui);
  const float inner = inner_width(room.x);
  // Keys that have no room are named in the words. On-screen buttons have their rings instead.
  const Message alone = by_touch_ ? words_.action : spoken(words_);
  for (Form form : {Form{words_.action, true}, Form{words_.action, true, true}, Form{alone},
                    Form{{}, true, true}}) {
    const bool beside = form.marked && !form.stacked;
    const float width = beside ? inner - mark - kMarkGap : inner;
    if (form.marked && (mark == 0 || mark > inner + 3 || (beside && width < 90))) continue;
    const float height =
        ui.height_of(form.words, style_in(room.x), width) + (form.stacked ? kBadge + 2 : 0);
    form.height = std::min(room.y, std::max(kTouchTarget, height + 12));
    if (height <= room.y && ui.can_wrap(form.words, style_in(room.x), width)) return form;
  }
  return std::nullopt;
}

std::optional<Box> Callout::place(const Ui& ui, const PlayLayout& layout) {
  if (!prize_ && lesson_ == nullptr) return std::nullopt;
  // Free room is taken only if the words fit into it.
  const auto height = [&](float width) {
    const std::optional<Form> form = form_for(ui, {width, layout.stage.h});
    return form && !form->words.empty() ? form->height : 2 * layout.stage.h;
  };
  const std::optional<Box> free = free_place_in_play(layout, height);
  borrows_ = !free && (prize_ || is_fresh_) && form_for(ui, {layout.figures.w, layout.figures.h});
  if (free) return free;
  return borrows_ ? std::optional(layout.figures) : std::nullopt;
}

// A lesson is dark on light, so that it is not taken for one more button.
void Callout::draw(Ui& ui, Box box) const {
  const std::optional<Form> form = form_for(ui, {box.w, box.h});
  if (!form) return;
  const TextStyle style = style_in(box.w).in(prize_ ? Ink::Text : Ink::Page);
  box = centred(box, box.w, form->height);
  ui.draw_ground(box, 12, prize_ ? Ink::Panel : Ink::Text,
                 prize_ ? ink_of(prize_->medal) : Ink::None);
  ui.twins().add("callout", {Role::Text, box, spoken(words_)});
  box = centred(box, inner_width(box.w), box.h);
  if (form->marked) {
    const float width = mark_width(ui);
    const float words_height = ui.height_of(form->words, style, box.w);
    box =
        form->stacked
            ? centred(box, box.w, kBadge + 2 + words_height)
            : centred(box, std::min(box.w, width + kMarkGap + ui.width_of(form->words, style) + 2),
                      box.h);
    Box mark = form->stacked ? centred(cut_top(box, kBadge, 2), width - 3, kBadge)
                             : cut_left(box, width, kMarkGap);
    if (prize_) draw_badge(ui, centred(mark, kBadge, kBadge), *prize_);
    for (size_t i = words_.caps.size(); i-- > 0;) draw_cap(ui, mark, words_.caps[i]);
  }
  ui.draw_text(box, form->words, style, Align::Centre);
}

}  // namespace cellcade
