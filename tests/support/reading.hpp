// Reading and writing files in tests.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "io/read/read.hpp"
#include "scene/scene.hpp"

namespace clew::test {

Sketch sketchIn(const Reading& reading);
Sketch sketchIn(const std::string& file, const Corrections& corrections = {});
/// By the reference algorithms, from start to goal.
std::optional<double> lengthIn(const std::string& file, const Corrections& corrections = {});

/// The bytes of a file in tests/fixtures.
std::string fixture(const std::string& path);
/// All of a reading's notices, in one text.
std::string noticesOf(const Reading& reading);

std::string written(const Scene& scene, const std::string& format, bool withSolution = false,
                    std::optional<std::uint32_t> width = {});

/// The message of the InputError that an action throws.
std::string refusalOf(const std::function<void()>& action);
bool mentions(const std::string& message, const std::string& cause);

}  // namespace clew::test
