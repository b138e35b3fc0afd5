#include <nlohmann/json.hpp>

#include "harness/harness.hpp"

namespace game {
namespace {

using nlohmann::json;
using PegsolveCount = InFolder;

TEST_F(PegsolveCount, CountsTheEnglishCentralGameByDefault) {
  const json totals = json::parse(output("pegsolve --count --json --csv levels.csv"));
  EXPECT_EQ(totals["reachable"], "187636299");
  EXPECT_EQ(totals["reachable_classes"], "23475688");
  EXPECT_EQ(totals["winning"], "13428122");
  EXPECT_EQ(totals["winning_classes"], "1679072");
  EXPECT_EQ(totals["solutions"], "40861647040079968");
  EXPECT_EQ(read("levels.csv"),
            output("cut -d, -f1-6 \"$SOURCE\"/tests/figures/peg/english-d4.csv"));
}

TEST_F(PegsolveCount, GamesAddColumns) {
  EXPECT_EQ(output("pegsolve --count --games --board triangle15 --finish any --csv -"),
            project_file("tests/figures/peg/triangle15-corner-any.csv"));
}

TEST_F(PegsolveCount, StatesTheProblem) {
  const std::string text = output("pegsolve --count --after 'd2-d4 d5-d3 b4-d4 d3-d5'");
  EXPECT_THAT(text, HasSubstr("d4 empty, then d2-d4 d5-d3 b4-d4 d3-d5"));
  EXPECT_THAT(text, HasSubstr("Solutions:  0\n"));
}

TEST_F(PegsolveCount, NoSolutionIsAnAnswer) {
  EXPECT_THAT(output("pegsolve --count --finish c3"), HasSubstr("class"));
  EXPECT_EQ(json::parse(output("echo ooo | pegsolve --count --board - --json"))["solutions"], "0");
}

TEST_F(PegsolveCount, BadInputIsNamed) {
  EXPECT_THAT(refusal("pegsolve --count --board englsh"), HasSubstr("english"));
  EXPECT_THAT(refusal("pegsolve --count --vacate a1"), HasSubstr("a1 is off the board"));
  EXPECT_THAT(refusal("pegsolve --count --threads -1"), HasSubstr("--threads"));
  EXPECT_THAT(refusal("pegsolve --count --board wiegleb --memory 100M"), HasSubstr("GiB"));
  EXPECT_THAT(refusal("pegsolve --count --board cross >/dev/full"), HasSubstr("No space"));
  write("b.txt", "oo.");
  EXPECT_THAT(refusal("pegsolve --count --board b.txt --csv ./b.txt"), HasSubstr("overwrite"));
  EXPECT_EQ(read("b.txt"), "oo.");
}

TEST_F(PegsolveCount, EveryToolHasHelpWithExamplesAndAVersion) {
  for (const auto& entry : std::filesystem::directory_iterator(BUILD_DIR "/bin")) {
    const std::string tool = entry.path().filename();
    EXPECT_THAT(output(tool + " --help"), HasSubstr("Examples:\n  " + tool));
    EXPECT_THAT(output(tool + " --version"), HasSubstr(tool + " (Jumpkit) "));
    EXPECT_THAT(refusal(tool + " --no-such-option"), HasSubstr("--no-such-option"));
  }
}

}  // namespace
}  // namespace game
