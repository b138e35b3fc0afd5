#include <nlohmann/json.hpp>

#include "harness/harness.hpp"

namespace game {
namespace {

using nlohmann::json;

// Players that think little, for tests of everything but strength.
const std::string quick = " --player easy --player a:skill=25 --player b:depth=2";

class Selfplay : public InFolder {
 protected:
  json report(const std::string& options) {
    return json::parse(output("checkers-selfplay --json " + options));
  }

  // An outside engine that runs `on_go` in place of each move.
  void write_mock(const std::string& on_go) {
    write("mock",
          "echo $$ >>pids; sleep 100 2>/dev/null & echo $! >>pids\n"
          "while read -r word _; do case $word in hub) echo wait;; init) echo ready;; go) " +
              on_go + ";; esac; done");
  }
};

TEST_F(Selfplay, FilesAreStrictAndTheSameAtAnyThreadCount) {
  const json one = report("--games 20 --threads 1 --pdn 1.pdn --csv 1.csv" + quick);
  EXPECT_EQ(report("--games 20 --pdn 2.pdn --csv 2.csv" + quick), one);
  EXPECT_EQ(
      output("cmp 1.pdn 2.pdn && cmp 1.csv 2.csv && game-validate --strict 1.pdn >/dev/null && ls"),
      "1.csv\n1.pdn\n2.csv\n2.pdn\n");
  EXPECT_NE(report("--games 20 --seed 2" + quick), one);
  EXPECT_THAT(read("1.csv"), testing::StartsWith(
                                 "game,black,white,opening,result,termination,plies\n1,easy,a,1,"));
  const json& pair = one["pairs"][2];
  EXPECT_EQ(pair["first"], "a");
  EXPECT_DOUBLE_EQ(pair["score"],
                   (pair["wins"].get<double>() + pair["draws"].get<double>() / 2) / 20);
}

TEST_F(Selfplay, AnyOneGameCanBePlayedAgainFromItsTags) {
  output("checkers-selfplay --games 6 --seed 5 --pdn - | awk '/^.Event/ { n++ } n == 11' >one.pdn");
  EXPECT_THAT(read("one.pdn"), HasSubstr("[Round \"11\"]"));
  EXPECT_EQ(output("checkers-selfplay --replay one.pdn --pdn -"), read("one.pdn"));
}

TEST_F(Selfplay, RepeatedGamesAreNotEvidence) {
  write("fens", "Starts: two\r\nB:W21-32:B1-12 # [usual]\r\n\r\nW:W21-32:B1-11,16\r\n");
  const json pair =
      report("--player a:depth=2 --player b:depth=4 --games 20 --openings fens")["pairs"][0];
  EXPECT_EQ(pair["repeated"], 16);
  int samples = 0;
  for (const int count : pair["samples"]) samples += count;
  EXPECT_EQ(samples, 2);
  EXPECT_EQ(report("--player easy --player easy --games 2")["pairs"][0]["second"], "easy-2");
}

TEST_F(Selfplay, MistakesAreNamedBeforeAnyGame) {
  write("bad.pdn", "1. 11-15 *\n1. 11-17 *\n");
  write("bad.fen", "B:W21:B1\nB:W21:B41\n");
  for (const auto& [options, message] : std::vector<std::pair<std::string, std::string>>{
           {"--player easy --player expert", "unknown level 'expert'"},
           {"--player easy --player a:dept=2", "'dept'"},
           {"--player easy", "from 2 to"},
           {"--games 3", "even"},
           {"--openings bad.pdn", "bad.pdn:2:4: 11-17"},
           {"--openings bad.fen", "bad.fen:2: '41'"},
           {"--player easy --player a:hub=./absent", "player a: crash"}}) {
    EXPECT_THAT(refusal("checkers-selfplay --pdn out.pdn " + options), HasSubstr(message));
  }
  EXPECT_EQ(output("ls -A"), "bad.fen\nbad.pdn\n");
}

TEST_F(Selfplay, InterruptionsAndKillsResumeToTheSameFiles) {
  const std::string match = "checkers-selfplay --games 250 --pdn a.pdn --csv a.csv" + quick;
  const std::string whole = output(match + "; mv a.pdn whole.pdn; mv a.csv whole.csv");
  const Ran stopped =
      run("set -m; " + match +
          " & until [ -s a.pdn.journal ]; do sleep 0.01; done; kill -INT $!; wait $!");
  EXPECT_EQ(stopped.status, 2);
  EXPECT_THAT(stopped.out, HasSubstr("pool Elo"));
  EXPECT_EQ(output("game-validate --strict a.pdn >/dev/null && grep -c Event a.pdn"),
            output("grep -c Event a.pdn.journal"));
  EXPECT_THAT(refusal(match + " --resume --seed 9"), HasSubstr("other settings: Seed"));
  output(
      "truncate -s -7 a.pdn.journal; RANDOM=1; for i in {1..8}; do timeout -s KILL 0.$((RANDOM % "
      "10 + 10)) " +
      match + " --resume; done; true");
  EXPECT_EQ(output(match + " --resume"), whole);
  EXPECT_EQ(output("cmp a.pdn whole.pdn && cmp a.csv whole.csv && ls -A"),
            "a.csv\na.pdn\nwhole.csv\nwhole.pdn\n");
}

TEST_F(Selfplay, ShardsMergeIntoTheWholeMatch) {
  const std::string match = "checkers-selfplay --games 10" + quick;
  const std::string whole = output(match + " --pdn whole.pdn --csv whole.csv");
  output("for i in 1 2 3 4; do " + match + " --shard $i/4 --pdn $i.pdn; done");
  EXPECT_EQ(output("checkers-selfplay --merge 4.pdn [1-3].pdn --pdn m.pdn --csv m.csv && cmp m.pdn "
                   "whole.pdn && cmp m.csv whole.csv"),
            whole);
  EXPECT_THAT(refusal("checkers-selfplay --merge [124].pdn"), HasSubstr("shard 3/4"));
  EXPECT_THAT(refusal("checkers-selfplay --merge [1-4].pdn 2.pdn"),
              HasSubstr("2.pdn:1: game 3 is repeated"));
  output(match + " --shard 2/4 --pdn 2.pdn --seed 2");
  EXPECT_THAT(refusal("checkers-selfplay --merge [1-4].pdn"),
              HasSubstr("2.pdn:1: this game is from other settings"));
}

TEST_F(Selfplay, TheSequentialTestStopsWhenItHasDecided) {
  const json better = report("--player easy --player a:skill=30 --sprt 0,50");
  EXPECT_EQ(better["sprt"]["verdict"], "H1");
  EXPECT_LT(better["games"], 200);
  EXPECT_EQ(report("--player easy --player a:skill=30 --sprt 0,50 --threads 1"), better);
  EXPECT_EQ(run("checkers-selfplay --player a:skill=30 --player easy --sprt 0,50").status, 1);
}

TEST_F(Selfplay, PlaysOurOwnEngineThroughHub) {
  const json result =
      report("--player 'out:hub=checkers-engine hub,depth=6' --player in:depth=6 --games 10");
  EXPECT_EQ(result["pairs"][0]["samples"][2], 5);
  EXPECT_FALSE(result["terminations"].contains("forfeit"));
  write("script",
        "hub\ninit\npos pos=Bbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww moves=\"11-15 22-18\"\nlevel "
        "infinite\ngo analyze\nstop\npos pos=B\nquit\n");
  EXPECT_THAT(output("checkers-engine hub <script"),
              HasSubstr("done move=15x22x18\nerror message="));
}

TEST_F(Selfplay, AMisbehavingEngineForfeitsAndLeavesNoProcess) {
  for (const auto& [on_go, reason] :
       std::vector<std::pair<std::string, std::string>>{{"kill -9 0", "crash"},
                                                        {"sleep 100", "timeout"},
                                                        {"yes info", "timeout"},
                                                        {"echo done move=1-32", "illegal move"},
                                                        {"cat /dev/zero", "protocol"}}) {
    write_mock(on_go);
    EXPECT_EQ(report("--player 'bad:hub=sh mock,timeout=700' --player easy --games 2 --pdn f.pdn")
                  ["pairs"][0]["losses"],
              2);
    EXPECT_THAT(read("f.pdn"), HasSubstr("[Reason \"" + reason));
    output("game-validate --strict f.pdn");
  }
  EXPECT_THAT(refusal("checkers-selfplay --tune easy --against 'bad:hub=sh mock'"),
              HasSubstr("forfeited"));
  EXPECT_EQ(output("sleep 0.2; for id in $(cat pids); do grep -sE '^State:.[RS]' /proc/$id/status; "
                   "done; true"),
            "");
}

TEST_F(Selfplay, TuningLandsNearItsTargetAndSavesIt) {
  const json tuned =
      report("--tune easy --against random --target 0.8 --save-levels l.ini")["levels"][0];
  EXPECT_NEAR(tuned["score"], 0.8, 0.03);
  EXPECT_NEAR(
      report("--levels l.ini --player easy --player random --games 3000 --seed 77")["pairs"][0]
                                                                                   ["score"],
      0.8, 0.03);
  const Ran far = run("checkers-selfplay --tune easy --against random --target 0.1");
  EXPECT_EQ(far.status, 1);
  EXPECT_THAT(far.out, HasSubstr("out of reach for easy: the nearest is skill 0"));
}

TEST_F(Selfplay, SweepsASettingAndMeasuresRecordedPlayers) {
  const json sweep =
      report("--sweep depth=1,4 --against easy --games 40 --csv s.csv --plot s.svg")["sweep"];
  EXPECT_LT(sweep[0]["score_high"], sweep[1]["score_low"]);
  EXPECT_EQ(output("game-plot s.csv"), read("s.svg"));
  write("weak.ini", "[easy]\nskill=10\n[medium]\nskill=25\n[hard]\nskill=42\n");
  const std::string referee = " --levels weak.ini --style --referee r:nodes=200";
  const json played =
      report("--player easy --player hard --games 20 --pdn g.pdn" + referee)["players"];
  const json recorded = report("--from g.pdn" + referee)["players"];
  EXPECT_EQ(recorded[0]["hang_rate"], played[0]["hang_rate"]);
  EXPECT_EQ(recorded[0]["nearest_level"], "easy");
  EXPECT_EQ(recorded[1]["nearest_level"], "hard");
}

TEST_F(Selfplay, TheEngineToolAnswers) {
  EXPECT_THAT(output("checkers-engine perft 7 --divide"), testing::EndsWith("\n179740\n"));
  const json found =
      json::parse(output("checkers-engine analyse --fen W:W19,27,31:B5,12,17 --depth 12 --json"));
  EXPECT_EQ(found["move"], "19-16");
  EXPECT_GT(found["score"], 100);
  EXPECT_THAT(refusal("checkers-engine analyse --fen B:W1:B1"),
              HasSubstr("--fen: square 1 is given twice"));
}

}  // namespace
}  // namespace game
