// Everything that Python and JavaScript can ask of the library, by name, in plain data.
#pragma once

#include "declared.hpp"

namespace wordladder::bindings {

using plumbing::Request;
using plumbing::WrongType;

struct Call : Request {
  template <class Options>
  [[nodiscard]] Options options() const {
    return plumbing::options_from<Options>(*this, progress, speller);
  }

  Searcher* searcher = nullptr;  // Null for a call that needs no dictionary.
  OptionSpeller speller{};
  ProgressCallback progress{};
  TextSink sink{};  // If set, a text is written to it and not returned.
  std::function<Plain(const Plain&)> call_back{};  // The caller's own function.
};

Plain answer(std::string_view name, const Call& call);

}  // namespace wordladder::bindings
