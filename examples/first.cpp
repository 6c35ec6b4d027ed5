#include <iostream>
#include <wordladder/wordladder.hpp>

int main() {
  wordladder::Searcher searcher(wordladder::Dictionary::english());
  const wordladder::Solution solution = searcher.solve("cold", "warm");
  for (const std::string& word : solution.ladder) std::cout << word << '\n';
  std::cout << searcher.shortest_ladders("cold", "warm").count() << " shortest ladders\n";
  return solution ? 0 : 1;
}
