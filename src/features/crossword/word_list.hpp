// Reads a list of answers and clues, however it was typed.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clew::crossword {

struct Entry {
  std::string answer;
  std::string clue;

  bool operator==(const Entry&) const = default;
};

/// What parts an answer from its clue. With None, each line is an answer alone.
enum class Separator : std::uint8_t { Tab, Semicolon, Comma, Colon, Dash, Space, None };
inline constexpr auto kSeparators = std::to_array<std::string_view>(
    {"tab", "semicolon", "comma", "colon", "dash", "space", "none"});

/// Throws an InputError unless it is one of those.
Separator separatorNamed(const std::string& name);

struct WordList {
  std::string title;
  std::vector<Entry> entries;
  Separator separator = Separator::None;
  bool clueFirst = false;
  std::vector<std::string> notices;

  /// "10 words, each an answer, a comma and its clue".
  std::string understood() const;
};

/// What is not given is guessed. Throws an InputError if there is no list.
WordList readWordList(std::string_view bytes, std::optional<Separator> separator = {},
                      std::optional<bool> clueFirst = {});

}  // namespace clew::crossword
