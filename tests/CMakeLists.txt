file(GLOB sources CONFIGURE_DEPENDS library/*.cpp)
list(FILTER sources EXCLUDE REGEX "/allocation_test\\.cpp$")
add_executable(wordladder_tests ${sources})
target_compile_definitions(wordladder_tests PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures"
  DAILY_PUZZLES="${PROJECT_SOURCE_DIR}/data/days.tsv")
set(tests wordladder_tests)

# It replaces operator new, as the sanitizers do, so it is a program of its own.
if(NOT WORDLADDER_SANITIZE)
  add_executable(wordladder_allocation_test library/allocation_test.cpp)
  list(APPEND tests wordladder_allocation_test)
endif()

foreach(test IN LISTS tests)
  wordladder_settings(${test})
  target_compile_options(${test} PRIVATE -O1) # Much quicker to compile.
  target_link_libraries(${test} PRIVATE wordladder_plumbing wordladder_reference wordladder_GTest)
  set_target_properties(${test} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  add_test(NAME ${test} COMMAND ${test} --gtest_brief=1)
endforeach()

add_executable(wordladder_first ${PROJECT_SOURCE_DIR}/examples/first.cpp)
wordladder_settings(wordladder_first)
target_link_libraries(wordladder_first PRIVATE wordladder::wordladder)
# Two tests, as one that matches the output ignores the status.
add_test(NAME first_program_status COMMAND wordladder_first)
add_test(NAME first_program_output COMMAND wordladder_first)
set_tests_properties(first_program_output
  PROPERTIES PASS_REGULAR_EXPRESSION "^cold\ncord\ncard\nward\nwarm\n")
