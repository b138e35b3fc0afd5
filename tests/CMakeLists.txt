find_package(GTest REQUIRED)
include(GoogleTest)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp harness/*.cpp fuzz/targets.cpp)
add_executable(game_tests ${sources})
group_by_folder(game_tests)
add_dependencies(game_tests tools)
target_include_directories(game_tests PRIVATE .)
target_compile_options(game_tests PRIVATE -O1)
target_compile_definitions(game_tests PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                              BUILD_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(game_tests PRIVATE game_internal GTest::gmock GTest::gtest_main
                                         nlohmann_json::nlohmann_json)
gtest_discover_tests(game_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)

# Only scripts/fuzz and tests/system/package build these; as targets, they are also linted.
add_executable(fuzzer EXCLUDE_FROM_ALL fuzz/fuzzer.cpp fuzz/targets.cpp)
target_include_directories(fuzzer PRIVATE .)
target_link_libraries(fuzzer PRIVATE game_internal -fsanitize=fuzzer)
add_executable(example EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/docs/example/example.cpp)
target_link_libraries(example PRIVATE game)
