# The project's own warnings and sanitizers. They never reach a program that links the library.
function(wordladder_settings target)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF UNITY_BUILD_BATCH_SIZE 0)
  if(NOT DEFINED CMAKE_UNITY_BUILD) # Compiling many files as one takes less than half as long.
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON)
  endif()
  target_compile_features(${target} PRIVATE cxx_std_20)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wsign-conversion -Wshadow)
  # A fused multiply-add rounds differently, and a seed must give the same puzzles everywhere.
  target_compile_options(${target} PRIVATE -ffp-contract=off)
  if(WORDLADDER_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Collecting its garbage later saves the compiler an eighth of its time, for 150 MB.
    target_compile_options(${target} PRIVATE --param=ggc-min-heapsize=500000)
    # Or it would inline less in a large unit than in each of its files.
    target_compile_options(${target} PRIVATE --param=inline-unit-growth=80)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND MINGW AND CMAKE_SYSTEM_PROCESSOR MATCHES "AMD64|x86_64")
    # It cannot align the stack for AVX2, yet assumes that it has: GCC bug 54412.
    target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move)
  endif()
  if(MINGW AND WORDLADDER_STATIC_DEPENDENCIES)
    target_link_options(${target} PRIVATE -static)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict) # False alarms: GCC bug 105329.
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # Clang 19 blames us for a deprecated call inside libstdc++ 12's stable_sort. g++ checks ours.
    target_compile_options(${target} PRIVATE -Wno-deprecated-declarations)
  endif()
  if(WORDLADDER_SANITIZE)
    target_compile_options(${target} PRIVATE
      -fsanitize=${WORDLADDER_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
    target_link_options(${target} PRIVATE -fsanitize=${WORDLADDER_SANITIZE})
  endif()
  if(WORDLADDER_PYTHON)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  endif()
endfunction()
