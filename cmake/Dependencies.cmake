# Finds the library's dependencies. Nothing is downloaded, and none shows in a public header.
# Sets wordladder_headers (to compile with) and wordladder_libraries (to link with).

function(wordladder_require found what package)
  if(NOT ${found})
    message(FATAL_ERROR
      "wordladder needs ${what}. On Debian or Ubuntu, run ./dev setup, or install ${package}.")
  endif()
endfunction()

# Header-only libraries are found by path, so that a cross build can point at the host's copies.
find_path(WORDLADDER_JSON_HEADERS nlohmann/json.hpp)
wordladder_require(WORDLADDER_JSON_HEADERS "nlohmann/json" nlohmann-json3-dev)
find_path(WORDLADDER_BOOST_HEADERS boost/multiprecision/cpp_int.hpp)
wordladder_require(WORDLADDER_BOOST_HEADERS "Boost's headers" libboost-dev)
find_path(WORDLADDER_UTF8PROC_HEADERS utf8proc.h)
wordladder_require(WORDLADDER_UTF8PROC_HEADERS utf8proc libutf8proc-dev)
find_path(WORDLADDER_ZLIB_HEADERS zlib.h)
wordladder_require(WORDLADDER_ZLIB_HEADERS zlib zlib1g-dev)
set(wordladder_headers ${WORDLADDER_JSON_HEADERS} ${WORDLADDER_BOOST_HEADERS}
  ${WORDLADDER_UTF8PROC_HEADERS} ${WORDLADDER_ZLIB_HEADERS})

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
