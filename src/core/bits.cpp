#include "core/bits.h"

#include <bit>

namespace cellcade {
namespace {

constexpr std::string_view kAlphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

uint64_t shifted(uint32_t value, int32_t order) { return value + (uint64_t{1} << order); }

int32_t width_of(uint64_t value) { return static_cast<int32_t>(std::bit_width(value)); }

}  // namespace

int32_t sextet_of(char c) {
  if (c >= 'A' && c <= 'Z') return c - 'A';
  if (c >= 'a' && c <= 'z') return c - 'a' + 26;
  if (c >= '0' && c <= '9') return c - '0' + 52;
  if (c == '-') return 62;
  return c == '_' ? 63 : -1;
}

int32_t number_length(uint32_t value, int32_t order) {
  return 2 * width_of(shifted(value, order)) - 1 - order;
}

void BitWriter::bit(uint32_t bit) {
  pending_ = pending_ * 2 + bit;
  if (++pending_count_ < 6) return;
  text_ += kAlphabet[pending_];
  pending_ = 0;
  pending_count_ = 0;
}

void BitWriter::bits(uint32_t value, int32_t count) {
  while (count-- > 0) bit((value >> count) & 1U);
}

void BitWriter::number(uint32_t value, int32_t order) {
  const uint64_t code = shifted(value, order);
  const int32_t tail = width_of(code) - 1;
  bits(0, tail - order);
  bit(1);
  bits(static_cast<uint32_t>(code), tail);
}

void BitWriter::signed_number(int32_t value, int32_t order) {
  const uint32_t doubled = static_cast<uint32_t>(value) << 1U;
  number(value < 0 ? ~doubled : doubled, order);
}

void BitWriter::text(std::string_view text) {
  number(static_cast<uint32_t>(text.size()), 2);
  for (const char c : text) bits(static_cast<uint8_t>(c), 7);
}

std::string BitWriter::finish() {
  while (pending_count_ != 0) bit(0);
  return text_;
}

uint32_t BitReader::bits(int32_t count) {
  ok_ = ok_ && position_ + count <= text_.size() * 6;
  uint32_t value = 0;
  for (; ok_ && count > 0; --count, ++position_) {
    const auto sextet = static_cast<uint32_t>(sextet_of(text_[position_ / 6]));
    value = value * 2 + ((sextet >> (5 - position_ % 6)) & 1U);
  }
  return value;
}

uint32_t BitReader::unlimited_number(int32_t order) {
  int32_t tail = order;
  while (ok_ && bits(1) == 0) ok_ = ok_ && ++tail <= 32;
  if (!ok_) return 0;
  const uint64_t value = shifted(bits(tail), tail) - shifted(0, order);
  ok_ = ok_ && value <= UINT32_MAX;
  return ok_ ? static_cast<uint32_t>(value) : 0;
}

int32_t BitReader::number(int32_t limit, int32_t order) {
  const uint32_t value = unlimited_number(order);
  ok_ = ok_ && static_cast<int64_t>(value) <= limit;
  return ok_ ? static_cast<int32_t>(value) : 0;
}

int32_t BitReader::signed_number(int32_t order) {
  const uint32_t value = unlimited_number(order);
  return static_cast<int32_t>((value & 1U) != 0 ? ~(value >> 1U) : value >> 1U);
}

std::string BitReader::text(int32_t longest) {
  std::string out(number(longest, 2), ' ');
  for (char& c : out) c = static_cast<char>(bits(7));
  return out;
}

}  // namespace cellcade
