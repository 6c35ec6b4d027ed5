#include <algorithm>
#include <new>
#include <thread>
#include <vector>

#include "system/system.hpp"
#include "system/windows/wide.hpp"

// It must follow windows.h.
#include <shellapi.h>

namespace wordladder::os {

// main() gets its arguments in a code page that lacks most letters, and maybe with ???? expanded.
std::span<char* const> start_program(int count, char** /*words*/) {
  static std::vector<std::string> texts;
  static std::vector<char*> pointers;
  wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
  if (wide == nullptr) throw std::bad_alloc();
  for (int at = 1; at < count; ++at) texts.push_back(narrowed(wide[at]));
  LocalFree(static_cast<void*>(wide));
  pointers.resize(texts.size() + 1);  // getopt may look for a null at the end.
  std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
  return {pointers.data(), texts.size()};
}

int process_id() { return static_cast<int>(GetCurrentProcessId()); }

unsigned usable_cores() { return std::max(1U, std::thread::hardware_concurrency()); }

// Windows gives huge pages only to a privileged user.
void advise_huge_pages(void* /*block*/, std::size_t /*bytes*/) {}
void start_heap_on_huge_pages() {}

}  // namespace wordladder::os
