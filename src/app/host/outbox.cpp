#include "app/host/outbox.h"

namespace cellcade {

void Outbox::send(msg::FromEngine message) { messages_.push_back(std::move(message)); }

}  // namespace cellcade
