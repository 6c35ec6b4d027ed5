// Windows takes and gives files as handles, and text as UTF-16.
#pragma once

#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <io.h>
#include <windows.h>

#include <string>
#include <string_view>

namespace wordladder::os {

inline HANDLE handle_of(int file) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(file));  // NOLINT(performance-no-int-to-ptr)
}

// With the flags that refuse a bad sequence, these give nothing for text that has one.

inline std::wstring widened(std::string_view text, UINT page = CP_UTF8, DWORD flags = 0) {
  const auto size = static_cast<int>(text.size());
  std::wstring wide(text.size(), 0);
  const int count = MultiByteToWideChar(page, flags, text.data(), size, wide.data(), size);
  wide.resize(static_cast<std::size_t>(count));
  return wide;
}

inline std::string narrowed(std::wstring_view wide, DWORD flags = 0) {
  const auto size = static_cast<int>(wide.size());
  std::string text(3 * wide.size(), 0);
  const int count = WideCharToMultiByte(CP_UTF8, flags, wide.data(), size, text.data(), 3 * size,
                                        nullptr, nullptr);
  text.resize(static_cast<std::size_t>(count));
  return text;
}

}  // namespace wordladder::os
