# Which expansions a build has, as tools/make/expansions.mk finds them for make. Sets `sets`, `symbols`
# and `expansion_sources`.
set(CARC_EXPANSIONS all CACHE STRING "The expansions to build in: all, none, or a list of names")
option(CARC_ROBBERS_SON "Build with the Robber's Son tiles and rule" ON)
option(CARC_FAN_EXPANSIONS "Build with the expansions by fans, which are for non-commercial use" ON)

set(list_file "${root}/lib/expansions/list.txt")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${list_file}")
file(STRINGS "${list_file}" lines REGEX "^[a-z]")
list(TRANSFORM lines REPLACE " .*" "" OUTPUT_VARIABLE known)
string(REGEX MATCHALL "[^ ,;]+" asked "${CARC_EXPANSIONS}")
foreach(name IN LISTS asked)
  if(NOT name IN_LIST known AND NOT name MATCHES "^(all|none)$")
    list(JOIN known " " names)
    message(FATAL_ERROR "CARC_EXPANSIONS: there is no expansion \"${name}\". Use all, none, or any of: ${names}")
  endif()
endforeach()
if("all" IN_LIST asked)
  set(asked ${known})
endif()
if(NOT CARC_ROBBERS_SON)
  list(REMOVE_ITEM asked robbers-son)
endif()
foreach(line IN LISTS lines)
  string(REGEX MATCH "^[^ ]+" name "${line}")
  if(name IN_LIST asked AND (CARC_FAN_EXPANSIONS OR NOT line MATCHES " fan$"))
    string(REGEX MATCHALL "[+][^ ]+" brought "${line}")
    string(REPLACE "+" "" brought "${brought}")
    list(APPEND asked ${brought})
  endif()
endforeach()

foreach(variable expansion_sources chosen_sets unchosen_sets sets declared chosen packs left_out left_out_sets)
  set(${variable} "")
endforeach()
set(symbols "${root}/data/symbols/base.json")
foreach(line IN LISTS lines)
  string(REGEX MATCHALL "[^ ]+" words "${line}")
  list(GET words 0 name)
  string(REPLACE "-" "_" c_name "${name}")
  if(name IN_LIST asked AND (CARC_FAN_EXPANSIONS OR NOT "fan" IN_LIST words))
    file(GLOB found CONFIGURE_DEPENDS "${root}/lib/expansions/${c_name}.c" "${root}/lib/expansions/${c_name}/*.c")
    list(APPEND expansion_sources ${found})
    if(found)
      string(APPEND declared "extern const carc_expansion carc_${c_name};\n")
      string(APPEND chosen "&carc_${c_name},\n")
    else()
      string(APPEND packs "\"${name}\",\n")
    endif()
    file(GLOB found CONFIGURE_DEPENDS "${root}/data/symbols/${name}.json")
    list(APPEND symbols ${found})
    list(APPEND chosen_sets ${words})
  else()
    list(APPEND unchosen_sets ${words})
    string(APPEND left_out "\"${name}\",\n")
  endif()
endforeach()

# In the order of their names, so that "base" comes before "base-gardens".
file(GLOB found CONFIGURE_DEPENDS RELATIVE "${root}/data/tiles" "${root}/data/tiles/*.json")
list(TRANSFORM found REPLACE "\\.json$" "")
list(SORT found)
foreach(name IN LISTS found)
  if(name IN_LIST unchosen_sets AND NOT name IN_LIST chosen_sets)
    string(APPEND left_out_sets "\"${name}\",\n")
  else()
    list(APPEND sets "${root}/data/tiles/${name}.json")
  endif()
endforeach()

set(extras 0)
if(packs OR CARC_PLUGINS)
  set(extras carc_catalog_add_extras)
endif()
set(lists "${CMAKE_CURRENT_BINARY_DIR}/carc_builtin_expansions.c")
file(CONFIGURE OUTPUT "${lists}" @ONLY CONTENT [[#include "catalog/builtin.h"
@declared@const carc_expansion *const carc_builtin_expansions[] = {
@chosen@0};
const char *const carc_builtin_packs[] = {
@packs@0};
bool (*const carc_builtin_extras)(carc_catalog *, carc_report *) = @extras@;
const char *const carc_left_out_expansions[] = {
@left_out@0};
const char *const carc_left_out_sets[] = {
@left_out_sets@0};
]])
list(APPEND expansion_sources "${lists}")
