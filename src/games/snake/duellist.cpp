#include "games/snake/duellist.h"

namespace cellcade::snake {
namespace {

constexpr int32_t kDecisive = 100'000;
// How often a strength forgets the food for a step, which leaves some for a person.
constexpr std::array<int32_t, 3> kDawdlePercent = {35, 10, 0};

struct Course {
  Cell to;
  Cell heading;
};
using Courses = FixedVector<Course, 3>;

// Weighs the steps that are open to one snake.
class Judge {
 public:
  Judge(const State& state, const Duellist& self, Survey& survey)
      : state_(state), field_(state.field), survey_(survey), own_(state.seats[self.seat]) {
    const Player& other = state.seats[1 - self.seat];
    const int32_t lag = std::min(self.lag, other.body.length() - 1);
    // Either tail may be held back by a meal.
    const int32_t delay = state.sudden_death ? kMostCells : 1;
    survey.traffic.reset(field_);
    survey.traffic.add(field_, own_.body, delay);
    survey.traffic.add(field_, other.body, delay, lag);
    lead_ = sign(own_.body.length() - other.body.length());
    const Cell head = other.body[lag];
    const bool has_neck = lag + 1 < other.body.length();
    const Cell heading =
        has_neck ? field_.heading_between(other.body[lag + 1], head) : other.heading;
    replies_ = courses(head, heading);
    for (int32_t i = 0; self.strength == 3 && i < replies_.size(); ++i) {
      survey.replies[i].spread(field_, survey.traffic, replies_[i].to, replies_[i].heading, 1);
    }
    if (lag == 0) return;
    // Whoever sees the other head late keeps out of its reach.
    survey.other.spread(field_, survey.traffic, head, heading, 0);
    for (const Course course : own_courses()) {
      if (survey.other.steps_to(field_.index_of(course.to)) <= lag + 1)
        unsure_.push_back(course.to);
    }
  }

  Courses own_courses() const { return courses(own_.body.head(), own_.heading); }

  int32_t merit(Course course, int32_t strength, bool hungry) {
    if (std::ranges::find(unsure_, course.to) != unsure_.end()) return -2 * kDecisive;
    survey_.own.spread(field_, survey_.traffic, course.to, course.heading, 1);
    const int32_t appetite = hungry ? -steps_to_food() : 0;
    if (strength == 1) return 4 * appetite;
    if (strength == 2) return 4 * appetite - danger(course);
    int32_t worst = replies_.empty() ? kDecisive : 2 * kDecisive;
    for (int32_t i = 0; i < replies_.size(); ++i) worst = std::min(worst, standing(course, i));
    return worst + (state_.sudden_death ? 4 * closed_sides(course.to) : 6 * appetite);
  }

 private:
  bool is_clear(Cell cell) const {
    return field_.is_open(cell) && survey_.traffic.clears_at(field_.index_of(cell)) <= 1;
  }

  Courses courses(Cell head, Cell heading) const {
    Courses open;
    for (const Cell way : kDirections) {
      const Cell to = field_.next(head, way);
      if (way != -heading && is_clear(to)) open.push_back({to, way});
    }
    return open;
  }

  int32_t steps_to_food() const {
    return std::min(field_.width + field_.height,
                    survey_.own.steps_to(field_.index_of(state_.food[0].cell)));
  }

  // Hugging whatever is solid wastes the least room.
  int32_t closed_sides(Cell cell) const { return 3 - courses(cell, {}).size(); }

  int32_t danger(Course course) const {
    const int32_t wanted = state_.sudden_death ? field_.area() : 2 * own_.body.length();
    int32_t danger = 16 * std::max(0, wanted - survey_.own.room());
    for (const Course reply : replies_) danger += reply.to == course.to && lead_ <= 0 ? 400 : 0;
    return danger;
  }

  // The ground that this snake reaches first, less the other's, after one step of each.
  int32_t standing(Course course, int32_t reply) const {
    if (course.to == replies_[reply].to) return lead_ == 0 ? -kDecisive / 4 : lead_ * kDecisive;
    int32_t own = 0;
    int32_t other = 0;
    for (int32_t i = 0; i < field_.area(); ++i) {
      const int32_t sooner = survey_.replies[reply].steps_to(i) - survey_.own.steps_to(i);
      own += sooner > 0 ? 1 : 0;
      other += sooner < 0 ? 1 : 0;
    }
    if (state_.sudden_death) return 8 * (own - other);
    // Ground comes back while the tails still move, so until near the end food matters more.
    const Tick left = state_.phase_since + state_.rules[kSuddenDeathMs] - state_.next_step;
    return (own - other) / (left > 3 * kSecond ? 6 : 1) -
           100 * std::max(0, own_.body.length() + 4 - own);
  }

  const State& state_;
  const Field& field_;
  Survey& survey_;
  const Player& own_;
  Courses replies_;
  FixedVector<Cell, 3> unsure_;
  int32_t lead_ = 0;
};

}  // namespace

Cell fight(const State& state, const Duellist& self, Survey& survey, Rng& rng) {
  Judge judge(state, self, survey);
  const bool dawdles = rng.below(100) < kDawdlePercent[self.strength - 1];
  const bool hungry = self.sees_food && !state.food.empty() && !dawdles;
  const Player& player = state.seats[self.seat];
  // With nothing open, its own tail is the last hope.
  Cell best = state.field.heading_between(player.body.head(), player.body.tail());
  if (best == Cell{}) best = player.heading;
  int32_t best_merit = INT32_MIN;
  for (const Course course : judge.own_courses()) {
    const int32_t tie_break = rng.below(3) + (course.heading == player.heading ? 2 : 0);
    const int32_t merit = judge.merit(course, self.strength, hungry) + tie_break;
    if (merit <= best_merit) continue;
    best_merit = merit;
    best = course.heading;
  }
  return best;
}

}  // namespace cellcade::snake
