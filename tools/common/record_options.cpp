#include "common/record_options.hpp"

#include "record/games.hpp"

namespace game::tools {

using record::HoleNumbering;

Option holes_option() {
  return {"holes", "NUMBERING", "read numbered peg holes: rowcol, colrow, from1 or from0"};
}

HoleNumbering read_hole_numbering(const Arguments& arguments) {
  if (!arguments.has("holes")) return HoleNumbering::none;
  return arguments.choice<HoleNumbering>("holes", {{"rowcol", HoleNumbering::row_column},
                                                   {"colrow", HoleNumbering::column_row},
                                                   {"from1", HoleNumbering::from_one},
                                                   {"from0", HoleNumbering::from_zero}});
}

record::Record read_one_game(const std::string& path, const record::ReadOptions& options) {
  record::Record found;
  record::for_each_game(path, options, [&](record::Record& game) {
    if (game.number > 1) {
      throw Error({input_name(path), game.line}, "a second game starts here; give a file with one");
    }
    found = std::move(game);
  });
  return found;
}

}  // namespace game::tools
