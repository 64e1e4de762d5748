#include "run/replay.h"

#include <algorithm>
#include <utility>

#include "core/bits.h"
#include "run/json.h"
#include "run/lookup.h"
#include "run/short_link.h"

namespace cellcade {
namespace {

constexpr int32_t kLongestId = 32;
constexpr int32_t kHighestOrder = 15;
constexpr int32_t kValueOrder = 2;

// The seats' controls in order of last use. A release usually follows its press, so most ranks
// are 0 and take one bit. Each remembers its value: a button's edge needs no bits at all.
class Channels {
 public:
  int32_t count() const { return size_of(recent_); }
  int32_t rank_of(Input input) const {
    const auto same = [&](Input it) {
      return it.seat == input.seat && it.control == input.control;
    };
    return static_cast<int32_t>(std::ranges::find_if(recent_, same) - recent_.begin());
  }
  void add(uint8_t seat, uint8_t control) { recent_.push_back({0, seat, control, 0}); }
  Input& use(int32_t rank) {
    std::rotate(recent_.begin(), recent_.begin() + rank, recent_.begin() + rank + 1);
    return recent_.front();
  }

 private:
  std::vector<Input> recent_;
};

int32_t best_gap_order(const std::vector<Input>& inputs) {
  int32_t best = 0;
  int64_t shortest = INT64_MAX;
  for (int32_t order = 0; order <= kHighestOrder; ++order) {
    int64_t length = 0;
    Tick last = 0;
    for (const Input& input : inputs) {
      length += number_length(input.at - std::exchange(last, input.at), order);
    }
    if (length < shortest) {
      shortest = length;
      best = order;
    }
  }
  return best;
}

void write_inputs(BitWriter& out, const Replay& replay) {
  const int32_t order = best_gap_order(replay.inputs);
  out.number(size_of(replay.inputs));
  out.bits(order, 4);
  Channels channels;
  Tick last = 0;
  for (const Input& input : replay.inputs) {
    out.number(input.at - std::exchange(last, input.at), order);
    const int32_t rank = channels.rank_of(input);
    out.number(rank);
    if (rank == channels.count()) {
      out.number(input.seat);
      out.number(input.control, 3);
      channels.add(input.seat, input.control);
    }
    const int16_t before = std::exchange(channels.use(rank).value, input.value);
    if (!replay.plan.is_button(input.control)) out.signed_number(input.value - before, kValueOrder);
  }
}

MaybeError read_inputs(BitReader& in, Replay& replay) {
  const int32_t count = in.number(kMostInputs);
  const auto order = static_cast<int32_t>(in.bits(4));
  Channels channels;
  Tick at = 0;
  for (int32_t i = 0; i < count && in.ok(); ++i) {
    at += in.number(replay.end + 1 - at, order);
    const int32_t rank = in.number(channels.count());
    if (rank == channels.count()) {
      const auto seat = static_cast<uint8_t>(in.number(UINT8_MAX));
      const auto control = static_cast<uint8_t>(in.number(UINT8_MAX, 3));
      if (channels.rank_of({0, seat, control, 0}) < rank)
        return fail(tr("it lists a control twice"));
      channels.add(seat, control);
    }
    Input& input = channels.use(rank);
    const int64_t value = replay.plan.is_button(input.control)
                              ? 1 - input.value
                              : int64_t{input.value} + in.signed_number(kValueOrder);
    input.at = at;
    input.value = static_cast<int16_t>(std::clamp<int64_t>(value, INT16_MIN, INT16_MAX));
    if (!replay.plan.allows(input)) return fail(tr("input %1 is out of range or too new", i));
    replay.inputs.push_back(input);
  }
  return std::nullopt;
}

void write_setup(BitWriter& out, const Plan& plan) {
  const Info& info = plan.info();
  const Setup& setup = plan.setup;
  out.bits(setup.seed, 32);
  // Unused rules at the end are left out, so that a release from before them can play the run.
  int32_t rules = size_of(info.rules);
  while (rules > 0 && setup.rules[rules - 1] == info.rules[rules - 1].usual) --rules;
  out.number(rules);
  for (int32_t rule = 0; rule < rules; ++rule) out.signed_number(setup.rules[rule]);
  out.number(setup.board.height());
  for (const std::string& row : setup.board.rows()) out.text(row);
  out.number(size_of(info.extras));
  for (int32_t index = 0; index < size_of(info.extras); ++index) {
    const Extra& extra = setup.extras[index];
    out.text(extra.letters);
    out.number(size_of(extra.cells));
    for (const Cell cell : extra.cells) {
      out.number(cell.x, 3);
      out.number(cell.y, 3);
    }
  }
}

MaybeError read_setup(BitReader& in, const Info& info, Setup& setup) {
  setup.seed = in.bits(32);
  setup.rules = info.usual_rules();
  const int32_t rules = in.number(INT32_MAX);
  if (rules > size_of(info.rules)) {
    return Error{.cause = tr("it has rules that need a newer Cellcade"), .code = ErrorCode::TooNew};
  }
  for (int32_t rule = 0; rule < rules; ++rule) {
    setup.rules[rule] = in.signed_number();
    if (in.ok() && !info.rules[rule].allows(setup.rules[rule])) {
      return fail(tr("its rule %1 is out of range or too new", info.rules[rule].id));
    }
  }
  std::vector<std::string> rows(in.number(kLargestPicture));
  for (std::string& row : rows) row = in.text(kLargestPicture);
  Result<Picture> board =
      Picture::from_rows(std::vector<std::string_view>(rows.begin(), rows.end()));
  if (!board) return board.error();
  setup.board = std::move(*board);
  const int32_t extras = in.number(size_of(info.extras));
  for (int32_t index = 0; index < extras; ++index) {
    Extra& extra = setup.extras[index];
    extra.letters = in.text(kLongestExtra);
    extra.cells.resize(in.number(kLongestExtra));
    for (Cell& cell : extra.cells) {
      cell.x = in.number(kLargestPicture - 1, 3);
      cell.y = in.number(kLargestPicture - 1, 3);
    }
  }
  return std::nullopt;
}

Result<Replay> read_body(Catalog catalog, std::string_view body) {
  const Error malformed = fail(tr("a value in it is out of range"));
  BitReader in(body);
  const Result<const Entry*> game = find_game(catalog, in.text(kLongestId));
  if (!game) return game.error();
  const Result<const Mode*> mode = find_mode(*(*game)->info, in.text(kLongestId));
  if (!mode) return mode.error();
  Replay replay{{*game, *mode, {}}};
  if (MaybeError error = read_setup(in, replay.plan.info(), replay.plan.setup)) return *error;
  if (!in.ok()) return malformed;
  if (MaybeError error = (*game)->check(replay.plan.setup)) return *error;
  replay.marks = in.number(INT32_MAX);
  replay.end = in.number(INT32_MAX, 16);
  if (replay.end > kLongestRun) return fail(tr("it is longer than 24 hours"));
  if (MaybeError error = read_inputs(in, replay)) return *error;
  replay.checksums.resize(replay.end / kChecksumEvery);
  for (uint16_t& checksum : replay.checksums) checksum = static_cast<uint16_t>(in.bits(16));
  replay.final_checksum = in.bits(32);
  if (!in.ok()) return malformed;
  // The log itself shows a slow speed, whatever the marks claim.
  const auto slows = [](Input it) { return it.control == kSpeedControl && it.value < kFullSpeed; };
  if (std::ranges::any_of(replay.inputs, slows)) replay.marks |= kSlowed;
  return replay;
}

// What the command line prints is a state with a `replay` field; anything else stands for itself.
std::string replay_within(std::string_view text) {
  std::string_view rest = text;
  JsonDocument document(rest);
  const Json replay = document.root()["replay"];
  return std::string(replay.is_text() ? replay.text() : text);
}

}  // namespace

std::string encode_replay(const Replay& replay) {
  BitWriter out;
  out.text(replay.plan.info().id);
  out.text(replay.plan.mode->id);
  write_setup(out, replay.plan);
  out.number(replay.marks);
  out.number(replay.end, 16);
  write_inputs(out, replay);
  for (const uint16_t checksum : replay.checksums) out.bits(checksum, 16);
  out.bits(replay.final_checksum, 32);
  return kReplayEnvelope.wrap(out.finish());
}

Result<Replay> decode_replay(Catalog catalog, std::string_view text) {
  const Result<std::string> body = kReplayEnvelope.unwrap(replay_within(text));
  Result<Replay> replay = body ? read_body(catalog, *body) : body.error();
  if (replay) return replay;
  if (!body && text.size() <= kLargestText && read_run_id(text)) {
    return fail(tr("it is a short link; open it in a browser, and use Share to save its file"))
        .about("replay");
  }
  return replay.error().about("replay");
}

bool is_of_unknown_mode(Catalog catalog, std::string_view text) {
  const Result<std::string> body = kReplayEnvelope.unwrap(replay_within(text));
  if (!body) return false;
  BitReader in(*body);
  const Result<const Entry*> game = find_game(catalog, in.text(kLongestId));
  const std::string mode = in.text(kLongestId);
  return in.ok() && !(game && find_mode(*(*game)->info, mode));
}

}  // namespace cellcade
