#include "base/commands.hpp"

#include <new>
#include <sstream>
#include <stdexcept>

#include "base/input_error.hpp"

namespace clew {
namespace {

std::string refusal(std::string_view field, std::string_view message) {
  return dumpJson({{"refusal", {{"field", field}, {"message", message}}}});
}

}  // namespace

void CommandGroup::insert(std::string_view name, Names names, const Signature& signature,
                          void* handler) {
  Command command{{names.begin(), names.end()}, &signature, {handler, signature.destroy}};
  if (!commands_.emplace(name, std::move(command)).second)
    throw std::logic_error("There are two commands called " + inQuotes(std::string(name)) + ".");
}

Json& CommandGroup::argument(Call& call, std::string_view name) {
  if (name == kRest) return call.arguments;
  return call.arguments.contains(name) ? call.arguments[name] : call.absent;
}

Json CommandGroup::run(std::string_view name, Call& call) const {
  const auto found = commands_.find(name);
  if (found == commands_.end()) throw std::logic_error("There is no such command.");
  const Command& command = found->second;
  return command.signature->invoke(command.handler.get(), command.names, call);
}

bool CommandGroup::isQuery(std::string_view name) const {
  const auto found = commands_.find(name);
  return found != commands_.end() && found->second.isQuery;
}

std::string CommandGroup::types() const {
  std::ostringstream text;
  for (const auto& [name, command] : commands_) {
    std::ostringstream fields;
    std::string rest;
    for (std::size_t i = 0; i < command.names.size(); ++i) {
      const std::string_view parameter = command.names[i];
      const std::string type = command.signature->parameters[i]();
      if (parameter == kRest) {
        rest = type;
      } else {
        fields << (fields.view().empty() ? "{ " : "; ") << parameter
               << (type.ends_with("| null") ? "?: " : ": ") << type;
      }
    }
    if (!fields.view().empty()) fields << (rest.empty() ? " }" : " } & ");
    fields << rest;
    text << "    " << name << ": (" << (fields.view().empty() ? "" : "details: ") << fields.view()
         << ") => " << command.signature->result() << ";\n";
  }
  return text.str();
}

void Commands::addGroup(std::string_view name, std::function<void(CommandGroup&)> fill) {
  groups_[name] = {std::move(fill)};
}

const CommandGroup& Commands::group(std::string_view name) {
  const auto found = groups_.find(name);
  if (found == groups_.end()) throw std::logic_error("No such group of commands is loaded.");
  auto& [fill, filled] = found->second;
  if (filled) return *filled;
  CommandGroup fresh;
  fill(fresh);
  return filled.emplace(std::move(fresh));
}

Json Commands::run(std::string_view group, std::string_view name, Json arguments,
                   std::string_view bytes) {
  bytes_.reset();
  Call call{std::move(arguments), bytes};
  const CommandGroup& commands = this->group(group);
  if (!commands.isQuery(name)) onChange();
  Json result = commands.run(name, call);
  bytes_ = std::move(call.bytesOut);
  return result;
}

std::string Commands::answer(const std::string& group, const std::string& name,
                             const std::string& arguments, const std::string& bytes) {
  try {
    Json result = run(group, name, parseJson(arguments), bytes);
    return dumpJson({{"result", std::move(result)}, {"hasBytes", bytes_.has_value()}});
  } catch (const InputError& error) {
    return refusal(error.field(), error.what());
  } catch (const std::bad_alloc&) {
    if (!onLowMemory) return refusal("", "This device has too little memory for that.");
    onLowMemory();
    return R"({"result": null})";
  } catch (const std::exception& error) {
    return dumpJson({{"bug", group + "." + name + ": " + error.what()}});
  }
}

std::string Commands::types() {
  std::ostringstream text;
  text << "// Generated from the table of commands by ./dev types.\n\n"
          "import type * as Code from \"./code/types.js\";\n"
          "import type * as Crossword from \"./crossword-types.js\";\n"
          "import type * as Lab from \"./lab-types.js\";\n"
          "import type * as Lesson from \"./lesson-types.js\";\n"
          "import type * as Types from \"./types.js\";\n\n"
          "export interface Commands {\n";
  for (const auto& [name, lazy] : groups_)
    text << "  " << name << ": {\n" << group(name).types() << "  };\n";
  text << "}\n";
  return text.str();
}

}  // namespace clew
