#include "step/journal.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <vector>

#include "base/random.hpp"
#include "step/heap.hpp"
#include "step/rank_set.hpp"

namespace clew {
namespace {

std::vector<U32> copyOf(const Container& container) {
  return {container.contents().begin(), container.contents().end()};
}

template <typename Action>
void logStep(Journal& journal, Action action) {
  journal.beginStep();
  {
    const Journal::Listening listening(journal);
    action();
  }
  journal.endStep();
}

TEST(Journal, DropsItsOldestStepsWhenFull) {
  Journal journal(1024);
  U32 word = 0;
  for (U32 value = 1; value <= 1000; ++value) {
    logStep(journal, [&] { Journal::write(word, value); });
  }
  const Step kept = journal.stepsBehind();
  EXPECT_GE(kept, 16);
  EXPECT_LE(kept, 64);
  while (journal.stepsBehind() > 0) journal.undoStep();
  EXPECT_EQ(word, 1000 - kept);
}

TEST(Journal, ForgetsAStepTooBigToUndoButKeepsItsChanges) {
  Journal journal(1024);
  std::vector<U32> words(500);
  logStep(journal, [&] {
    for (U32& word : words) Journal::write(word, 7);
  });
  EXPECT_EQ(journal.stepsBehind(), 0);
  EXPECT_EQ(words, std::vector<U32>(500, 7));
}

TEST(Journal, ReportsTheLinesOfTheStepLastDone) {
  Journal journal(1024);
  for (const unsigned line : {1U, 3U}) {
    logStep(journal, [&] {
      Journal::markLine(line, 10);
      Journal::markLine(line + 1, 16'777'215);
    });
  }
  EXPECT_EQ(journal.linesOfLastStep(), (std::vector<LineMark>{{3, 10}, {4, 16'777'215}}));
  journal.undoStep();
  EXPECT_EQ(journal.linesOfLastStep(), (std::vector<LineMark>{{1, 10}, {2, 16'777'215}}));
}

TEST(Containers, AListRewindsAndReplaysThroughItsOwnGrowth) {
  Journal journal(1 << 20);
  List list("", 2);
  Random random("list", Stream::Carving);
  std::vector<std::vector<U32>> history{{}};
  for (int step = 0; step < 600; ++step) {
    logStep(journal, [&] {
      switch (list.empty() ? 5 : random.below(8)) {
        case 0: list.popBack(); break;
        case 1: list.popFront(); break;
        case 2: list.takeAt(random.below(list.size())); break;
        default: list.push(random.next());
      }
    });
    history.push_back(copyOf(list));
  }
  for (std::size_t step = history.size() - 1; step > 0; --step) {
    journal.undoStep();
    ASSERT_EQ(copyOf(list), history[step - 1]);
  }
  for (std::size_t step = 1; step < history.size(); ++step) {
    journal.redoStep();
    ASSERT_EQ(copyOf(list), history[step]);
  }
}

TEST(Containers, AHeapAgreesWithASortedSet) {
  Heap heap("");
  std::multiset<std::pair<Heap::Key, U32>> sorted;
  Random random("heap", Stream::Carving);
  for (int i = 0; i < 9000 || !sorted.empty(); ++i) {
    if (i < 9000 && (sorted.empty() || random.percent(60))) {
      const auto [key, item] =
          *sorted.emplace(Heap::Key{random.below(20)} << 32 | random.below(50), random.next());
      heap.push(key, item);
    } else {
      const auto [key, item] = heap.pop();
      ASSERT_EQ(key, sorted.begin()->first);
      ASSERT_EQ(sorted.erase({key, item}), 1);
    }
    ASSERT_EQ(heap.count(), std::ssize(sorted));
  }
  EXPECT_TRUE(heap.empty());
}

TEST(Containers, ARankSetAgreesWithASortedSet) {
  for (const U32 limit : {1U, 32U, 33U, 1025U, 40'000U}) {
    RankSet ranks("", limit);
    ASSERT_TRUE(ranks.prepareSome());
    std::set<U32> sorted;
    Random random("ranks", Stream::Carving);
    for (int i = 0; i < 5000 || !sorted.empty(); ++i) {
      if (i < 5000 && (sorted.empty() || random.percent(60))) {
        const U32 rank = random.below(limit);
        if (sorted.erase(rank) == 0) sorted.insert(rank);
        ranks.toggle(rank);
      } else {
        ASSERT_EQ(ranks.least(), sorted.extract(sorted.begin()).value());
        ranks.toggle(ranks.least());
      }
      ASSERT_EQ(ranks.count(), std::ssize(sorted));
    }
  }
}

TEST(Containers, DisjointSetsAgreeWithRelabelling) {
  constexpr U32 kItems = 200;
  DisjointSets sets("", kItems);
  ASSERT_TRUE(sets.prepareSome());
  std::vector<U32> labels(kItems);
  for (U32 item = 0; item < kItems; ++item) labels[item] = item;
  Random random("sets", Stream::Carving);
  while (sets.count() > 1) {
    const U32 a = random.below(kItems);
    const U32 b = random.below(kItems);
    ASSERT_EQ(sets.find(a) == sets.rootOf(b), labels[a] == labels[b]);
    if (labels[a] == labels[b]) continue;
    sets.unite(sets.find(a), sets.find(b));
    std::ranges::replace(labels, U32{labels[a]}, U32{labels[b]});
    ASSERT_EQ(sets.sizeOf(sets.find(a)), std::ranges::count(labels, labels[a]));
  }
}

}  // namespace
}  // namespace clew
