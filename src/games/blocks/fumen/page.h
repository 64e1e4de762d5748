// What reading and writing fumen share.
//
// The text is a list of numbers, each in a fixed count of base-64 digits with the lowest first. A
// page holds its field as a difference from what the page before has left, then its action, and
// then perhaps a comment.
#pragma once

#include <array>
#include <string_view>

#include "games/blocks/piece.h"

namespace cellcade::blocks::fumen {

constexpr std::string_view kDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

constexpr int32_t kColumns = 10;
constexpr int32_t kRows = 23;
// One more row lies under the floor, ready to rise.
constexpr int32_t kCells = kColumns * (kRows + 1);

// A cell's colour is its place in this list.
constexpr std::string_view kColours = ".ILOZTJS#";
// The colours in reading order.
using Field = std::array<uint8_t, kCells>;

// A run of cells is (change of colour + kNoChange) * kCells + (length - 1), in two digits.
constexpr int32_t kNoChange = 8;
// This run says that the whole field is as it was. One digit follows, for the number of further
// pages that are unchanged too and so have no field at all.
constexpr int32_t kUnchangedField = kNoChange * kCells + kCells - 1;

// A comment is its length in two digits, and then five digits for each four characters. Those count
// from the space, in this base.
constexpr int32_t kCommentBase = 96;
// A comment that begins so holds a queue, as in "#Q=[hold](current)next".
constexpr std::string_view kQuizMark = "#Q=";

enum Flag : uint8_t { kRises = 1, kMirrors = 2, kColoured = 4, kHasComment = 8, kStaysLoose = 16 };

// What happens on a page. It takes three digits.
struct Action {
  Piece piece;  // its kind is None if the page has no piece
  int32_t flags = 0;

  static Action of(int32_t number);
  int32_t number() const;
  // Whether the piece, if there is one, lies within the field.
  bool is_inside() const;
  // Turns the page's field into the one that the next page starts from.
  void apply(Field& field) const;
};

}  // namespace cellcade::blocks::fumen
