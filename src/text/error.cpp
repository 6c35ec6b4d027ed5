#include <utility>
#include <wordladder/error.hpp>
#include <wordladder/text.hpp>

#include "text/phrases.hpp"

namespace wordladder {
namespace {

std::string message(const std::string& cause, const Place& place) {
  using plumbing::formatted;
  if (place.file.empty())
    return place.line == 0 ? cause : formatted("line {}: {}", place.line, cause);
  const std::string file = escape::terminal(place.file);
  return place.line == 0 ? formatted("{}: {}", file, cause)
                         : formatted("{}:{}: {}", file, place.line, cause);
}

}  // namespace

Error::Error(ErrorCode code, std::string cause, Place place, int system_error)
    : std::runtime_error(message(cause, place)),
      code_(code),
      cause_(std::move(cause)),
      place_(std::move(place)),
      system_error_(system_error) {}

}  // namespace wordladder
