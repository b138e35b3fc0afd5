file(GLOB common_sources CONFIGURE_DEPENDS common/*.cpp)
add_library(tools_common STATIC ${common_sources})
target_include_directories(tools_common PUBLIC .)
target_compile_definitions(tools_common PRIVATE JUMPKIT_VERSION="${PROJECT_VERSION}")
target_link_libraries(tools_common PUBLIC game_internal
                                   PRIVATE Boost::program_options nlohmann_json::nlohmann_json)

foreach(tool IN ITEMS pegsolve)
  file(GLOB sources CONFIGURE_DEPENDS ${tool}/*.cpp)
  add_executable(${tool} ${sources})
  target_link_libraries(${tool} PRIVATE tools_common)
endforeach()
