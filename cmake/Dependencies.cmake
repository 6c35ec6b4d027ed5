# Finds the library's dependencies. Nothing is downloaded, and none shows in a public header.
# Sets wordladder_headers (to compile with) and wordladder_libraries (to link with).

function(wordladder_require found what package)
  if(NOT ${found})
    message(FATAL_ERROR
      "wordladder needs ${what}. On Debian or Ubuntu, run ./dev setup, or install ${package}.")
  endif()
endfunction()

# Headers are found by path, so that a cross build can point at the host's copies.
set(wordladder_headers "")
macro(wordladder_find_headers name header package)
  find_path(WORDLADDER_${name}_HEADERS ${header})
  wordladder_require(WORDLADDER_${name}_HEADERS ${header} ${package})
  list(APPEND wordladder_headers ${WORDLADDER_${name}_HEADERS})
endmacro()
wordladder_find_headers(BOOST boost/multiprecision/cpp_int.hpp libboost-dev)
wordladder_find_headers(DATE date/date.h libhowardhinnant-date-dev)
wordladder_find_headers(FAST_FLOAT fast_float/fast_float.h libfast-float-dev)
wordladder_find_headers(FMT fmt/core.h libfmt-dev)
wordladder_find_headers(UTF8PROC utf8proc.h libutf8proc-dev)
wordladder_find_headers(ZLIB zlib.h zlib1g-dev)

# Each shared library adds to the start-up time, which is most of a short run.
if(WORDLADDER_STATIC_DEPENDENCIES)
  find_library(WORDLADDER_UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc)
  find_library(WORDLADDER_ZLIB_LIBRARY NAMES libz.a z)
else()
  find_library(WORDLADDER_UTF8PROC_LIBRARY utf8proc)
  find_library(WORDLADDER_ZLIB_LIBRARY z)
endif()
wordladder_require(WORDLADDER_UTF8PROC_LIBRARY utf8proc libutf8proc-dev)
wordladder_require(WORDLADDER_ZLIB_LIBRARY zlib zlib1g-dev)
set(wordladder_libraries ${WORDLADDER_UTF8PROC_LIBRARY} ${WORDLADDER_ZLIB_LIBRARY})

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  find_package(Iconv REQUIRED)
  list(APPEND wordladder_libraries ${CMAKE_THREAD_LIBS_INIT})
  if(NOT Iconv_IS_BUILT_IN)
    list(APPEND wordladder_headers ${Iconv_INCLUDE_DIRS})
    list(APPEND wordladder_libraries ${Iconv_LIBRARIES})
  endif()
endif()
