// The table of all that the page can ask for. The page's types are generated from it.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "base/command_types.hpp"

namespace clew {

/// One feature's commands. A handler that refuses throws an InputError, and changes nothing.
class CommandGroup {
 public:
  /// As a parameter's name, it takes the whole object of arguments. It must be the last.
  static constexpr std::string_view kRest = "...";

  /// The handler's own signature gives the types, so only the parameters' names are listed:
  ///
  ///     group.add("zoom", {"factor"}, [this](double factor) { zoom(factor); });
  template <std::size_t Count, typename Handler>
  void add(std::string_view name, const std::string_view (&parameters)[Count], Handler handler) {
    addTyped(name, std::to_array(parameters), std::function(std::move(handler)));
  }
  template <typename Handler>
  void add(std::string_view name, Handler handler) {
    addTyped(name, {}, std::function(std::move(handler)));
  }

  Json run(std::string_view name, Call& call) const;
  /// The members of a TypeScript interface.
  std::string types() const;

 private:
  using Type = std::string (*)();
  struct Command {
    std::vector<std::pair<std::string_view, Type>> parameters;
    Type result;
    std::function<Json(Call&)> handler;
  };

  template <typename Result, typename... Parameters>
  void addTyped(std::string_view name, std::array<std::string_view, sizeof...(Parameters)> names,
                std::function<Result(Parameters...)> handler) {
    insert(name, commandOf(names, std::move(handler), std::index_sequence_for<Parameters...>()));
  }
  template <typename Result, typename... Parameters, std::size_t... Index>
  static Command commandOf(
      [[maybe_unused]] std::array<std::string_view, sizeof...(Parameters)> names,
      std::function<Result(Parameters...)> handler, std::index_sequence<Index...> /*indices*/) {
    auto fromJson = [=, handler = std::move(handler)](Call& call) -> Json {
      // Braces read the arguments in order.
      std::tuple<std::decay_t<Parameters>...> values{
          Wire<std::decay_t<Parameters>>::read(argument(call, names[Index]), call)...};
      if constexpr (std::is_void_v<Result>) {
        std::apply(handler, std::move(values));
        return nullptr;
      } else {
        return Wire<Result>::write(std::apply(handler, std::move(values)), call);
      }
    };
    return {{{names[Index], &Wire<std::decay_t<Parameters>>::type}...},
            &Wire<Result>::type,
            std::move(fromJson)};
  }
  void insert(std::string_view name, Command command);
  /// Null if it is absent.
  static Json& argument(Call& call, std::string_view name);

  std::map<std::string_view, Command> commands_;
};

class Commands {
 public:
  /// `fill` is called when the group is first used, so a feature costs nothing until then.
  void addGroup(std::string_view name, std::function<void(CommandGroup&)> fill);

  /// Throws an InputError for a user's mistake, and anything else for a programmer's.
  Json run(std::string_view group, std::string_view name, Json arguments = Json::object(),
           std::string_view bytes = {});
  /// As run(), for the page: {"result", "hasBytes"}, {"refusal": {"field", "message"}} or {"bug"}.
  std::string answer(const std::string& group, const std::string& name,
                     const std::string& arguments, const std::string& bytes);
  /// Those that the last command gave.
  std::string_view bytes() const { return bytes_ ? *bytes_ : std::string_view(); }

  /// The text of web/js/shell/commands.d.ts.
  std::string types();

  /// If there is one, a command that runs out of memory calls it and answers null.
  std::function<void()> onLowMemory;

 private:
  const CommandGroup& group(std::string_view name);

  std::map<std::string_view, std::function<void(CommandGroup&)>> fillers_;
  std::map<std::string_view, CommandGroup> filled_;
  std::optional<std::string> bytes_;
};

}  // namespace clew
