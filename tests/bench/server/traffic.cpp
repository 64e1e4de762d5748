#include "traffic.h"

#include "games/catalog.h"
#include "run/run.h"

namespace cellcade::bench {
namespace {

constexpr uint32_t kMatchesPerMode = 4;
constexpr Tick kFrame = 16;
// A page with no inputs to send has a step every 50 ms. This is the nearest number of frames.
constexpr Tick kQuietStep = 3 * kFrame;
// The stand-in for a skilled player.
constexpr size_t kSkill = 2;

std::vector<Input> inputs_of_bots(Plan plan, Tick length) {
  std::vector<Input> inputs;
  for (Tick played = 0; played < length; plan.setup.seed += kMatchesPerMode) {
    Run run(plan);
    BotRole role = plan.info().stand_ins[kSkill];
    for (role.seat = 0; role.seat < net::kMatchSeats; ++role.seat) {
      role.seed = plan.setup.seed * net::kMatchSeats + role.seat;
      run.seat_bot(role);
    }
    run.advance_to(length - played);
    for (Input input : run.log().inputs) {
      input.at += played;
      inputs.push_back(input);
    }
    played += run.time() + 1;
  }
  return inputs;
}

TimedStep timed(const net::Step& step) {
  constexpr std::string_view kKey = R"("at":)";
  const std::string text = net::encode_to_server(step);
  const size_t value = text.find(kKey) + kKey.size();
  return {step.through, text.substr(0, value), text.substr(text.find(',', value))};
}

std::vector<TimedStep> steps_of(const std::vector<Input>& inputs, int32_t seat, Tick length) {
  std::vector<TimedStep> steps;
  auto next = inputs.begin();
  for (Tick now = kFrame, sent = 0; now <= length; now += kFrame) {
    // A room's first game is its second round.
    net::Step step{.round = 2, .through = now};
    for (; next != inputs.end() && next->at <= now; ++next) {
      if (next->seat != seat) continue;
      step.inputs.insert(step.inputs.end(), {next->at, next->control, next->value});
    }
    if (step.inputs.empty() && now - sent < kQuietStep) continue;
    if (now / kSecond > sent / kSecond) {
      step.checked = now / kSecond * kSecond;
      step.checksum = UINT32_MAX;
    }
    steps.push_back(timed(step));
    sent = now;
  }
  return steps;
}

}  // namespace

std::vector<Match> record_matches(Tick length) {
  std::vector<Match> matches;
  for (uint32_t seed = 0; seed < kMatchesPerMode; ++seed) {
    for (const Entry& entry : catalog()) {
      for (const Mode& mode : entry.info->modes) {
        if (mode.seats != net::kMatchSeats) continue;
        Plan plan = Plan::of(entry, mode, seed);
        plan.setup.rules[mode.option(OptionRole::Players)->rule] = net::kMatchSeats;
        const std::vector<Input> inputs = inputs_of_bots(plan, length);
        matches.push_back(
            {encode_replay({plan}), {steps_of(inputs, 0, length), steps_of(inputs, 1, length)}});
      }
    }
  }
  return matches;
}

}  // namespace cellcade::bench
