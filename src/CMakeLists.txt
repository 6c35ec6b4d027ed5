# The WebAssembly build brings its own form of the built-in list, its larger tables, and its
# decoder.
set(tables languages spellings)
if(NOT WORDLADDER_OWN_ENGLISH)
  list(APPEND tables clues days themes sounds)
  set(english_source ${CMAKE_CURRENT_BINARY_DIR}/english.cpp)
  add_custom_command(
    OUTPUT ${english_source}
    COMMAND ${CMAKE_COMMAND} -DINPUT=${PROJECT_SOURCE_DIR}/data/english.tsv -DOUTPUT=${english_source}
            -P ${PROJECT_SOURCE_DIR}/cmake/EmbedEnglish.cmake
    DEPENDS ${PROJECT_SOURCE_DIR}/data/english.tsv ${PROJECT_SOURCE_DIR}/cmake/EmbedEnglish.cmake
    COMMENT "Embedding the English word list"
    VERBATIM)
endif()

foreach(name IN LISTS tables)
  set(input ${PROJECT_SOURCE_DIR}/data/${name}.tsv)
  add_custom_command(
    OUTPUT ${name}.cpp
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DINPUT=${input} -DOUTPUT=${name}.cpp
            -P ${PROJECT_SOURCE_DIR}/cmake/EmbedText.cmake
    DEPENDS ${input} ${PROJECT_SOURCE_DIR}/cmake/EmbedText.cmake
    VERBATIM)
  list(APPEND english_source ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
endforeach()

set(system posix)
if(WIN32)
  set(system windows)
endif()
file(GLOB sources CONFIGURE_DEPENDS system/${system}/*.cpp)
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "/decoder\\.cpp$")
endif()
# Apart from the rest, as another iconv.h may lie among the other libraries' headers, as in conda.
add_library(wordladder_system OBJECT ${sources})
wordladder_settings(wordladder_system)
target_include_directories(wordladder_system PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(wordladder_system PRIVATE $<TARGET_NAME_IF_EXISTS:Iconv::Iconv>)
set_target_properties(wordladder_system PROPERTIES POSITION_INDEPENDENT_CODE ON)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(wordladder ${sources} ${english_source} $<TARGET_OBJECTS:wordladder_system>)
add_library(wordladder::wordladder ALIAS wordladder)
wordladder_settings(wordladder)

# Each unit pays again for the headers and their templates, so small folders share one.
# format.cpp reads fmt's headers in a way of its own.
set_target_properties(wordladder PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(unit support+text+english read+wordlist words+moves+graph+index dictionary+analysis
    search reply+play+sheet+leetcode pack choose+game)
  string(REPLACE + ";" folders ${unit})
  list(TRANSFORM folders APPEND /*.cpp)
  file(GLOB members ${folders})
  set_source_files_properties(${members} PROPERTIES UNITY_GROUP ${unit})
endforeach()
set_source_files_properties(support/format.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

target_compile_features(wordladder PUBLIC cxx_std_20)
target_compile_definitions(wordladder PRIVATE WORDLADDER_VERSION="${PROJECT_VERSION}")
target_compile_options(wordladder PRIVATE -ffunction-sections -fdata-sections)
target_include_directories(wordladder
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(wordladder PRIVATE $<BUILD_INTERFACE:wordladder_dependencies>)
set_target_properties(wordladder PROPERTIES
  POSITION_INDEPENDENT_CODE ON
  VISIBILITY_INLINES_HIDDEN ON
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

# The library with its uninstalled headers, for our own front ends and tests.
add_library(wordladder_plumbing INTERFACE)
target_link_libraries(wordladder_plumbing INTERFACE wordladder wordladder_fmt)
target_include_directories(wordladder_plumbing INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_compile_options(wordladder PRIVATE -fno-semantic-interposition)
  target_link_options(wordladder PRIVATE -Wl,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
if(WORDLADDER_FUZZ)
  target_compile_options(wordladder PRIVATE -fsanitize=fuzzer-no-link)
endif()
