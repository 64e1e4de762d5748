#include "app/host/reports.h"

namespace cellcade {
namespace {

Message describe(const msg::SkippedLine& line) {
  const auto cause = [&]() -> Message {
    switch (line.fault) {
      case msg::LineFault::TooLong: return tr("it is longer than 8 MB");
      case msg::LineFault::UnknownStore:
        return tr("it must start with one of %1", "settings, records, replays, levels");
      case msg::LineFault::NotJson: return tr("it is not valid JSON");
      case msg::LineFault::BadRow: break;
    }
    return Message::verbatim(line.detail.value_or(""));
  };
  return tr("line %1: %2", line.number, cause());
}

Message file_unopened(const Message& cause) { return tr("This file cannot be opened: %1.", cause); }

Message export_unopened(const Message& cause) {
  return tr("This export cannot be opened: %1.", cause);
}

}  // namespace

msg::Fault fault_of(const Error& error) {
  const auto code = [&] {
    switch (error.code) {
      case ErrorCode::TooNew: return msg::ErrorCode::TooNew;
      case ErrorCode::ChecksumMismatch: return msg::ErrorCode::ChecksumMismatch;
      case ErrorCode::NoRun: return msg::ErrorCode::NoRun;
      case ErrorCode::Unavailable: return msg::ErrorCode::Unavailable;
      case ErrorCode::Cancelled: return msg::ErrorCode::Cancelled;
      case ErrorCode::Invalid: break;
    }
    return msg::ErrorCode::Invalid;
  };
  return {code(), error.message()};
}

Phrase describe(msg::Trouble trouble) {
  switch (trouble) {
    case msg::Trouble::Blocked:
      return tr("Storage is blocked: records, runs and levels last only for this visit.");
    case msg::Trouble::Full:
      return tr("Storage is full: records, runs and levels last only for this visit.");
    case msg::Trouble::Replays:
      return tr(
          "Storage is full: records are kept, but new replays and unfinished runs last only for "
          "this visit.");
    case msg::Trouble::Evicted:
      return tr("Storage is full, so old replays were removed. Export now to keep them.");
    case msg::Trouble::Waiting:
      return tr("Close your other Cellcade tabs. Until then, nothing new can be stored.");
    case msg::Trouble::None: break;
  }
  return {};
}

Message describe(const msg::SettingsMistake& mistake) {
  const std::string text = quote(mistake.text);
  const auto in_line = [&](const Message& cause) { return tr("line %1: %2", mistake.line, cause); };
  switch (mistake.code) {
    case msg::MistakeCode::NoDownload: return tr("it could not be downloaded");
    case msg::MistakeCode::TooLarge:
      return tr("it is larger than the limit of %1 kB", mistake.text);
    case msg::MistakeCode::NotUtf8: return tr("it is not UTF-8 text; save it as UTF-8");
    case msg::MistakeCode::BadHeader: return in_line(tr("it must be %1", text));
    case msg::MistakeCode::TooNew: return in_line(tr("its version needs a newer Cellcade"));
    case msg::MistakeCode::NoColon: return in_line(tr("%1 has no colon after its name", text));
    case msg::MistakeCode::UnknownName:
      return in_line(tr("%1 is not a setting; the settings are %2", text,
                        "title, games, server, storage, address, fullscreen"));
    case msg::MistakeCode::Repeated: return in_line(tr("%1 is set twice", text));
    case msg::MistakeCode::TooLong:
      return in_line(tr("the title is longer than %1 characters", mistake.text));
    case msg::MistakeCode::NotOnOrOff: return in_line(tr("%1 is not %2 or %3", text, "on", "off"));
    case msg::MistakeCode::NotAnAddress: break;
  }
  return in_line(tr("%1 is not an address that starts with https://", text));
}

Message describe(const msg::Problem& problem) {
  const int64_t number = problem.number.value_or(0);
  switch (problem.code) {
    case msg::ProblemCode::FileUnreadable: return tr("This file cannot be read.");
    case msg::ProblemCode::FileTooLarge:
      return file_unopened(tr("it is larger than the limit of %1 MB", number));
    case msg::ProblemCode::FileNotUtf8:
      return file_unopened(tr("it is not UTF-8 text; save it as UTF-8"));
    case msg::ProblemCode::ExportTooNew:
      return export_unopened(tr("line %1: %2", number, tr("its version needs a newer Cellcade")));
    case msg::ProblemCode::ExportBadHeader:
      return export_unopened(
          tr("line %1: %2", number, tr("it must be %1", quote("cellcade-export 1"))));
    case msg::ProblemCode::ImportFailed: return export_unopened(tr("storage cannot be read"));
    case msg::ProblemCode::ExportFailed:
      return tr("Nothing was exported, because storage cannot be read. Reload and try again.");
    case msg::ProblemCode::ExportPartial:
      return tr("Storage is blocked, so the file holds only this visit.");
    case msg::ProblemCode::TabRefused: break;
  }
  return tr("This page may not open a new tab.");
}

Message describe(const msg::Imported& imported) {
  const Message counts = tr("Imported %1, %2 and %3.", tr_n("%1 run", "%1 runs", imported.runs),
                            tr_n("%1 level", "%1 levels", imported.levels),
                            tr_n("%1 setting", "%1 settings", imported.settings));
  Message skipped;
  if (imported.first_skipped) {
    const Message first = describe(*imported.first_skipped);
    skipped = imported.skipped == 1 ? tr("Skipped %1.", first)
                                    : tr_n("Skipped %1 line, first %2.",
                                           "Skipped %1 lines, first %2.", imported.skipped, first);
  }
  const Phrase cut_off = tr("The file is incomplete; its end has been cut off.");
  const Phrase other_player =
      tr("The file is another player's on the leaderboards, and this device has kept its own. To "
         "change over, remove your entries in Settings and import it again.");
  return join("\n", counts, imported.cut_off ? cut_off : Phrase(), skipped,
              imported.other_player ? other_player : Phrase());
}

Message describe(const msg::Refusal& refusal) {
  using Code = msg::RefusalCode;
  constexpr size_t kLongestDetail = 160;
  switch (refusal.code) {
    case Code::Unreachable: return tr("The server does not answer.");
    case Code::Failed: return tr("The server has a problem.");
    case Code::Absent: return tr("This site's server keeps no leaderboards.");
    case Code::TooFast: return tr("The server is busy.");
    case Code::Origin: return tr("The server does not accept requests from this site.");
    case Code::NotFound:
      return tr("The server does not have this run. It was removed, or its link is incomplete.");
    case Code::BadName: return tr("The server does not accept this name. Choose another.");
    case Code::TooNew: return tr("The server is older than this page.");
    case Code::WrongDay: return tr("This challenge is of a day to come. Check your clock.");
    case Code::Banned: return tr("The site's owner has barred you from the leaderboards.");
    case Code::Taken: return tr("Another player has already sent this run.");
    case Code::Opponent:
      return tr("A run against the computer counts only if it is played in one sitting.");
    case Code::TooLong: return tr("This run is too long for the server to check.");
    case Code::Other: break;
  }
  return tr("The server has refused: %1",
            Message::verbatim(shortened(refusal.detail, kLongestDetail)));
}

Message describe_unchanged(const msg::Refusal& refusal) {
  return join(" ", describe(refusal), tr("Your name and your entries are as they were."));
}

Message describe_unopened(const Error& error) {
  if (error.subject == "replay") return tr("This replay cannot be opened: %1.", error.cause);
  if (error.subject == "level") return tr("This level cannot be opened: %1.", error.cause);
  if (error.subject == "position") return tr("This position cannot be opened: %1.", error.cause);
  if (error.subject == "challenge") return tr("This challenge cannot be opened: %1.", error.cause);
  if (error.subject == "room") return tr("This room cannot be opened: %1.", error.cause);
  if (error.subject == "scenario") return tr("This scenario cannot be opened: %1.", error.cause);
  return file_unopened(error.subject == "file" ? error.cause : error.text());
}

}  // namespace cellcade
