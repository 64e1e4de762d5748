// A bit stream whose text form is base64url: six bits a character, highest first, no padding.
// Whole numbers use Exp-Golomb codes, so small ones are short.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace cellcade {

// A base64url character's value, or -1.
int32_t sextet_of(char c);

// How many bits BitWriter::number takes.
int32_t number_length(uint32_t value, int32_t order);

class BitWriter {
 public:
  void bits(uint32_t value, int32_t count);
  void number(uint32_t value, int32_t order = 0);
  void signed_number(int32_t value, int32_t order = 0);
  // Its length, then seven bits a character: ASCII only.
  void text(std::string_view text);
  // Pads the last character with zeros.
  std::string finish();

 private:
  void bit(uint32_t bit);

  std::string text_;
  uint32_t pending_ = 0;
  int32_t pending_count_ = 0;
};

// Reading past the end, or a number past its limit, yields zeros from then on and clears ok().
class BitReader {
 public:
  // `text` holds base64url characters only and outlives the reader.
  explicit BitReader(std::string_view text) : text_(text) {}

  uint32_t bits(int32_t count);
  int32_t number(int32_t limit, int32_t order = 0);
  int32_t signed_number(int32_t order = 0);
  std::string text(int32_t longest);
  bool ok() const { return ok_; }

 private:
  uint32_t unlimited_number(int32_t order);

  std::string_view text_;
  size_t position_ = 0;
  bool ok_ = true;
};

}  // namespace cellcade
