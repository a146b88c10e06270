#include "base/commands.hpp"

#include <gtest/gtest.h>

#include "base/input_error.hpp"

namespace clew::test {
namespace {

class Table : public testing::Test {
 protected:
  Table() {
    commands_.addGroup("toy", [this](CommandGroup& group) {
      ++fillings_;
      group.add("repeat", {"text", "times"}, [](const std::string& text, std::optional<int> times) {
        if (times.value_or(0) < 0) throw InputError("times", "Too few.");
        std::string all;
        for (int time = 0; time < times.value_or(1); ++time) all += text;
        return all;
      });
      group.add("reverse", {"bytes", CommandGroup::kRest}, [](BytesIn in, Named<"Notes"> notes) {
        return BytesOut<"Notes">{{in.data.rbegin(), in.data.rend()}, std::move(notes.json)};
      });
      group.addQuery("time", [] { return 12; });
      group.add("exhaust", []() -> void { throw std::bad_alloc(); });
    });
  }

  Json answer(const std::string& name, const std::string& json, const std::string& bytes = "") {
    return parseJson(commands_.answer("toy", name, json, bytes));
  }
  Commands& commands() { return commands_; }
  int fillings() const { return fillings_; }

 private:
  Commands commands_;
  int fillings_ = 0;
};

TEST_F(Table, PassesArgumentsByNameAndFillsAGroupOnFirstUse) {
  EXPECT_EQ(fillings(), 0);
  EXPECT_EQ(answer("repeat", R"({"times": 3, "text": "ab"})")["result"], "ababab");
  EXPECT_EQ(answer("repeat", R"({"text": "ab"})")["result"], "ab");
  EXPECT_EQ(fillings(), 1);
}

TEST_F(Table, AnnouncesEveryCommandButAQuery) {
  int changes = 0;
  commands().onChange = [&] { ++changes; };
  EXPECT_EQ(answer("time", "{}")["result"], 12);
  EXPECT_EQ(changes, 0);
  answer("repeat", R"({"text": ""})");
  EXPECT_EQ(changes, 1);
}

TEST_F(Table, CarriesBytesBesideTheJson) {
  EXPECT_EQ(answer("reverse", R"({"a": 1})", {"\0\xFFx", 3}),
            parseJson(R"({"result": {"a": 1}, "hasBytes": true})"));
  EXPECT_EQ(commands().bytes(), std::string_view("x\xFF\0", 3));
  EXPECT_EQ(answer("repeat", R"({"text": ""})")["hasBytes"], false);
}

TEST_F(Table, TellsAUsersMistakeFromAProgrammers) {
  EXPECT_EQ(answer("repeat", R"({"text": "a", "times": -1})")["refusal"]["field"], "times");
  EXPECT_TRUE(answer("exhaust", "{}").contains("refusal"));
  for (const auto& [name, json] :
       {std::pair{"repeet", "{}"}, {"repeat", "{}"}, {"repeat", R"({"text": 1})"}})
    EXPECT_TRUE(textOf(answer(name, json)["bug"]).starts_with(std::string("toy.") + name));
  EXPECT_TRUE(parseJson(commands().answer("tox", "repeat", "{}", "")).contains("bug"));
}

TEST_F(Table, GivesEachHandlersSignatureAsTypeScript) {
  const std::string types = commands().types();
  for (const std::string_view line :
       {"exhaust: () => null;",
        "repeat: (details: { text: string; times?: number | null }) => string;",
        "reverse: (details: { bytes: Types.Bytes } & Types.Notes) => Types.Written & Types.Notes;"})
    EXPECT_NE(types.find(line), std::string::npos) << types;
}

}  // namespace
}  // namespace clew::test
