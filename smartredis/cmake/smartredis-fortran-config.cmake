include("${CMAKE_CURRENT_LIST_DIR}/../smartredis/smartredis-config.cmake")
set(smartredis-fortran_INCLUDE_DIR "${_tensorwell_prefix}/lib/tensorwell/@COMPILER@/smartredis")
if(NOT TARGET smartredis-fortran)
  add_library(smartredis-fortran STATIC IMPORTED)
  set_target_properties(smartredis-fortran PROPERTIES
    IMPORTED_LOCATION "${smartredis-fortran_INCLUDE_DIR}/libtensorwell-smartredis-fortran.a"
    INTERFACE_INCLUDE_DIRECTORIES "${smartredis-fortran_INCLUDE_DIR}"
    INTERFACE_LINK_LIBRARIES smartredis)
endif()
