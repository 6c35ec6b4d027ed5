# Turns data/english.tsv into C++: for each word length, the words end to end and their grades.
# Usage: cmake -DINPUT=english.tsv -DOUTPUT=english.cpp -P EmbedEnglish.cmake
set(cases "")
file(READ "${INPUT}" text)
string(PREPEND text "\n")
foreach(length RANGE 1 60)
  string(REPEAT "[a-z]" ${length} word)
  string(REGEX MATCHALL "\n${word}\t[^\n]*" lines "${text}")
  string(REGEX REPLACE "[^a-z]+" "" letters "${lines}")
  string(REGEX REPLACE "[^0-9A-Z-]+" "" grades "${lines}")
  string(APPEND cases "    case ${length}: return {\"${letters}\"sv, \"${grades}\"sv};\n")
endforeach()

file(WRITE "${OUTPUT}" "// Made from data/english.tsv by cmake/EmbedEnglish.cmake.
#include \"english/english.hpp\"

namespace wordladder::detail {

EnglishWords english_words(std::size_t length, Among /*among*/) {
  using namespace std::string_view_literals;
  switch (length) {
${cases}    default: return {};
  }
}

}  // namespace wordladder::detail
")
