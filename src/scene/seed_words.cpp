#include "scene/seed_words.hpp"

#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "base/random.hpp"

namespace clew {
namespace {

constexpr std::string_view kAdjectives =
    "amber azure bold brave breezy bright brisk bronze calm cedar cheery clever cloudy cobalt "
    "copper coral cosy crimson curious dapper daring dusky eager early emerald fancy fleet frosty "
    "gentle golden grand happy hazel hidden honest indigo ivory jade jolly keen kind lively lucky "
    "lunar mellow merry mighty misty mossy nimble noble olive patient plucky polar proud quick "
    "quiet rapid rosy royal ruby rusty sandy scarlet shy silent silver sleepy snowy solar spry "
    "steady stormy sunny swift tidy tiny velvet violet wild windy wise witty";
constexpr std::string_view kAnimals =
    "alpaca badger bear bee beetle bison camel cat cheetah cobra condor crab crane cricket crow "
    "deer dingo dolphin dove duck eagle eel elk falcon ferret finch fox frog gecko gibbon goat "
    "goose hare hawk hedgehog heron horse ibis iguana jaguar kestrel kiwi koala lark lemur lion "
    "lizard llama lynx magpie marten mole moose moth mouse newt orca osprey otter owl panda parrot "
    "pelican penguin puffin puma quail rabbit raven robin salmon seal snail sparrow squid stork "
    "swan tapir tiger toucan turtle walrus whale wolf wombat wren yak zebra";

}  // namespace

std::string memorableSeed(std::uint32_t entropy) {
  Random random(std::to_string(entropy), Stream::Carving);
  const auto anyOf = [&](std::string_view words) {
    const std::vector<std::string> list = split(words, ' ');
    return list[random.below(static_cast<std::uint32_t>(list.size()))];
  };
  const std::string adjective = anyOf(kAdjectives);
  return adjective + "-" + anyOf(kAnimals);
}

}  // namespace clew
