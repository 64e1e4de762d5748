// Messages for the page. They wait here until the engine has finished its turn, so the page can
// answer one by calling straight back in.
#pragma once

#include <string>
#include <utility>

#include "core/json_writer.h"

namespace cellcade {

// Every stored row carries this. Rows with a higher one are left untouched.
constexpr int32_t kStorageVersion = 1;

class Outbox {
 public:
  // The caller adds the fields and ends the object.
  JsonWriter& begin(std::string_view type) { return json_.begin_object().field("type", type); }
  // Likewise for a row that the page is to put in one of its stores.
  JsonWriter& begin_row(std::string_view store, std::string_view id) {
    return begin("store").field("store", store).field("id", id).field("version", kStorageVersion);
  }

  // Likewise for a row that is to go. A record takes its replay along. With a `date`, the row stays
  // if it has another by now.
  JsonWriter& remove(std::string_view store, std::string_view id) {
    return begin("remove").field("store", store).field("id", id);
  }

  bool empty() const { return json_.text().empty(); }
  // Everything waiting, as a JSON array.
  std::string take() { return "[" + std::exchange(json_, {}).text() + "]"; }

 private:
  JsonWriter json_;
};

// The page's two clocks, in milliseconds.
struct Clock {
  double now = 0;   // steady; the one that input events are stamped with
  double date = 0;  // since 1970
};

}  // namespace cellcade
