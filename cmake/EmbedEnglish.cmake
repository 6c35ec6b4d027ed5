# Turns data/english.tsv into C++: for each word length, the words end to end and their grades.
# Usage: cmake -DINPUT=english.tsv -DOUTPUT=english.cpp -P EmbedEnglish.cmake
set(cases "")
foreach(length RANGE 1 60)
  math(EXPR line_length "${length} + 11")
  file(STRINGS "${INPUT}" lines LENGTH_MINIMUM ${line_length} REGEX "^[a-z]")
  if(NOT lines)
    break()
  endif()
  string(REPEAT "[a-z]" ${length} word)
  list(FILTER lines INCLUDE REGEX "^${word}\t")
  string(REGEX REPLACE "[^a-z]+" "" letters "${lines}")
  string(REGEX REPLACE "[^0-9A-Z-]+" "" grades "${lines}")
  string(APPEND cases "    case ${length}: return {\"${letters}\"sv, \"${grades}\"sv};\n")
endforeach()

file(WRITE "${OUTPUT}" "// Made from data/english.tsv by cmake/EmbedEnglish.cmake.
#include \"english/english.hpp\"

namespace wordladder::detail {

EnglishWords english_words(std::size_t length) {
  using namespace std::string_view_literals;
  switch (length) {
${cases}    default: return {};
  }
}

}  // namespace wordladder::detail
")
