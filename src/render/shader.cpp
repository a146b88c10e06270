#include "render/shader.hpp"

#include <string>

namespace clew {
namespace {

void attach(GLuint program, GLenum kind, std::initializer_list<std::string_view> files) {
  std::string source = "#version 300 es\nprecision highp float;\nprecision highp int;\n";
  for (const std::string_view file : files) source += file;
  const GLuint shader = glCreateShader(kind);
  const char* text = source.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader);
}

}  // namespace

void scissor(Box box, Size canvas) {
  glScissor(static_cast<GLint>(box.origin.x), static_cast<GLint>(canvas.height - box.end().y),
            static_cast<GLsizei>(box.size.x), static_cast<GLsizei>(box.size.y));
}

Shader::Shader(std::initializer_list<std::string_view> fragmentFiles,
               std::initializer_list<std::string_view> vertexFiles)
    : id_(glCreateProgram()) {
  attach(id_, GL_VERTEX_SHADER, vertexFiles);
  attach(id_, GL_FRAGMENT_SHADER, fragmentFiles);
  glLinkProgram(id_);
}

void Shader::use() {
  // The question blocks until the driver has finished, so it waits until the shader is needed.
  if (!isLinked_) {
    GLint status = GL_FALSE;
    glGetProgramiv(id_, GL_LINK_STATUS, &status);
    if (status == GL_FALSE) throw Refused();
    isLinked_ = true;
  }
  glUseProgram(id_);
}

GLint Shader::locate(const char* name) {
  const auto [entry, isNew] = locations_.try_emplace(name);
  if (isNew) entry->second = glGetUniformLocation(id_, name);
  return entry->second;
}

void Shader::set(const char* name, Point value) {
  glUniform2f(locate(name), static_cast<float>(value.x), static_cast<float>(value.y));
}

void Shader::set(const char* name, Size value) {
  glUniform2i(locate(name), static_cast<GLint>(value.width), static_cast<GLint>(value.height));
}

void Shader::setColour(const char* name, Colour colour) {
  const auto channel = [colour](unsigned shift) {
    return static_cast<float>(colour >> shift & 255) / 255;
  };
  glUniform3f(locate(name), channel(0), channel(8), channel(16));
}

void Shader::fill(Box rectangle, Box coordinates, Size canvas) {
  const Point size{1.0 * canvas.width, 1.0 * canvas.height};
  set("uCorner", rectangle.origin / size);
  set("uSize", rectangle.size / size);
  set("uFrom", coordinates.origin);
  set("uSpan", coordinates.size);
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace clew
