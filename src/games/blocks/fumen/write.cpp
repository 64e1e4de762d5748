// Writes a position or a whole run as fumen.
#include <optional>
#include <utility>

#include "games/blocks/blocks.h"
#include "games/blocks/events.h"
#include "games/blocks/fumen/fumen.h"
#include "games/blocks/fumen/page.h"

namespace cellcade::blocks::fumen {
namespace {

class Writer {
 public:
  // The comment must be escaped already.
  void add_page(const Field& field, Action action, std::string_view comment = "") {
    if (text_.empty()) action.flags |= kColoured;
    if (!comment.empty()) action.flags |= kHasComment;
    put_field(field);
    put(action.number(), 3);
    if (!comment.empty()) put_comment(comment);
    left_ = field;
    action.apply(left_);
  }

  std::string text() const { return concat("v115@", text_); }

 private:
  void put(int32_t number, int32_t digits) {
    for (; digits > 0; --digits, number /= 64) text_ += kDigits[number % 64];
  }

  void put_field(const Field& field) {
    if (field == left_) return put_unchanged_field();
    count_at_.reset();
    const auto change = [&](int32_t cell) { return field[cell] - left_[cell] + kNoChange; };
    for (int32_t first = 0, last = 0; last < kCells; ++last) {
      if (last + 1 < kCells && change(last + 1) == change(first)) continue;
      put(change(first) * kCells + last - first, 2);
      first = last + 1;
    }
  }

  void put_unchanged_field() {
    if (count_at_ && text_[*count_at_] != kDigits.back()) {
      text_[*count_at_] = kDigits[kDigits.find(text_[*count_at_]) + 1];
      return;
    }
    put(kUnchangedField, 2);
    count_at_ = text_.size();
    put(0, 1);
  }

  void put_comment(std::string_view comment) {
    put(size_of(comment), 2);
    for (size_t at = 0; at < comment.size(); at += 4) {
      const std::string_view four = comment.substr(at, 4);
      int32_t number = 0;
      for (size_t i = four.size(); i > 0; --i) number = number * kCommentBase + four[i - 1] - ' ';
      put(number, 5);
    }
  }

  std::string text_;
  Field left_{};                    // what the last page has left for the next
  std::optional<size_t> count_at_;  // the digit that counts the latest unchanged pages
};

MaybeError check_width(int32_t width) {
  if (width <= kColumns) return std::nullopt;
  return fail(tr("this well is %1 columns wide, and fumen holds only %2", width, kColumns));
}

// The rows rest on the floor. Any that are too high for fumen are left out.
Field field_of(const std::vector<std::string>& rows) {
  Field field{};
  for (int32_t y = std::max(0, kRows - size_of(rows)); y < kRows; ++y) {
    const std::string& row = rows[y - kRows + size_of(rows)];
    for (int32_t x = 0; x < size_of(row); ++x) {
      field[cell_number({x, y}, kColumns)] = static_cast<uint8_t>(kColours.find(row[x]));
    }
  }
  return field;
}

// A classic piece has poses of its own, so the pose that covers the same cells is looked for.
Action action_of(const Piece& locked, const Well& well) {
  const Cells cells = locked.moved({0, kRows - well.height()}).cells();
  for (int32_t quarters = 0; quarters < 4; ++quarters) {
    const std::optional<Piece> piece =
        laid_over(Piece{locked.kind, Turning::Super, locked.turns}.turned(quarters), cells);
    if (piece && Action{*piece}.is_inside()) return {*piece};
  }
  return {};
}

// "#Q=[hold](current)next", escaped.
std::string quiz_of(const Queue& queue) {
  if (queue.pieces.empty()) return {};
  const std::string hold(queue.hold == Kind::None ? 0 : 1, letter_of(queue.hold));
  return concat("%23Q%3D%5B", hold, "%5D%28", queue.pieces.substr(0, 1), "%29",
                queue.pieces.substr(1));
}

}  // namespace

Result<std::string> write(const Position& position) {
  if (MaybeError error = check_width(position.board.width())) return *error;
  Writer writer;
  writer.add_page(field_of(position.board.rows()), {}, quiz_of(Queue::parse(position.queue)));
  return writer.text();
}

Position position_in(const Machine& machine, uint8_t seat) {
  const State& state = state_of<Blocks>(machine);
  const Player& player = state.players[state.seat_of({0, seat})];
  const std::vector<std::string> rows = player.well.stack_rows();
  Position position{*Picture::from_rows(std::vector<std::string_view>(rows.begin(), rows.end()))};
  // After the end, the last piece is part of the board.
  std::string pieces(state.outcome == Outcome::Playing ? 1 : 0, letter_of(player.piece.kind));
  pieces += player.dealer.preview(state.rules[kPreviews]);
  position.queue = Queue{player.hold, pieces}.text();
  return position;
}

Result<std::string> write_run(const Setup& setup, std::span<const Input> inputs, Tick end) {
  if (MaybeError error = check_width(setup.rules[kWidth])) return *error;
  const auto state = std::make_unique<State>(Blocks::start(setup));
  const Player& player = state->players[0];
  const Turning turning = player.piece.turning;
  Writer writer;
  Well before = player.well;
  Events events;
  // One input or one tick locks at most one piece.
  const auto add_locked_piece = [&] {
    for (const Event& event : events) {
      if (event.kind != kLocked || event.seat != 0) continue;
      writer.add_page(field_of(before.stack_rows()), action_of(piece_in(event, turning), before));
    }
    if (!events.empty()) before = player.well;
    events.clear();
  };
  const auto is_playing = [&] { return state->outcome == Outcome::Playing; };
  // A millisecond's inputs come before its tick, and the last ones may follow the last tick.
  for (Tick now = 0; now <= end + 1 && is_playing(); ++now) {
    for (; !inputs.empty() && inputs[0].at == now && is_playing(); inputs = inputs.subspan(1)) {
      if (inputs[0].control != kSpeedControl) Blocks::input(*state, inputs[0], events);
      add_locked_piece();
    }
    if (now > 0 && now <= end && is_playing()) Blocks::tick(*state, now, events);
    add_locked_piece();
  }
  writer.add_page(field_of(player.well.stack_rows()), {});
  return writer.text();
}

}  // namespace cellcade::blocks::fumen
