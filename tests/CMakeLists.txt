find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp harness/*.cpp)
add_executable(game_tests ${sources})
group_by_folder(game_tests)
add_dependencies(game_tests tools)
set_target_properties(game_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(game_tests PRIVATE .)
target_compile_options(game_tests PRIVATE -O1)
target_compile_definitions(game_tests PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                              BUILD_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(game_tests PRIVATE game_internal GTest::gmock GTest::gtest_main
                                         nlohmann_json::nlohmann_json)
gtest_discover_tests(game_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
