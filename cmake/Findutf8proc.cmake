# Only its newest releases install a CMake package of their own.
find_path(utf8proc_INCLUDE_DIR utf8proc.h)
find_library(utf8proc_LIBRARY utf8proc)
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(utf8proc REQUIRED_VARS utf8proc_LIBRARY utf8proc_INCLUDE_DIR)

if(utf8proc_FOUND)
  set(utf8proc_LIBRARIES ${utf8proc_LIBRARY})
  add_library(utf8proc::utf8proc UNKNOWN IMPORTED)
  set_target_properties(utf8proc::utf8proc PROPERTIES
    IMPORTED_LOCATION ${utf8proc_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${utf8proc_INCLUDE_DIR})
  if(utf8proc_LIBRARY MATCHES "utf8proc\\.a$")
    target_compile_definitions(utf8proc::utf8proc INTERFACE UTF8PROC_STATIC)
  endif()
endif()
