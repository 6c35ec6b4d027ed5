# The project's own warnings and sanitizers. They never reach a program that links the library.
function(wordladder_settings target)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF UNITY_BUILD_BATCH_SIZE 0)
  target_compile_features(${target} PRIVATE cxx_std_20)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wsign-conversion -Wshadow)
  if(WORDLADDER_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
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
endfunction()
