// The library's results as plain JavaScript values, in the shapes of src/types.ts.
#pragma once

#include <emscripten/val.h>

#include <wordladder/wordladder.hpp>

namespace wordladder::web {

using emscripten::val;

inline std::string text(const val& value) { return value.as<std::string>(); }
inline std::vector<std::string> strings(const val& array) {
  return emscripten::vecFromJSArray<std::string>(array);
}

inline val plain(const val& value) { return value; }
inline val plain(bool value) { return val(value); }
inline val plain(std::size_t value) { return val(value); }
inline val plain(std::string_view value) { return val(std::string(value)); }
inline val plain(const std::string& value) { return val(value); }
inline val plain(std::optional<std::size_t> value) { return value ? val(*value) : val::null(); }
inline val plain(const TraceLevel& level);
inline val plain(const StepProblem& problem);

template <class Item>
val plain(const std::vector<Item>& items) {
  val array = val::array();
  for (const Item& item : items) array.call<void>("push", plain(item));
  return array;
}

inline void set_fields(val& /*target*/) {}

template <class Value, class... Rest>
void set_fields(val& target, const char* key, const Value& value, const Rest&... rest) {
  target.set(key, plain(value));
  set_fields(target, rest...);
}

// object("key", value, "key", value, ...)
template <class... Fields>
val object(const Fields&... fields) {
  val target = val::object();
  set_fields(target, fields...);
  return target;
}

inline val plain(const TraceLevel& level) {
  return object("side", name(level.side), "level", level.level, "frontier", level.frontier,
                "visited", level.visited);
}

inline val plain(const Solution& solution) {
  val result = object("from", solution.from, "to", solution.to, "length", solution.length(),
                      "steps", solution.steps(), "ladder", solution.ladder);
  if (solution.reason) set_fields(result, "reason", name(*solution.reason));
  if (solution.trace)
    set_fields(result, "trace", solution.trace->levels, "visited", solution.trace->visited);
  return result;
}

inline val plain(const StepProblem& problem) {
  return object("index", problem.index, "kind", name(problem.kind), "message", problem.message);
}

inline val plain(const CheckResult& result) {
  return object("valid", result.valid(), "steps", result.steps, "par", result.par, "ladder",
                result.ladder, "problems", result.problems);
}

inline val plain(const Hint& hint) {
  return object("stepsLeft", hint.solution.steps(), "next", hint.next, "clues", hint.clues);
}

}  // namespace wordladder::web
