#pragma once

#include <coroutine>
#include <utility>

namespace clew {

/// The return type of every algorithm: a coroutine that starts suspended and is resumed by a Track.
/// One may `co_await` another, which then runs to its end. That allocates, so it suits a stage of
/// an algorithm and not a single step.
class [[nodiscard]] Steps {
 public:
  // NOLINTBEGIN(readability-identifier-naming): the language fixes these names.
  struct promise_type {
    Steps get_return_object() { return Steps(Handle::from_promise(*this)); }
    std::suspend_always initial_suspend() const noexcept { return {}; }
    std::suspend_always final_suspend() const noexcept { return {}; }
    void return_void() const noexcept {}
    [[noreturn]] void unhandled_exception() const { throw; }

    /// The one that it is waiting for, which lives in its frame.
    const Steps* awaited = nullptr;
  };
  using Handle = std::coroutine_handle<promise_type>;

  bool await_ready() const noexcept { return false; }
  void await_suspend(Handle caller) const noexcept { caller.promise().awaited = this; }
  void await_resume() const noexcept {}
  // NOLINTEND(readability-identifier-naming)

  Steps() = default;
  Steps(Steps&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Steps& operator=(Steps&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  Steps(const Steps&) = delete;
  Steps& operator=(const Steps&) = delete;
  ~Steps() {
    if (handle_) handle_.destroy();
  }

  bool started() const { return static_cast<bool>(handle_); }
  bool done() const { return handle_.done(); }
  /// Runs until it ends, or until it or one that it awaits has to pause.
  void resume() const {
    const Steps*& awaited = handle_.promise().awaited;
    do {
      if (awaited != nullptr) {
        awaited->resume();
        if (!awaited->done()) return;
        awaited = nullptr;
      }
      handle_.resume();
    } while (awaited != nullptr);
  }

 private:
  explicit Steps(Handle handle) : handle_(handle) {}

  Handle handle_;
};

}  // namespace clew
