#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "common/progress.hpp"
#include "common/record_options.hpp"
#include "game-validate/report.hpp"
#include "record/rules.hpp"
#include "support/csv.hpp"

namespace game::tools {
namespace {

namespace fs = std::filesystem;

Manual manual() {
  return {
      .name = "game-validate",
      .usage = "game-validate [OPTION...] [PATH...]",
      .summary =
          "Replays checkers (PDN) and peg solitaire (.peg) records, and names each rule that "
          "they break.\nA PATH is a file, a .gz file, a folder to search, or - for standard "
          "input, which is the default.\nExit status: 0 if all is valid, 1 on errors, 2 if "
          "it could not run.",
      .groups =
          {{"Rules",
            {{"strict", "", "make warnings errors"},
             {"ignore", "RULE", "drop a rule's findings; may be repeated", Option::Times::repeated},
             {"list-rules", "", "explain each rule"}}},
           {"Input",
            {{"game", "peg|checkers", "for games with no Game tag (default: by extension)"},
             {"result-order", "ORDER", "whose win 1-0 is: black-first (default) or white-first"},
             holes_option(),
             {"encoding", "NAME", "convert from an encoding such as latin1 or utf-16"},
             threads_option()}},
           {"Output",
            {{"format", "NAME", "text (default), json, github or junit"},
             {"json", "", "the same as --format json"},
             {"csv", "FILE", "write a row for each game; - is standard output"},
             {"normalize", "FILE", "write the valid games in strict form"}}}},
      .examples = R"(  game-validate games/
  game-validate --strict --format github games.pdn
  game-validate archive.pdn.gz --csv games.csv --normalize clean.pdn
)",
      .takes_operands = true};
}

Exit list_rules(OutputFile& out) {
  Table table = {{"rule", "severity", "meaning"}};
  for (const record::Rule& rule : record::rules()) {
    table.push_back(
        {std::string(rule.name), severity_name(rule.severity), std::string(rule.explanation)});
  }
  out.write(aligned(table, 3));
  return Exit::success;
}

bool has_record_extension(const fs::path& path) {
  const fs::path name = lower(path.filename().string());
  const fs::path extension = (name.extension() == ".gz" ? name.stem() : name).extension();
  return extension == ".pdn" || extension == ".peg";
}

std::vector<std::string> input_files(const std::vector<std::string>& paths) {
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    std::error_code ignored;
    if (path == "-" || !fs::is_directory(path, ignored)) {
      files.push_back(path);
      continue;
    }
    const auto first = static_cast<std::ptrdiff_t>(files.size());
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path)) {
      if (has_record_extension(entry.path()) && entry.is_regular_file())
        files.push_back(entry.path());
    }
    std::sort(files.begin() + first, files.end());
  }
  return files;
}

record::ReadOptions read_options(const Arguments& arguments, ProgressLine& progress) {
  record::ReadOptions options{
      .work = progress.work(arguments),
      .keep = {.summary = arguments.has("csv"), .normalized = arguments.has("normalize")},
      .white_first =
          arguments.choice<bool>("result-order", {{"black-first", false}, {"white-first", true}}),
      .holes = read_hole_numbering(arguments),
      .encoding = arguments.text("encoding").value_or(""),
      .strict = arguments.has("strict")};
  if (arguments.has("game")) {
    options.kind = arguments.choice<record::Kind>(
        "game", {{"checkers", record::Kind::checkers}, {"peg", record::Kind::peg}});
  }
  for (const std::string& list : arguments.all("ignore")) {
    for (const std::string_view name : split(list, ", ")) {
      options.ignored.emplace_back(record::rule_named(name).name);
    }
  }
  return options;
}

std::string csv_row(const std::string& file, const record::Record& game) {
  return csv_line({as_utf8(file), std::to_string(game.number), game.is_valid ? "true" : "false",
                   std::to_string(game.plies), game.result, game.final_position,
                   as_utf8(game.tag("Black").value_or("")),
                   as_utf8(game.tag("White").value_or(""))});
}

Exit run(const Arguments& arguments, OutputFile& out) {
  if (arguments.has("list-rules")) return list_rules(out);
  if (arguments.operands().empty() && input_is_terminal()) {
    throw UsageError("name a file or folder to check");
  }
  ProgressLine progress;
  const record::ReadOptions options = read_options(arguments, progress);
  const auto make_report =
      arguments.one_of({"json", "format"}) == "json"
          ? json_report
          : arguments.choice<decltype(&text_report)>("format", {{"text", text_report},
                                                                {"json", json_report},
                                                                {"github", github_report},
                                                                {"junit", junit_report}});
  const std::vector<std::string> files = arguments.operands().empty()
                                             ? std::vector<std::string>{"-"}
                                             : input_files(arguments.operands());
  Outputs outputs(arguments, out, {"csv", "normalize"}, files);
  OutputFile* csv = outputs.file("csv");
  OutputFile* normalized = outputs.file("normalize");
  if (csv != nullptr) csv->write("file,game,valid,plies,result,final_position,black,white\n");

  const std::unique_ptr<Report> report = make_report(outputs);
  Totals totals;
  bool could_read_all = true;
  for (const std::string& file : files) {
    const std::string name = input_name(file);
    bool is_writing = false;
    try {
      record::validate_file(file, options, [&](const record::Record& game) {
        is_writing = true;
        totals.add(game);
        report->add(game);
        if (csv != nullptr && game.number != 0) csv->write(csv_row(name, game));
        if (normalized != nullptr && game.is_valid) normalized->write(game.normalized);
        is_writing = false;
      });
    } catch (const Error& error) {
      if (is_writing) throw;
      tell(error.what());
      could_read_all = false;
    }
    report->end_file(name);
    ++totals.files;
  }
  report->finish(totals);
  if (!could_read_all) return Exit::failure;  // Output files that lack an input are not kept.
  if (totals.games == 0 && totals.errors == 0) tell("no game was found");
  if (outputs.report_is_hidden() && totals.errors != 0) {
    tell(plural(totals.errors, "error") + " found; run without output to - to see the findings");
  }
  if (totals.games == 0) return Exit::negative;
  outputs.commit();
  return totals.errors == 0 ? Exit::success : Exit::negative;
}

}  // namespace
}  // namespace game::tools

int main(int argc, char** argv) {
  return game::tools::run_tool(argc, argv, game::tools::manual(), game::tools::run);
}
