#include "io/read/legend.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "io/read/lines.hpp"
#include "io/read/usual_symbols.hpp"
#include "io/read/walls_guess.hpp"
#include "maze/costs.hpp"

namespace clew {
namespace {

constexpr auto kRoleNames =
    std::to_array<std::string_view>({"floor", "wall", "start", "goal", "coin", "enemy"});
/// A symbol that occurs more often than this is not a start that was typed twice.
constexpr std::size_t kMostStarts = 3;
/// Nor, past this, is it a goal.
constexpr std::size_t kMostGoals = 10'000;
constexpr std::size_t kMostNamed = 6;

std::optional<SymbolRole> roleNamed(const std::string& text, std::uint8_t cost) {
  if (const auto number = numberIn(text);
      number && *number >= 1 && std::cmp_less_equal(*number, Costs::kDearestTerrain))
    return SymbolRole{SymbolRole::Floor, static_cast<std::uint8_t>(*number)};
  const auto index = std::ranges::find(kRoleNames, lowerCased(text)) - kRoleNames.begin();
  if (index == std::ssize(kRoleNames)) return std::nullopt;
  const auto kind = static_cast<SymbolRole::Kind>(index);
  return SymbolRole{kind, kind == SymbolRole::Floor ? std::uint8_t{1} : cost};
}

class LegendMaker {
 public:
  explicit LegendMaker(const Symbols& symbols) : symbols_(&symbols) {
    const std::vector<std::size_t> counts = symbols.counts();
    for (std::size_t kind = 0; kind < counts.size(); ++kind) {
      const Symbol& symbol = symbols.kinds[kind];
      rows().push_back({kind == Symbols::kBlank ? Symbol{"blank"} : symbol,
                        counts[kind],
                        {SymbolRole::Floor, usual::costIn(symbol.name)}});
    }
    for (LegendRow& row : rows()) {
      if (row.count > 0) open_.push_back(&row);
    }
  }

  Legend make(const Corrections& corrections) {
    const WallsGuess guess = guessWalls(*symbols_);
    for (std::size_t kind = 0; kind < rows().size() && !corrections.wall; ++kind) {
      if (guess.walls[kind]) give(rows()[kind], SymbolRole::Wall);
    }
    for (const std::string& name :
         corrections.wall ? split(*corrections.wall, ',') : std::vector<std::string>()) {
      if (LegendRow* row = named(name, "wall")) give(*row, SymbolRole::Wall);
    }
    if (guess.hasCosts) takeCosts();
    readPacman();
    takeFloor();
    findMarkers(open_);
    std::erase_if(open_, [](const LegendRow* row) { return row->role.kind != SymbolRole::Floor; });
    takeOddOnesForEnds();

    const std::string suggested = legend_.walls();
    correct(corrections.legend);
    if (guess.doubt && !corrections.wall && legend_.walls() == suggested)
      legend_.notices.push_back(*guess.doubt);
    if (guess.hasCosts) checkCosts();
    if (!guess.hasCosts && corrections.legend.empty()) checkForWalls();
    nameUnknown();
    return std::move(legend_);
  }

 private:
  std::vector<LegendRow>& rows() { return legend_.rows; }
  std::string wordFor(const LegendRow& row) {
    return &row == rows().data() ? "" : usual::wordFor(row.symbol);
  }
  LegendRow* find(std::string_view name) {
    const auto found = std::ranges::find_if(
        rows(), [&](const LegendRow& row) { return row.symbol.name == name && row.count > 0; });
    return found == rows().end() ? nullptr : &*found;
  }
  bool has(SymbolRole::Kind kind) {
    return std::ranges::any_of(rows(), [&](const LegendRow& row) { return row.role.kind == kind; });
  }
  void give(LegendRow& row, SymbolRole::Kind kind) {
    row.role.kind = kind;
    std::erase(open_, &row);
  }
  void complain(const std::string& field, const std::string& message) {
    if (!legend_.problem) legend_.problem.emplace(field, message);
  }

  /// The row that a person means.
  LegendRow* named(const std::string& name, const std::string& field) {
    const std::string lower = lowerCased(name);
    if (name.empty() || name == " " || lower == "space" || lower == "blank") return rows().data();
    if (LegendRow* row = find(lower == "comma" ? "," : name)) return row;
    for (LegendRow& row : rows()) {
      if (row.symbol.name == name || (name.size() > 1 && lowerCased(row.symbol.name) == lower))
        return &row;
    }
    complain(field, "The maze has no " + inQuotes(name) +
                        (field == "wall" ? " to be its wall." : " to give a role."));
    return nullptr;
  }

  void takeCosts() {
    legend_.notices.emplace_back("Its numbers are taken as what it costs to enter each tile.");
    for (LegendRow* row : std::vector(open_)) {
      if (const std::optional<SymbolRole> role = roleNamed(row->symbol.name, 1);
          role && numberIn(row->symbol.name)) {
        row->role = *role;
        give(*row, SymbolRole::Floor);
      }
    }
  }

  /// With walls of % and a P, dots are goals, G is a ghost and o a capsule.
  void readPacman() {
    if (legend_.walls() != "%" || (find("P") == nullptr && find("p") == nullptr)) return;
    LegendRow* dot = find(".");
    if (dot != nullptr && dot->count <= kMostGoals && (rows()[0].count > 0 || dot->count == 1))
      give(*dot, SymbolRole::Goal);
    if (LegendRow* ghost = find("G"); ghost != nullptr && dot != nullptr)
      give(*ghost, SymbolRole::Enemy);
    if (LegendRow* capsule = find("o")) give(*capsule, SymbolRole::Coin);
  }

  /// Floor may be any symbol at all, if it is the commonest but for the wall.
  void takeFloor() {
    floor_ = rows().data();
    for (LegendRow& row : rows()) {
      if (row.role.kind != SymbolRole::Wall &&
          (row.count > floor_->count || floor_->role.kind == SymbolRole::Wall))
        floor_ = &row;
    }
    std::erase_if(open_, [&](LegendRow* row) {
      const std::string word = wordFor(*row);
      return (row == floor_ && row->count > kMostStarts) || word == "1" || word == "true" ||
             usual::isIn(usual::kFloors, word);
    });
  }

  /// Emoji and colours have no end, so any that stand alone are the ends that are missing.
  void takeOddOnesForEnds() {
    std::vector<LegendRow*> odd = open_;
    std::erase_if(odd, [](const LegendRow* row) {
      return row->count > 1 ||
             (!row->symbol.colour && static_cast<unsigned char>(row->symbol.name[0]) < 0x80);
    });
    std::vector<SymbolRole::Kind> missing{SymbolRole::Start, SymbolRole::Goal};
    std::erase_if(missing, [&](SymbolRole::Kind kind) { return has(kind); });
    for (std::size_t i = 0; i < odd.size() && odd.size() == missing.size(); ++i) {
      give(*odd[i], missing[i]);
      legend_.notices.push_back("There is only one " + inQuotes(odd[i]->symbol.name) +
                                ", so it is taken for the " + odd[i]->role.text() + ".");
    }
  }

  /// Only the rows that are named change, except that a suggested end gives way to a given one, and
  /// that a suggested wall changes places with the floor.
  void correct(const Corrections::Roles& given) {
    std::vector<std::pair<LegendRow*, SymbolRole>> changes;
    for (const auto& [name, text] : given) {
      LegendRow* row = named(name, "legend");
      const std::optional<SymbolRole> role = roleNamed(text, usual::costIn(name));
      if (!role)
        complain("legend",
                 "There is no role " + inQuotes(text) +
                     ". Choose floor, wall, start, goal, coin, enemy or a cost from 1 to 9.");
      if (row != nullptr && role) changes.emplace_back(row, *role);
    }
    for (const auto& [row, role] : changes) {
      const bool isPair =
          find("0") != nullptr && find("1") != nullptr && (row == find("0") || row == find("1"));
      if (isPair && row->role.kind == SymbolRole::Wall && role.kind == SymbolRole::Floor &&
          role.cost == 1)
        floor_->role.kind = SymbolRole::Wall;
      const bool replaces = role.kind == SymbolRole::Wall
                                ? row == floor_
                                : role.kind == SymbolRole::Start || role.kind == SymbolRole::Goal;
      for (LegendRow& other : rows()) {
        if (replaces && other.role.kind == role.kind) other.role.kind = SymbolRole::Floor;
      }
    }
    for (const auto& [row, role] : changes) {
      row->role = role;
      give(*row, role.kind);
    }
  }

  void checkCosts() {
    for (const LegendRow* row : open_) {
      if (numberIn(row->symbol.name, 1'000'000))
        complain("legend", "A cost must be a whole number from 1 to 9, and this table has " +
                               row->symbol.name + ". Give that a role in the legend.");
    }
  }

  /// An open field has none, but its floor is of a usual kind.
  void checkForWalls() {
    const bool isField = floor_ == rows().data() ? symbols_->isWhole || (has(SymbolRole::Start) &&
                                                                         has(SymbolRole::Goal))
                                                 : usual::isIn(usual::kFloors, wordFor(*floor_));
    if (!has(SymbolRole::Wall) && (!isField || open_.size() > kMostNamed))
      complain("legend", "There is no maze in this file: nothing from " + symbols_->where(0, 0) +
                             " on looks like a wall. If it is one, say which symbols are wall.");
  }

  void nameUnknown() {
    std::vector<std::string> names;
    for (const LegendRow* row : open_) {
      if (!usual::isIn(usual::kTrails, wordFor(*row)) || wordFor(*row) == "x")
        names.push_back(inQuotes(row->symbol.name));
    }
    if (names.empty() || legend_.problem) return;
    if (const std::size_t count = names.size(); count > kMostNamed) {
      names.resize(kMostNamed);
      names.back() = std::to_string(count + 1 - kMostNamed) + " more";
    }
    legend_.notices.push_back(listed(names) + (names.size() == 1
                                                   ? " has no known role, so it is floor."
                                                   : " have no known role, so they are floor."));
  }

  const Symbols* symbols_;
  Legend legend_;
  /// The rows that have been given no role yet.
  std::vector<LegendRow*> open_;
  /// The commonest row that was not suggested as wall.
  LegendRow* floor_ = nullptr;
};

}  // namespace

std::string SymbolRole::text() const {
  return kind == Floor && cost > 1 ? std::to_string(cost) : std::string(kRoleNames[kind]);
}

std::string Legend::walls() const {
  std::string names;
  for (const LegendRow& row : rows) {
    if (row.role.kind == SymbolRole::Wall && row.count > 0)
      names += (names.empty() ? "" : ",") + row.symbol.name;
  }
  return names;
}

Legend legendOf(const Symbols& symbols, const Corrections& corrections) {
  return LegendMaker(symbols).make(corrections);
}

void findMarkers(const std::vector<LegendRow*>& rows) {
  std::vector<std::string> words;
  words.reserve(rows.size());
  for (const LegendRow* row : rows) words.push_back(usual::wordFor(row->symbol));
  const auto giveFirst = [&](usual::Words wanted, SymbolRole::Kind kind, std::size_t most) {
    return std::ranges::any_of(wanted, [&](std::string_view word) {
      bool found = false;
      for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::size_t limit = usual::isIn(usual::kTrails, word) ? kMostStarts : most;
        if (words[i] != word || rows[i]->role.kind != SymbolRole::Floor ||
            rows[i]->count > (rows[i]->symbol.colour ? 1 : std::min(limit, most)))
          continue;
        rows[i]->role.kind = kind;
        found = true;
      }
      return found;
    });
  };
  // Without any other start, E is an entrance and X the exit.
  constexpr std::array<std::string_view, 1> kEntrance{"e"};
  const auto exit = std::ranges::find(words, "x");
  if (!giveFirst(usual::kStarts, SymbolRole::Start, kMostStarts) && exit != words.end() &&
      rows[static_cast<std::size_t>(exit - words.begin())]->count <= kMostStarts)
    giveFirst(kEntrance, SymbolRole::Start, kMostStarts);
  // What stands alone is likelier than what a game has many of.
  if (!giveFirst(usual::Words(usual::kGoals).first(usual::kLikelyGoals), SymbolRole::Goal, 1))
    giveFirst(usual::kGoals, SymbolRole::Goal, kMostGoals);
}

}  // namespace clew
