# The libraries that ours is made with. None shows in a public header.
# Makes the target wordladder_dependencies, and lists in wordladder_linked the files that it links.

list(PREPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
include(FindOrFetch)
if(DEFINED ENV{CONDA_PREFIX} AND NOT CMAKE_CROSSCOMPILING)
  list(APPEND CMAKE_SYSTEM_PREFIX_PATH $ENV{CONDA_PREFIX})
endif()

wordladder_find_or_fetch(Boost
  FIND Boost CONFIG TARGET Boost::headers
  PACKAGES libboost-dev boost libboost-devel
  SOURCES
    boost_multiprecision boostorg/multiprecision/archive/refs/tags/boost-1.90.0.tar.gz
    b28a20f95712e596b3eb8aa4ae2264363016a609a63ebc3d84ee8cb49831de67
    boost_config boostorg/config/archive/refs/tags/boost-1.90.0.tar.gz
    1390bd79fbf270e40cfe5ac6b899f4a9c4e47139b6e17b4c1f7f78822adaa9fc
  HEADERS include DEFINE BOOST_MP_STANDALONE)
wordladder_find_or_fetch(date
  FIND date CONFIG TARGET date::date
  PACKAGES libhowardhinnant-date-dev howard-hinnant-date howardhinnant_date
  SOURCES date HowardHinnant/date/archive/v3.0.4.tar.gz
    56e05531ee8994124eeb498d0e6a5e1c3b9d4fccbecdf555fe266631368fb55f
  HEADERS include)
wordladder_find_or_fetch(fast_float
  FIND FastFloat CONFIG TARGET FastFloat::fast_float
  PACKAGES libfast-float-dev fast_float fast_float
  SOURCES fast_float fastfloat/fast_float/archive/v8.1.0.tar.gz
    4bfabb5979716995090ce68dce83f88f99629bc17ae280eae79311c5340143e1
  HEADERS include)
wordladder_find_or_fetch(fmt
  FIND fmt 8 CONFIG TARGET fmt::fmt-header-only
  PACKAGES libfmt-dev fmt fmt
  SOURCES fmt fmtlib/fmt/archive/12.2.0.tar.gz
    8b852bb5aa6e7d8564f9e81394055395dd1d1936d38dfd3a17792a02bebd7af0
  HEADERS include)
# Debian 12's version, so that every package of ours knows the same letters.
wordladder_find_or_fetch(utf8proc
  FIND utf8proc TARGET utf8proc::utf8proc
  PACKAGES libutf8proc-dev utf8proc libutf8proc
  SOURCES utf8proc JuliaStrings/utf8proc/archive/v2.8.0.tar.gz
    a0a60a79fe6f6d54e7d411facbfcc867a6e198608f2cd992490e46f04b1bcecc
  HEADERS . DEFINE UTF8PROC_STATIC COMPILE utf8proc.c)
wordladder_find_or_fetch(ZLIB
  FIND ZLIB TARGET ZLIB::ZLIB
  PACKAGES zlib1g-dev zlib zlib
  SOURCES zlib madler/zlib/releases/download/v1.2.13/zlib-1.2.13.tar.gz
    b3a24de97a8fdbc835b9833169501030b8977031bcb54b3b3ac13740f846ab30
  HEADERS .
  DEFINE Z_PREFIX $<$<PLATFORM_ID:Darwin>:fdopen=fdopen> # Or it takes macOS for the classic Mac OS.
  COMPILE adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c)
add_library(wordladder_dependencies INTERFACE)
target_link_libraries(wordladder_dependencies INTERFACE ${wordladder_libraries})

if(WORDLADDER_TESTS)
  wordladder_find_or_fetch(GTest
    FIND GTest CONFIG TARGET GTest::gtest_main
    PACKAGES libgtest-dev googletest gtest
    SOURCES googletest google/googletest/archive/refs/tags/release-1.12.1.tar.gz
      81964fe578e9bd7c94dfdb09c8e4d6e6759e19967e397dbea48d1c10e45d0df2
    HEADERS googletest/include googletest COMPILE googletest/src/gtest-all.cc googletest/src/gtest_main.cc)
endif()
wordladder_refuse_missing()
if(TARGET wordladder_utf8proc_objects OR TARGET wordladder_ZLIB_objects)
  enable_language(C)
endif()

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(wordladder_dependencies INTERFACE ${CMAKE_THREAD_LIBS_INIT})
endif()
if(NOT EMSCRIPTEN AND NOT WIN32)
  find_package(Iconv REQUIRED)
  if(NOT Iconv_IS_BUILT_IN)
    target_link_libraries(wordladder_dependencies INTERFACE Iconv::Iconv)
    list(APPEND wordladder_linked ${Iconv_LIBRARIES})
  endif()
endif()
