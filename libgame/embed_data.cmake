# embed_data(OUTPUT NAME...) writes a source file that defines game::built_in_files() with the
# bytes of each data/NAME, so that the tools need no files at run time.
function(embed_data output)
  set(assembly "")
  set(entries "")
  set(paths "")
  foreach(name IN LISTS ARGN)
    string(MAKE_C_IDENTIFIER "built_in_${name}" symbol)
    set(path ${PROJECT_SOURCE_DIR}/data/${name})
    list(APPEND paths ${path})
    string(APPEND assembly "asm(R\"(.pushsection .rodata
.balign 64
${symbol}: .incbin \"${path}\"
${symbol}_end:
.popsection)\");
extern \"C\" [[gnu::visibility(\"hidden\")]] const char ${symbol}[], ${symbol}_end[];
")
    string(APPEND entries "    {\"${name}\", {&${symbol}[0], &${symbol}_end[0]}},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include "support/built_in.hpp"
@assembly@
std::span<const game::BuiltInFile> game::built_in_files() {
  static const BuiltInFile files[] = {
@entries@  };
  return files;
}
]])
  set_source_files_properties(${output} PROPERTIES OBJECT_DEPENDS "${paths}"
                                                   SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
