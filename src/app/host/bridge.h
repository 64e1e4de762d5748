// Turns the bridge's messages into JSON and back. web/bridge/messages.d.ts describes each of them,
// and the build generates their structs from that file.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/host/messages.h"
#include "core/result.h"

namespace cellcade {

// Any of the answers that the schema's `Replies` table lists. `monostate` is no answer.
using Reply = std::variant<std::monostate, bool, std::optional<msg::Fault>,
                           std::vector<msg::ArchivableRun>, msg::CommandReply>;

// A field that is missing keeps its default. An unknown type or a field of the wrong kind fails.
Result<msg::ToEngine> decode_message(std::string_view json);
std::string encode_messages(const std::vector<msg::FromEngine>& messages);

// {"reply": ...} for a message that was handled, and {"fault": ...} for one that was not
// understood.
std::string encode_reply(const Reply& reply);
std::string encode_refusal(const Error& error);

}  // namespace cellcade
