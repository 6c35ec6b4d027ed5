find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_core STABLE_ABI NB_SUPPRESS_WARNINGS NB_DOMAIN wordladder
  src/module.cpp src/convert.cpp src/game.cpp)
wordladder_settings(_core)
target_link_libraries(_core PRIVATE wordladder_bindings)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # Our zlib must not clash with one that the process has loaded already.
  target_link_options(_core PRIVATE -Wl,--exclude-libs,ALL)
endif()
set_target_properties(_core PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS _core LIBRARY DESTINATION wordladder)
if(SKBUILD AND WORDLADDER_CLI)
  # The program itself, so that the command does not wait for Python to start.
  install(TARGETS wordladder_cli RUNTIME DESTINATION ${SKBUILD_SCRIPTS_DIR})
endif()
