find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(game_benchmarks ${sources})
group_by_folder(game_benchmarks)
set_target_properties(game_benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(game_benchmarks PRIVATE game_internal benchmark::benchmark_main)
