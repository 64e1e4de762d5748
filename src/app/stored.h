// Takes in the rows that the page has read from storage or from an export.
#pragma once

#include "app/arcade.h"

namespace cellcade {

// The message names a `store`, and has the `rows` that are new or changed and the ids that are
// `gone`.
void load_rows(Arcade& arcade, const Json& message);
// Says once that rows have been set aside.
void mention_set_aside(Arcade& arcade);
// Why the row would be set aside.
MaybeError check_row(Catalog catalog, std::string_view store, std::string_view row);
// `kind` is what the page could not do, or "none" once it can again.
void report_storage_trouble(Arcade& arcade, std::string_view kind);

}  // namespace cellcade
