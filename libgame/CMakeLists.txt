include(embed_data.cmake)

# game_part(NAME GLOB...) compiles some sources once, for each of the libraries below.
function(game_part name)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${sources})
  group_by_folder(${name})
  set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                                           VISIBILITY_INLINES_HIDDEN ON)
  target_include_directories(${name} PUBLIC include plumbing)
  if(ARGN MATCHES "^src/")
    target_include_directories(${name} PUBLIC src)
  endif()
  target_link_libraries(${name} PUBLIC fmt::fmt)
  # Calls within the library bind directly, so that they can be inlined and cost nothing at start-up.
  # GCC fuses the loops that add the network's rows, and then cannot vectorise them.
  target_compile_options(${name} PRIVATE $<$<NOT:$<BOOL:${EMSCRIPTEN}>>:-fno-semantic-interposition>
                                         $<$<CXX_COMPILER_ID:GNU>:-fno-loop-unroll-and-jam>)
  # Its own way to clear a small struct, `rep stos`, is slow to start.
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    target_compile_options(${name} PRIVATE -mstringop-strategy=libcall)
  endif()
endfunction()

function(game_library name kind)
  add_library(${name} ${kind})
  target_compile_features(${name} PUBLIC cxx_std_20)
  target_include_directories(${name} PUBLIC
                             $<BUILD_INTERFACE:${CMAKE_CURRENT_FUNCTION_LIST_DIR}/include>)
  target_link_libraries(${name} PRIVATE ${ARGN})
  add_library(Jumpkit::${name} ALIAS ${name})
endfunction()

game_part(game_text plumbing/text/*.cpp)
game_part(game_rules src/support/*.cpp src/peg/*.cpp src/checkers/*.cpp src/record/*.cpp)
game_part(game_peg src/peg/*/*.cpp src/peg/*/*/*.cpp)
# GCC would give each address of a batch a counter of its own, and run out of registers.
target_compile_options(game_peg PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-ivopts>)
game_part(game_engine src/checkers/perft/*.cpp src/engine/*.cpp src/engine/*/*.cpp src/match/*.cpp
          src/match/*/*.cpp src/play/*.cpp)
game_part(game_bare src/bare/*.cpp)
if(EMSCRIPTEN)
  # The npm package asks none of these questions, so their code is not even compiled.
  foreach(part game_peg game_engine)
    get_target_property(sources ${part} SOURCES)
    list(FILTER sources EXCLUDE REGEX "/src/(peg/(shortest|survey|walk)|engine/learning|match/hub)/")
    set_target_properties(${part} PROPERTIES SOURCES "${sources}")
  endforeach()
  # All but these are compiled for size.
  set_source_files_properties(src/engine/search.cpp src/engine/network.cpp
                              PROPERTIES COMPILE_OPTIONS -O2)
  set_source_files_properties(src/peg/space/dense/kernel_portable.cpp PROPERTIES COMPILE_OPTIONS -O3)
endif()
if(JUMPKIT_NETWORK_OPTIONS)
  set_source_files_properties(src/engine/network.cpp src/engine/learning/fitter.cpp
                              PROPERTIES COMPILE_OPTIONS "${JUMPKIT_NETWORK_OPTIONS}")
endif()
target_include_directories(game_rules SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_link_libraries(game_rules PRIVATE nlohmann_json::nlohmann_json)
file(GLOB built_in CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/data
     ${PROJECT_SOURCE_DIR}/data/boards/*.txt ${PROJECT_SOURCE_DIR}/data/variants/*.* ${PROJECT_SOURCE_DIR}/data/*.*)
if(EMSCRIPTEN)
  set(left_out "^variants/.*\\.weights$|\\.csv$")
elseif(engine IN_LIST wanted_parts)
  set(left_out "^$")
else()
  set(left_out "\\.weights$")
endif()
embed_data(${CMAKE_CURRENT_BINARY_DIR}/built_in_files.cpp ${left_out} ${built_in})
target_sources(game_rules PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/built_in_files.cpp)

game_library(game_core STATIC game_text game_rules game_peg game_engine game_bare)
if(JUMPKIT_CORE_ONLY)
  return()
endif()

game_part(game_system plumbing/system/*.cpp)
game_part(game_host src/host/*.cpp)
target_link_libraries(game_system PUBLIC ZLIB::ZLIB)
target_link_libraries(game_host PUBLIC TBB::tbb)
game_part(game_engine_host src/host/checkers/*.cpp)
if(peg IN_LIST wanted_parts)
  find_path(CLP_INCLUDE_DIR Clp_C_Interface.h PATH_SUFFIXES coin coin-or clp/coin REQUIRED)
  find_library(CLP_LIBRARY Clp REQUIRED)
  # One loads CLP when it is first needed, and the other is linked with it.
  foreach(part game_peg_host game_peg_host_linked)
    game_part(${part} src/host/peg/*.cpp)
    target_include_directories(${part} SYSTEM PRIVATE ${CLP_INCLUDE_DIR})
  endforeach()
  target_link_libraries(game_peg_host_linked PUBLIC ${CLP_LIBRARY})
  target_link_libraries(game_peg_host PUBLIC ${CMAKE_DL_LIBS})
  # The name that its run-time package installs, such as libClp.so.1.
  file(REAL_PATH ${CLP_LIBRARY} clp_file)
  string(REGEX REPLACE "(\\.so\\.[0-9]+).*" "\\1" clp_file ${clp_file})
  target_compile_definitions(game_peg_host PRIVATE JUMPKIT_CLP_FILE="${clp_file}")
endif()

# game_with(NAME PART...) is a static library of what every client needs, and of those parts.
function(game_with name)
  list(TRANSFORM ARGN REPLACE "(.+)" "game_\\1;game_\\1_host" OUTPUT_VARIABLE parts)
  game_library(${name} STATIC game_text game_system game_rules game_host ${parts})
  target_link_libraries(${name} PUBLIC fmt::fmt)
  target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/plumbing)
endfunction()
if(JUMPKIT_ONLY)
  return()
endif()

game_library(game SHARED game_text game_system game_rules game_host game_peg game_peg_host
             game_engine game_engine_host)
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(game PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
                                      LINK_DEPENDS ${exports})
target_link_options(game PRIVATE LINKER:-Bsymbolic-functions LINKER:--version-script=${exports})

# The tools have a copy of the plumbing, and reach all else through the shared library.
game_library(game_plumbing STATIC game_text game_system)
target_link_libraries(game_plumbing PUBLIC game fmt::fmt)
target_include_directories(game_plumbing PUBLIC plumbing)

# Unit tests and benchmarks may use the private headers too.
game_with(game_internal peg engine)
target_include_directories(game_internal PUBLIC src)
