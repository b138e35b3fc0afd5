#pragma once

// The payload of a layer's file. Each part is padded to whole rows, and the last row is there for
// the kernels to overread.
//
//     | first block | number of units | bytes of each unit ... | units ... | one row of zeros |

#include <string>

#include "peg/space/dense/layer.hpp"

namespace game::peg {

void write_units(const Layer::Units& units, const std::string& path, std::string_view label);

/// Views into `payload`. Throws `Error`, naming `path`, if one would lie outside it.
Layer::Units units_in(Bytes payload, const std::string& path);

}  // namespace game::peg
