// Fumen, version 1.15: the text in which players of falling-block games pass positions round.
// docs/lab.md says how it maps onto Blocks.
#pragma once

#include "game/position_format.h"

namespace cellcade::blocks::fumen {

constexpr int32_t kMostPages = 50'000;  // that are read

// These are the functions of a PositionFormat.
bool is_in(std::string_view text);
Result<Position> read(std::string_view text, int32_t page);
Result<std::string> write(const Position& position);
Position position_in(const Machine& machine, uint8_t seat);
Result<std::string> write_run(const Setup& setup, std::span<const Input> inputs, Tick end);

constexpr PositionFormat kFormat = {"fumen", tr("Fumen"), is_in,    read,
                                    write,   position_in, write_run};

}  // namespace cellcade::blocks::fumen
