file(GLOB sources CONFIGURE_DEPENDS *.cpp commands/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(wordladder_commands OBJECT ${sources})
wordladder_settings(wordladder_commands)
target_include_directories(wordladder_commands PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(wordladder_commands PUBLIC wordladder_options)

add_executable(wordladder_cli main.cpp)
wordladder_settings(wordladder_cli)
target_link_libraries(wordladder_cli PRIVATE wordladder_commands)
set_target_properties(wordladder_cli PROPERTIES
  OUTPUT_NAME wordladder
  INSTALL_RPATH_USE_LINK_PATH ON
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# glibc stays dynamic, as its iconv loads modules at run time.
if(WORDLADDER_STATIC_DEPENDENCIES AND NOT WORDLADDER_SANITIZE AND NOT APPLE)
  target_link_options(wordladder_cli PRIVATE -Wl,--gc-sections,--as-needed)
  # Fedora installs the static C++ runtime only on request.
  include(CheckLinkerFlag)
  check_linker_flag(CXX "-static-libstdc++;-static-libgcc" WORDLADDER_HAS_STATIC_RUNTIME)
  if(WORDLADDER_HAS_STATIC_RUNTIME)
    target_link_options(wordladder_cli PRIVATE -static-libstdc++ -static-libgcc)
  endif()
endif()

if(WORDLADDER_INSTALL AND UNIX AND (CMAKE_CROSSCOMPILING_EMULATOR OR NOT CMAKE_CROSSCOMPILING))
  add_executable(wordladder_manual manual/main.cpp)
  wordladder_settings(wordladder_manual)
  target_link_libraries(wordladder_manual PRIVATE wordladder_commands)
  set(pages wordladder.1 wordladder.bash _wordladder wordladder.fish)
  add_custom_command(OUTPUT ${pages}
    COMMAND wordladder_manual ${CMAKE_CURRENT_BINARY_DIR}
    DEPENDS wordladder_manual
    COMMENT "Writing the manual page and the shell completions"
    VERBATIM)
  add_custom_target(wordladder_manual_pages ALL DEPENDS ${pages})
endif()
