// Counts a board, plays a match and validates its games.

#include <game/match.hpp>
#include <game/peg_solver.hpp>
#include <game/record.hpp>
#include <iostream>

int main() {
  using namespace game;

  const peg::Census census = peg::count(peg::named_problem("triangle15"));
  std::cout << census.solutions.to_string() << " solutions\n";

  const match::Match duel{{match::parse_player("medium"), match::parse_player("easy")}, 20};
  std::string pdn;
  const auto keep = [&](const match::PlayedGame& played) { pdn += match::to_pdn(duel, played); };
  std::cout << "medium scored " << match::play(duel, keep)[0].score << "\n";

  std::size_t valid = 0;
  for (const record::Record& game : record::validate_text(pdn)) valid += game.is_valid ? 1 : 0;
  std::cout << valid << " of " << duel.games << " games are valid\n";
}
