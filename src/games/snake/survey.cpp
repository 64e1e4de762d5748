#include "games/snake/survey.h"

namespace cellcade::snake {

void Traffic::reset(const Field& field) {
  for (int32_t y = 0; y < field.height; ++y) {
    for (int32_t x = 0; x < field.width; ++x) {
      clears_[field.index_of({x, y})] = field.closed.has({x, y}) ? kUnreached : int16_t{0};
    }
  }
}

void Traffic::add(const Field& field, const Body& body, int32_t delay, int32_t unseen) {
  for (int32_t i = unseen; i < body.length(); ++i) {
    clears_[field.index_of(body[i])] = static_cast<int16_t>(body.length() - i + delay);
  }
}

void Flood::spread(const Field& field, const Traffic& traffic, Cell from, Cell heading,
                   int32_t steps) {
  std::fill_n(steps_.begin(), field.area(), kUnreached);
  freshest_trail_ = 0;
  queue_[0] = static_cast<int16_t>(field.index_of(from));
  steps_[queue_[0]] = static_cast<int16_t>(steps);
  arrivals_[queue_[0]] = control_of(heading);
  room_ = 1;
  for (int32_t done = 0; done < room_; ++done) {
    const Cell cell = field.cell_at(queue_[done]);
    const int32_t then = steps_[queue_[done]] + 1;
    for (int32_t turn = 0; turn < size_of(kDirections); ++turn) {
      // Straight on comes first, so that a way has few turns.
      const int32_t way = (arrivals_[queue_[done]] + turn) % size_of(kDirections);
      const Cell to = field.next(cell, kDirections[way]);
      if (!inside(to, field.width, field.height)) continue;
      const int32_t index = field.index_of(to);
      if (steps_[index] != kUnreached || traffic.clears_at(index) > then) continue;
      if (done == 0 && kDirections[way] == -heading) continue;
      freshest_trail_ = std::max(freshest_trail_, traffic.clears_at(index));
      steps_[index] = static_cast<int16_t>(then);
      arrivals_[index] = static_cast<uint8_t>(way);
      queue_[room_++] = static_cast<int16_t>(index);
    }
  }
}

}  // namespace cellcade::snake
