get_filename_component(_tensorwell_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

if(NOT TARGET tensorwell::tensorwell)
  add_library(tensorwell::tensorwell SHARED IMPORTED)
  set_target_properties(tensorwell::tensorwell PROPERTIES
    IMPORTED_LOCATION "${_tensorwell_prefix}/lib/libtensorwell.so"
    INTERFACE_INCLUDE_DIRECTORIES "${_tensorwell_prefix}/include")
endif()

# Module files are per compiler, so the project's own compiles the source, and only if a target links it.
function(_tensorwell_add_module name source)
  set(modules "${CMAKE_CURRENT_BINARY_DIR}/tensorwell_${name}_modules")
  add_library(tensorwell_${name} STATIC EXCLUDE_FROM_ALL "${_tensorwell_prefix}/share/tensorwell/${source}")
  set_target_properties(tensorwell_${name} PROPERTIES
    Fortran_FORMAT FREE
    Fortran_MODULE_DIRECTORY "${modules}"
    POSITION_INDEPENDENT_CODE ON)
  target_include_directories(tensorwell_${name} INTERFACE "${modules}")
  target_link_libraries(tensorwell_${name} PUBLIC ${ARGN})
  add_library(tensorwell::${name} ALIAS tensorwell_${name})
endfunction()

if(CMAKE_Fortran_COMPILER_LOADED AND NOT TARGET tensorwell::fortran)
  _tensorwell_add_module(fortran tensorwell.F90 tensorwell::tensorwell)
  _tensorwell_add_module(fortran_unlinked tensorwell_unlinked.F90)
endif()
