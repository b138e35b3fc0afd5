#pragma once

#include <string>
#include <string_view>

namespace game::tools {

/// Throws `Error` if gnuplot is not installed.
void require_gnuplot();

/// A string in which gnuplot expands and runs nothing.
std::string gnuplot_text(std::string_view text);

/// The same for the label of a tick, which is also a format.
std::string gnuplot_tick(std::string_view text);

/// The SVG that `script` draws in the house style.
std::string run_gnuplot(const std::string& script, int width, int height);

}  // namespace game::tools
