get_filename_component(_tensorwell_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
set(smartredis_INCLUDE_DIR "${_tensorwell_prefix}/include/smartredis")
if(NOT TARGET smartredis)
  add_library(smartredis SHARED IMPORTED)
  set_target_properties(smartredis PROPERTIES
    IMPORTED_LOCATION "${_tensorwell_prefix}/lib/libtensorwell-smartredis.so"
    INTERFACE_INCLUDE_DIRECTORIES "${smartredis_INCLUDE_DIR}")
endif()
