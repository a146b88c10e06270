#include "algorithms/api/exhibit.hpp"

#include <algorithm>
#include <utility>

namespace clew {
namespace {

constexpr std::size_t kRowsAtTheEnd = 3;

void add(Exhibit::Rows& list, U32 item, const Exhibit::Describe& describe) {
  Exhibit::Row row = describe ? describe(item) : Exhibit::Row{item};
  if (row.cell != kNoCell) list.rows.push_back(std::move(row));
}

}  // namespace

Exhibit Exhibit::queue(std::string_view title, const Container& items, const Describe& describe) {
  return {title, [&items, describe](std::size_t most) {
            const std::span<const U32> words = items.contents();
            const bool fits = words.size() <= most || most <= kRowsAtTheEnd;
            Rows list{words.size()};
            for (const U32 item :
                 words.first(fits ? std::min(words.size(), most) : most - kRowsAtTheEnd)) {
              add(list, item, describe);
            }
            if (fits) return list;
            const std::size_t front = list.rows.size();
            for (const U32 item : words.last(kRowsAtTheEnd)) add(list, item, describe);
            if (front < list.rows.size()) list.rows[front].afterGap = true;
            return list;
          }};
}

Exhibit Exhibit::stack(std::string_view title, const Container& items, const Describe& describe) {
  return {title, [&items, describe](std::size_t most) {
            const std::span<const U32> words = items.contents();
            Rows list{words.size()};
            for (std::size_t i = words.size(); i-- > 0 && list.rows.size() < most;) {
              add(list, words[i], describe);
            }
            return list;
          }};
}

}  // namespace clew
