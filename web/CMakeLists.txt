# The engine for WebAssembly. ./dev web runs this with Emscripten's toolchain file.
cmake_minimum_required(VERSION 3.21)
project(wordladder_web LANGUAGES C CXX)

set(CMAKE_BUILD_TYPE MinSizeRel)
set(CMAKE_CXX_FLAGS_MINSIZEREL "-Oz -DNDEBUG")
# Linking without -flto still optimises our code as a whole, and spares building a second libc++.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fwasm-exceptions> -mbulk-memory -flto)

# fmt then holds code only for the types that we format, which spares its fractions.
add_compile_definitions(FMT_HEADER_ONLY= FMT_BUILTIN_TYPES=0 FMT_OPTIMIZE_SIZE=2)

set(WORDLADDER_OWN_ENGLISH ON)
add_subdirectory(.. wordladder)
set_target_properties(wordladder wordladder_system wordladder_utf8proc_objects wordladder_ZLIB_objects
  PROPERTIES POSITION_INDEPENDENT_CODE OFF)
target_compile_definitions(wordladder_ZLIB_objects PRIVATE DYNAMIC_CRC_TABLE)

# The download is built for size, all but the loops that a query spends its time in.
set_source_files_properties(../src/graph/level_search.cpp
  TARGET_DIRECTORY wordladder PROPERTIES COMPILE_OPTIONS -O3 SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(engine convert.cpp engine.cpp english.cpp parts.cpp transcode.cpp)
wordladder_settings(engine)
target_link_libraries(engine PRIVATE wordladder_bindings embind)
# src/load.ts fetches the .wasm itself, so one build serves Node, browsers and bundlers.
target_link_options(engine PRIVATE -fwasm-exceptions -mbulk-memory --no-entry
  -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 --profiling-funcs)
# Functions with like names are alike, and compress better side by side. The names then go.
add_custom_command(TARGET engine POST_BUILD
  COMMAND wasm-opt --enable-bulk-memory --enable-exception-handling --reorder-functions-by-name
    engine.wasm -o engine.wasm)
