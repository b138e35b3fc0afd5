#include "common/json.hpp"

#include <nlohmann/json.hpp>

namespace game::tools {
namespace {

using Tree = nlohmann::ordered_json;

struct Converter {
  Tree operator()(const Json::Array& items) const {
    Tree array = Tree::array();
    for (const Json& item : items) array.push_back(std::visit(*this, item.value()));
    return array;
  }
  Tree operator()(const Json::Object& members) const {
    Tree object = Tree::object();
    for (const auto& [key, member] : members) object[key] = std::visit(*this, member.value());
    return object;
  }
  Tree operator()(const auto& scalar) const { return scalar; }
};

std::string dump(const Json& json, int indent) {
  return std::visit(Converter{}, json.value())
      .dump(indent, ' ', false, Tree::error_handler_t::replace);
}

}  // namespace

std::string Json::document() const { return dump(*this, 2) + '\n'; }

std::string Json::line() const { return dump(*this, -1); }

}  // namespace game::tools
