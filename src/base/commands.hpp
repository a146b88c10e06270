// The table of all that the page can ask for. The page's types are generated from it.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <span>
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
    addTyped<Count>(name, parameters, std::move(handler), &Handler::operator());
  }
  template <typename Handler>
  void add(std::string_view name, Handler handler) {
    addTyped<0>(name, {}, std::move(handler), &Handler::operator());
  }

  /// As add(), for a command that changes nothing on the canvas, and so leaves an idle page idle.
  template <std::size_t Count, typename Handler>
  void addQuery(std::string_view name, const std::string_view (&parameters)[Count],
                Handler handler) {
    add(name, parameters, std::move(handler));
    commands_.at(name).isQuery = true;
  }
  template <typename Handler>
  void addQuery(std::string_view name, Handler handler) {
    add(name, std::move(handler));
    commands_.at(name).isQuery = true;
  }

  Json run(std::string_view name, Call& call) const;
  bool isQuery(std::string_view name) const;
  /// The members of a TypeScript interface.
  std::string types() const;

 private:
  using Names = std::span<const std::string_view>;
  using Type = std::string (*)();
  /// What is known of a handler from its type. It is plain functions, since a std::function for
  /// each command would add to the first load.
  struct Signature {
    std::span<const Type> parameters;
    Type result;
    Json (*invoke)(void* handler, Names names, Call& call);
    void (*destroy)(void* handler);
  };
  struct Command {
    std::vector<std::string_view> names;
    const Signature* signature;
    std::unique_ptr<void, void (*)(void*)> handler;
    bool isQuery = false;
  };

  template <std::size_t Count, typename Handler, typename Result, typename... Parameters>
  void addTyped(std::string_view name, Names names, Handler handler,
                Result (Handler::* /*call*/)(Parameters...) const) {
    static_assert(Count == sizeof...(Parameters), "Each parameter needs a name.");
    // NOLINTBEGIN(bugprone-dynamic-static-initializers): both are constexpr.
    static constexpr std::array<Type, Count> kTypes{&Wire<std::decay_t<Parameters>>::type...};
    static constexpr Signature kSignature{kTypes, &Wire<Result>::type,
                                          [](void* kept, Names listed, Call& call) {
                                            return invoke<Result, std::decay_t<Parameters>...>(
                                                *static_cast<Handler*>(kept), listed, call,
                                                std::make_index_sequence<Count>());
                                          },
                                          [](void* kept) { delete static_cast<Handler*>(kept); }};
    // NOLINTEND(bugprone-dynamic-static-initializers)
    insert(name, names, kSignature, new Handler(std::move(handler)));
  }
  template <typename Result, typename... Values, typename Handler, std::size_t... Index>
  static Json invoke(const Handler& handler, [[maybe_unused]] Names names, Call& call,
                     std::index_sequence<Index...> /*indices*/) {
    // Braces read the arguments in order.
    std::tuple<Values...> values{Wire<Values>::read(argument(call, names[Index]), call)...};
    if constexpr (std::is_void_v<Result>) {
      std::apply(handler, std::move(values));
      return {};
    } else {
      return Wire<Result>::write(std::apply(handler, std::move(values)), call);
    }
  }
  /// It owns the handler from then on.
  void insert(std::string_view name, Names names, const Signature& signature, void* handler);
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
  /// Called before any command that is not a query.
  std::function<void()> onChange = [] {};

 private:
  struct LazyGroup {
    std::function<void(CommandGroup&)> fill;
    std::optional<CommandGroup> filled = {};
  };

  const CommandGroup& group(std::string_view name);

  std::map<std::string_view, LazyGroup> groups_;
  std::optional<std::string> bytes_;
};

}  // namespace clew
