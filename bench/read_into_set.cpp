// The baseline for loading: only read a list into a hash set, and print how many words it has.

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <unordered_set>

int main(int count, char** arguments) {  // NOLINT(bugprone-exception-escape)
  if (count != 2) return 2;
  std::ifstream file(arguments[1]);
  std::unordered_set<std::string> words;
  for (std::string word; std::getline(file, word);) words.insert(word);
  std::cout << words.size() << '\n' << std::flush;
  std::_Exit(file.eof() ? 0 : 2);  // Freeing the set is no part of reading it.
}
