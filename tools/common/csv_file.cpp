#include "common/csv_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "support/files.hpp"
#include "support/text.hpp"

namespace game::tools {
namespace {

// None of our cells holds a line break.
std::vector<std::string> cells_of(std::string_view line, char separator) {
  std::vector<std::string> cells(1);
  bool is_quoted = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (line[i] == separator && !is_quoted) {
      cells.emplace_back();
    } else if (line[i] != '"') {
      cells.back() += line[i];
    } else if (is_quoted && line.substr(i, 2) == "\"\"") {
      cells.back() += line[i++];
    } else {
      is_quoted = !is_quoted;
    }
  }
  for (std::string& cell : cells) {
    cell = std::string(trim(cell));
    if (cell.starts_with('\'') && cell.find_first_of("=+-@") == 1) cell.erase(0, 1);
  }
  return cells;
}

}  // namespace

CsvFile::CsvFile(std::string_view text, std::string name) : name_(std::move(name)) {
  if (text.find('\0') != text.npos)
    throw Error({name_}, "this is binary or UTF-16, not UTF-8 text");
  std::size_t number = 0;
  char separator = ',';
  for (const std::string_view line : lines(text)) {
    ++number;
    if (line.find_first_not_of(",; \t") == line.npos || line.starts_with('#')) continue;
    if (headings_.size() < 2) {  // Until then, the lines are titles.
      separator = line[std::min(line.find_first_of(",;\t"), line.size() - 1)];
      headings_ = cells_of(lower(line), separator);
      std::erase(headings_, "");
      if (line.starts_with("sep=") || line.find_first_of(",;\t") == line.npos) headings_.clear();
      continue;
    }
    rows_.push_back({number, cells_of(line, separator)});
    if (rows_.back().cells.size() >= headings_.size()) continue;
    throw Error({name_, number}, fmt::format("this row has fewer than the {} cells of the headings",
                                             headings_.size()));
  }
}

CsvFile CsvFile::read(const std::string& path) {
  return {read_file(path, 64 << 20), input_name(path)};
}

bool CsvFile::has(std::string_view column) const {
  return std::find(headings_.begin(), headings_.end(), column) != headings_.end();
}

const std::string& CsvFile::text(std::size_t row, std::string_view column) const {
  if (!has(column)) throw Error({name_}, fmt::format("there is no column {}", quote(column)));
  return rows_[row]
      .cells[std::find(headings_.begin(), headings_.end(), column) - headings_.begin()];
}

double CsvFile::number(std::size_t row, std::string_view column) const {
  const std::optional<double> value = parse_number<double>(text(row, column));
  if (value && std::isfinite(*value)) return *value;
  throw Error(location(row),
              fmt::format("{} in the column {} is not a number", quote(text(row, column)), column));
}

}  // namespace game::tools
