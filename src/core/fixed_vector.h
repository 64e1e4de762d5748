// A vector that lives inside its owner, so a game's state stays a plain value that copies whole.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>

namespace cellcade {

template <class T, int32_t Capacity>
class FixedVector {
 public:
  constexpr int32_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr bool full() const { return size_ == Capacity; }

  // A full vector drops the item.
  constexpr void push_back(const T& item) {
    if (!full()) items_[size_++] = item;
  }
  constexpr T pop_back() {
    assert(!empty());
    return items_[--size_];
  }
  constexpr T remove(int32_t index) {
    const T item = (*this)[index];
    std::copy(begin() + index + 1, end(), begin() + index);
    --size_;
    return item;
  }
  constexpr void clear() { size_ = 0; }

  constexpr T& operator[](int32_t index) {
    assert(index >= 0 && index < size_);
    return items_[index];
  }
  constexpr const T& operator[](int32_t index) const {
    assert(index >= 0 && index < size_);
    return items_[index];
  }
  constexpr T& back() { return (*this)[size_ - 1]; }
  constexpr const T& back() const { return (*this)[size_ - 1]; }
  constexpr T* begin() { return items_.data(); }
  constexpr T* end() { return items_.data() + size_; }
  constexpr const T* begin() const { return items_.data(); }
  constexpr const T* end() const { return items_.data() + size_; }

 private:
  std::array<T, Capacity> items_{};
  int32_t size_ = 0;
};

}  // namespace cellcade
