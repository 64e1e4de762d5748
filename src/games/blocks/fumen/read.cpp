// Reads fumen from a text or a link.
#include <optional>

#include "games/blocks/dealer.h"
#include "games/blocks/fumen/fumen.h"
#include "games/blocks/fumen/page.h"

namespace cellcade::blocks::fumen {
namespace {

constexpr int64_t kVersion = 115;
constexpr size_t kHeadLength = 5;

// Where a head such as "v115@" begins. Editors also write it with an m or a d.
std::optional<size_t> find_head(std::string_view text) {
  for (size_t at = text.find('@', kHeadLength - 1); at != std::string_view::npos;
       at = text.find('@', at + 1)) {
    const std::string_view head = text.substr(at + 1 - kHeadLength, kHeadLength - 1);
    const bool has_version = head.find_first_not_of("0123456789", 1) == std::string_view::npos;
    if (has_version && lists_id("v m d", head.substr(0, 1))) return at + 1 - kHeadLength;
  }
  return std::nullopt;
}

// The text up to the first gap that is no mere wrapping of a line: a space or an empty line.
std::string_view before_words(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n>";
  for (size_t at = text.find_first_of(kBlanks); at != std::string_view::npos;) {
    const size_t end = text.find_first_not_of(kBlanks, at);
    if (std::ranges::count(text.substr(at, end - at), '\n') != 1) return text.substr(0, at);
    at = text.find_first_of(kBlanks, end);
  }
  return text;
}

// The digits after the head, without the breaks that editors and mail programs put between them.
Result<std::string> digits_in(std::string_view text) {
  const int64_t version = parse_integer(text.substr(1, 3)).value_or(0);
  if (version > kVersion) {
    return Error{.cause = tr("its version needs a newer Cellcade"), .code = ErrorCode::TooNew};
  }
  if (version < kVersion) {
    return fail(tr("it is of the old version %1; open it in a fumen editor, and save it as v115",
                   text.substr(0, 4)));
  }
  std::string digits;
  for (size_t at = kHeadLength; at < text.size(); ++at) {
    const char c = text[at];
    if (kDigits.find(c) != std::string_view::npos) {
      digits += c;
    } else if (c != '?' && c != '>' && !is_space(c)) {
      // A link's next field may follow, or the punctuation of a sentence.
      const bool is_last =
          at + 1 == text.size() || kDigits.find(text[at + 1]) == std::string_view::npos;
      if (c == '&' || c == '#' || is_last) break;
      return fail(tr("it has a stray character at %1", quote(text.substr(at))));
    }
  }
  return digits;
}

// Undoes JavaScript's escape(), which writes a UTF-16 unit as %XX or %uXXXX.
std::string unescaped(std::string_view text) {
  std::string utf16 = "\xFE\xFF";
  while (!text.empty()) {
    const bool is_wide = text.starts_with("%u");
    const size_t length = is_wide ? 6 : 3;
    std::string unit;
    if (text.starts_with('%') && text.size() >= length) {
      const std::string_view high = is_wide ? text.substr(2, 2) : "00";
      unit = percent_decoded(concat("%", high, "%", text.substr(length - 2, 2)));
    }
    const bool is_escape = unit.size() == 2;
    utf16 += is_escape ? unit : std::string{'\0', text[0]};
    text.remove_prefix(is_escape ? length : 1);
  }
  return decode_text_file(utf16);
}

// A page's comment. If it holds a queue, each page that locks a piece uses that piece up.
struct Comment {
  std::string words;
  Kind hold = Kind::None;
  std::string pieces{};

  // Anything that is not a whole queue stays as words.
  static Comment of(const std::string& text) {
    if (!text.starts_with(kQuizMark)) return {text};
    std::string_view words = std::string_view(text).substr(kQuizMark.size());
    std::string letters = as_letters(take_until(words, ';'));
    std::erase_if(letters, [](char c) { return c == '(' || c == ')'; });
    const Queue queue = Queue::parse(letters);
    if (!std::ranges::all_of(queue.pieces, is_piece)) return {text};
    return {std::string(words), queue.hold, std::string(queue.pieces)};
  }

  void use_up(Kind kind) {
    const size_t place = pieces.find(letter_of(kind));
    const Kind current = pieces.empty() ? Kind::None : kind_of(pieces[0]);
    if (place == 0) {
      pieces.erase(0, 1);
    } else if (kind == hold || (hold == Kind::None && place == 1)) {
      pieces.erase(0, kind == hold ? 1 : 2);
      hold = current;
    }
  }

  // With nothing else left, the piece in the hold is the current one.
  std::string queue() const {
    if (pieces.empty() && hold != Kind::None) return {letter_of(hold)};
    return Queue{hold, pieces}.text();
  }
};

class Reader {
 public:
  explicit Reader(std::string_view digits) : digits_(digits) {}

  bool at_end() const { return digits_.empty(); }
  const Action& action() const { return action_; }

  // Goes on to the next page. If that is damaged, it returns what is wrong, and else nothing.
  Phrase turn_page() {
    action_.apply(field_);
    if (locks_piece()) comment_.use_up(action_.piece.kind);
    const bool has_field = read_field();
    action_ = Action::of(take(3));
    if ((action_.flags & kHasComment) != 0) read_comment();
    if (cut_off_) return tr("it is incomplete; the end has been cut off");
    if (!has_field) return tr("its field is damaged");
    return action_.is_inside() ? Phrase() : tr("its piece lies outside the field");
  }

  bool locks_piece() const {
    return action_.piece.kind != Kind::None && (action_.flags & kStaysLoose) == 0;
  }

  Position position() const {
    Position page{.board = {}, .queue = comment_.queue(), .comment = comment_.words};
    page.board.resize({kColumns, kRows});
    for (int32_t cell = 0; cell < kColumns * kRows; ++cell) {
      page.board.set(numbered_cell(cell, kColumns), kColours[field_[cell]]);
    }
    page.board.trim_top();
    if (action_.piece.kind == Kind::None) return page;
    page.move_mark = letter_of(action_.piece.kind);
    for (const Cell cell : action_.piece.cells()) {
      page.move.push_back(cell - Cell{0, kRows - page.board.height()});
    }
    return page;
  }

 private:
  // Past the end it gives 0.
  int32_t take(size_t count) {
    cut_off_ = cut_off_ || digits_.size() < count;
    if (cut_off_) return 0;
    int32_t number = 0;
    for (size_t i = count; i > 0; --i) {
      number = number * 64 + static_cast<int32_t>(kDigits.find(digits_[i - 1]));
    }
    digits_.remove_prefix(count);
    return number;
  }

  bool read_field() {
    if (unchanged_pages_ > 0) {
      --unchanged_pages_;
      return true;
    }
    for (int32_t cell = 0; cell < kCells;) {
      const int32_t run = take(2);
      const int32_t end = cell + run % kCells + 1;
      if (end > kCells) return false;
      if (run == kUnchangedField) unchanged_pages_ = take(1);
      for (; cell < end; ++cell) {
        const int32_t colour = field_[cell] + run / kCells - kNoChange;
        if (colour < 0 || colour >= size_of(kColours)) return false;
        field_[cell] = static_cast<uint8_t>(colour);
      }
    }
    return true;
  }

  void read_comment() {
    std::string text(take(2), ' ');
    int32_t four = 0;
    for (size_t i = 0; i < text.size(); ++i, four /= kCommentBase) {
      if (i % 4 == 0) four = take(5);
      text[i] = static_cast<char>(' ' + four % kCommentBase);
    }
    comment_ = Comment::of(unescaped(text));
  }

  std::string_view digits_;
  bool cut_off_ = false;
  int32_t unchanged_pages_ = 0;
  Field field_{};
  Action action_{.piece = {}, .flags = kStaysLoose};
  Comment comment_;
};

// The text begins with its head.
Result<Position> read_page(std::string_view text, int32_t page) {
  const Result<std::string> digits = digits_in(text);
  if (!digits) return digits.error();
  Reader reader(*digits);
  Position wanted;
  int32_t pages = 0;
  do {
    if (++pages > kMostPages) return fail(tr("it has more than %1 pages", kMostPages));
    if (const Phrase fault = reader.turn_page(); !fault.empty()) {
      return fail(tr("page %1: %2", pages, fault));
    }
    if (pages == page + 1) wanted = reader.position();
    if (pages > page && reader.locks_piece() && size_of(wanted.placed_pieces) < kLongestQueue) {
      wanted.placed_pieces += letter_of(reader.action().piece.kind);
    }
  } while (!reader.at_end());
  wanted.pages = pages;
  wanted.bare_text = concat("v115@", *digits);
  return wanted;
}

}  // namespace

bool is_in(std::string_view text) { return find_head(percent_decoded(text)).has_value(); }

Result<Position> read(std::string_view text, int32_t page) {
  if (text.size() > kLargestText) return fail(tr("it is larger than 8 MB"));
  const std::string decoded = percent_decoded(text);
  const std::optional<size_t> head = find_head(decoded);
  if (!head) return fail(tr("%1 does not start with %2", quote(trim(text)), quote("v115@")));
  const std::string_view from_head = std::string_view(decoded).substr(*head);
  Result<Position> whole = read_page(from_head, page);
  if (whole) return whole;
  // Letters are digits too, so words after the text show only by not being readable as pages.
  Result<Position> without_words = read_page(before_words(from_head), page);
  return without_words ? without_words : whole;
}

}  // namespace cellcade::blocks::fumen
