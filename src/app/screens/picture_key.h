// A checksum of the things that a picture or a layout depends on, for knowing when to make it anew.
#pragma once

#include <bit>

#include "core/digest.h"
#include "game/scene.h"

namespace cellcade {

class PictureKey {
 public:
  template <class... Parts>
  PictureKey& add(const Parts&... parts) {
    (add_one(parts), ...);
    return *this;
  }
  uint32_t value() const { return digest_.value(); }

 private:
  void add_one(int32_t number) { digest_.add(number); }
  void add_one(float number) { digest_.add(std::bit_cast<int32_t>(number)); }
  void add_one(Box box) { add(box.x, box.y, box.w, box.h); }
  template <class T>
  void add_one(T* address) {
    digest_.add(static_cast<int32_t>(reinterpret_cast<uintptr_t>(address)));
  }
  void add_one(const Pane& pane) {
    add(static_cast<int32_t>(pane.place), pane.width, pane.height, pane.inner, pane.floor,
        static_cast<int32_t>(pane.ground.ink), pane.whole_units, pane.label.empty());
  }

  Digest digest_;
};

}  // namespace cellcade
