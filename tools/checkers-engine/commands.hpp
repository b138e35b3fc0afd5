#pragma once

#include "common/command_line.hpp"
#include "game/checkers.hpp"

namespace game::tools {

/// The position of --fen, or the start.
checkers::Position read_position(const Arguments& arguments);

Exit run_perft(const Arguments& arguments, OutputFile& out);
Exit run_analyse(const Arguments& arguments, OutputFile& out);
Exit run_endgames(const Arguments& arguments, OutputFile& out);
Exit run_train(const Arguments& arguments, OutputFile& out);
Exit run_hub(const Arguments& arguments, OutputFile& out);
Exit run_bench(const Arguments& arguments, OutputFile& out);

}  // namespace game::tools
