// What was stored with any version must open the same for good. checks.mjs holds the page to the
// same files.

#include <gtest/gtest.h>

#include <fstream>
#include <functional>
#include <set>
#include <sstream>

#include "base/fields.hpp"
#include "features/crossword/whole.hpp"
#include "features/play/report.hpp"
#include "io/read/read.hpp"
#include "runtime/report.hpp"
#include "scene/link.hpp"
#include "scene/scene_json.hpp"
#include "support/command.hpp"
#include "support/games.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

std::string textIn(const std::string& name, const std::string& version = "v1") {
  std::ostringstream text;
  text << std::ifstream(CLEW_FIXTURES "/" + version + "/" + name).rdbuf();
  return text.str();
}

Json corpus(const std::string& name, const std::string& version = "v1") {
  Json entries = Json::parse(textIn(name + ".json", version));
  EXPECT_FALSE(entries.empty());
  return entries;
}

/// For each pane: its hash, its steps of carving and of solving, its outcome and its length.
Json runsOf(const Json& fields) {
  Timeline timeline(sceneFromJson(fields));
  goTo(timeline, stepFromJson(fields).value_or(kEnd), 0);
  Json panes = Json::array();
  for (std::size_t i = 0; i < timeline.paneCount(); ++i) {
    const Json pane = paneJson(timeline.pane(i));
    panes.push_back(Json::array({timeline.pane(i).maze().hash(), pane["carveSteps"],
                                 pane["solveSteps"], pane["outcome"], pane["length"]}));
  }
  return panes;
}

Json rowsOf(const Json& plan) {
  const crossword::Puzzle puzzle = buildWhole(crossword::planFromJson(plan));
  std::vector<std::string> rows(puzzle.height);
  for (std::size_t i = 0; i < puzzle.squares.size(); ++i)
    rows[i / puzzle.width] += puzzle.squares[i].letter.empty() ? "." : puzzle.squares[i].letter;
  return rows;
}

/// FNV-1a.
std::uint32_t hashOf(const std::string& text) {
  std::uint32_t hash = 0x811c9dc5;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x01000193;
  return hash;
}

TEST(Version1, LinksGiveTheirMazesAndRuns) {
  const Json links = corpus("links");
  for (const auto& [link, expected] : links.items())
    EXPECT_EQ(runsOf(linkToJson(link)), expected) << link;
}

TEST(Version2, LinksGiveTheirMazesAndRunsAndLoseNoField) {
  const Json links = corpus("links", "v2");
  for (const auto& [link, expected] : links.items()) {
    const Json fields = linkToJson(link);
    EXPECT_EQ(runsOf(fields), expected) << link;
    const Json written = linkToJson(sceneToLink(sceneFromJson(fields), cueFromJson(fields)));
    for (const auto& field : fields.items())
      EXPECT_TRUE(written.contains(field.key())) << field.key() << " of " << link;
  }
}

TEST(Corpus, LinksCoverEveryAlgorithmOnEveryShapeAndEveryOption) {
  Json links = corpus("links");
  links.update(corpus("links", "v2"));
  std::set<std::pair<const Algorithm*, Shape>> pairs;
  std::set<const Option*> changed;
  const auto note = [&](const Pick& pick, Shape shape) {
    pairs.emplace(pick.algorithm, shape);
    for (std::size_t i = 0; i < pick.values.size(); ++i) {
      const Option& option = pick.algorithm->options[i];
      if (pick.values[i] != option.fallback) changed.insert(&option);
    }
  };
  for (const auto& entry : links.items()) {
    const Scene scene = sceneOf(entry.key());
    for (const Pairing& pane : scene.panes) {
      note(pane.generator, scene.blueprint.shape);
      note(pane.solver, scene.blueprint.solvedShape());
    }
  }
  std::string missing;
  const auto offer = [&](const std::string& link) {
    missing += "  " + dumpJson(link) + ": " + dumpJson(runsOf(linkToJson(link))) + ",\n";
  };
  for (const Case& testCase : allCases()) {
    if (!pairs.contains({testCase.algorithm, testCase.shape})) offer(testCase.link(1));
    for (const std::string& variant : optionVariants(testCase)) {
      const std::string link = testCase.link(1) + variant.substr(variant.find(':'));
      const Pairing pane = sceneOf(link).panes.front();
      const std::size_t known = changed.size();
      note(testCase.isGenerator ? pane.generator : pane.solver, testCase.shape);
      if (changed.size() > known) offer(link);
    }
  }
  EXPECT_TRUE(missing.empty()) << "Add these to tests/fixtures/v2/links.json:\n" << missing;
}

TEST(Version1, SceneFilesGiveTheirMazesAndLoseNoField) {
  const Json files = corpus("scenes");
  for (const auto& [name, expected] : files.items()) {
    const std::string text = textIn("scenes/" + name);
    const Json scene = readFile(text).scene;
    EXPECT_EQ(runsOf(scene), expected) << name;
    const Json stored = Json::parse(text);
    const Json opened = sceneToJson(sceneFromJson(scene));
    for (const auto& [field, value] : stored.items()) EXPECT_EQ(opened[field], value) << name;
  }
}

TEST(Version1, GamesHaveTheirPiecesProgramsAndGhosts) {
  const Json games = corpus("games");
  for (const auto& [link, expected] : games.items()) {
    const auto session = sessionOf(link);
    const Json state = sessionJson(*session);
    const Json found{{"cell", state["cell"]},
                     {"shortest", state["shortest"]},
                     {"pieces", piecesJson(*session)},
                     {"ghostProblem", state["ghostProblem"]},
                     {"program", setupToJson(session->setup())["source"]}};
    EXPECT_EQ(found, expected) << link;
  }
}

TEST(Version1, CrosswordsHaveTheirGrids) {
  for (const Json& crosswords : {corpus("crosswords"), corpus("crosswords", "v2")}) {
    for (const auto& [link, expected] : crosswords.items())
      EXPECT_EQ(rowsOf(linkToJson(link)), expected) << link;
  }
}

/// Later versions add columns, so each is held to the first so many.
void expectExperiments(const std::string& version, std::size_t columns) {
  const Json experiments = corpus("experiments", version);
  for (const auto& [link, expected] : experiments.items()) {
    const Result result = clew("lab --link " + link);
    ASSERT_EQ(result.status, 0);
    std::string csv;
    for (const std::string& line : split(replacedAll(result.out, "\r", ""), '\n')) {
      std::vector<std::string> cells = split(line, ',');
      cells.resize(columns);
      if (!line.empty()) csv += commaList(cells, std::identity()) + "\r\n";
    }
    EXPECT_EQ(hashOf(csv), expected) << link;
  }
}

TEST(Version1, ExperimentsGiveTheirData) { expectExperiments("v1", 18); }

TEST(Version2, ExperimentsGiveTheirData) { expectExperiments("v2", 24); }

TEST(Version1, WhatABrowserKeptOpens) {
  const Json kept = corpus("storage");
  const Json& expected = kept["expected"];
  ASSERT_EQ(kept["drawings"].size(), expected["drawings"].size());
  for (std::size_t i = 0; i < kept["drawings"].size(); ++i)
    EXPECT_EQ(runsOf(kept["drawings"][i]["scene"]), expected["drawings"][i]);
  EXPECT_EQ(rowsOf(Json::parse(textOf(kept["local"]["clew.crossword-list"]))),
            expected["crossword"]);
}

}  // namespace
}  // namespace clew::test
