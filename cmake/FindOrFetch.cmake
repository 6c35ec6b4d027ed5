# Finds a library on this computer, or else fetches its source at a pinned version.

set(WORDLADDER_MIRROR https://github.com CACHE STRING "Where the sources of missing libraries are fetched from")

# Sets `result` to the folder that holds the source called `name`. It is empty if that cannot be
# had. FetchContent's variables are honoured, but FetchContent itself would stop at the first
# failure, and take these names from a project that we are part of.
function(wordladder_source result name path sha256)
  string(TOUPPER ${name} upper)
  set(${result} "${FETCHCONTENT_SOURCE_DIR_${upper}}" PARENT_SCOPE)
  if(FETCHCONTENT_SOURCE_DIR_${upper})
    return()
  endif()

  string(SUBSTRING ${sha256} 0 8 version)
  set(folder ${PROJECT_BINARY_DIR}/fetched/${name}-${version})
  if(NOT EXISTS ${folder})
    get_property(timed_out GLOBAL PROPERTY wordladder_timed_out)
    if(FETCHCONTENT_FULLY_DISCONNECTED OR timed_out)
      return()
    endif()
    set(url ${WORDLADDER_MIRROR}/${path})
    message(STATUS "Fetching ${url}")
    file(DOWNLOAD ${url} ${folder}.tar.gz STATUS status INACTIVITY_TIMEOUT 30 TLS_VERIFY ON)
    list(POP_FRONT status code)
    if(NOT code EQUAL 0)
      set_property(GLOBAL PROPERTY wordladder_why_not "${url}: ${status}")
      if(code EQUAL 28) # The rest would each take as long to fail.
        set_property(GLOBAL PROPERTY wordladder_timed_out ON)
      endif()
      return()
    endif()
    file(SHA256 ${folder}.tar.gz actual)
    if(NOT actual STREQUAL sha256)
      set_property(GLOBAL PROPERTY wordladder_why_not "${url}: its SHA-256 is not the pinned one")
      return()
    endif()
    # It gets its name only when whole, in case the run is interrupted.
    file(ARCHIVE_EXTRACT INPUT ${folder}.tar.gz DESTINATION ${folder}.unpacked)
    file(GLOB top LIST_DIRECTORIES ON ${folder}.unpacked/*)
    file(RENAME ${top} ${folder})
    file(REMOVE_RECURSE ${folder}.unpacked ${folder}.tar.gz)
  endif()
  set(${result} ${folder} PARENT_SCOPE)
endfunction()

# Makes the target wordladder_NAME, and adds it to the list wordladder_libraries.
#   FIND      the arguments of find_package, and TARGET the target that it makes
#   PACKAGES  its names for apt, Homebrew and conda
#   SOURCES   for each archive: a name, its path on the mirror, and its SHA-256
#   HEADERS   the folders of a source to include, and DEFINE what they need defined
#   COMPILE   the files of a source to compile, or none for a library of headers
function(wordladder_find_or_fetch name)
  cmake_parse_arguments(PARSE_ARGV 1 "" "" TARGET "FIND;PACKAGES;SOURCES;HEADERS;DEFINE;COMPILE")
  set(ours wordladder_${name})
  add_library(${ours} INTERFACE)
  set(headers "")
  if(WORDLADDER_STATIC_DEPENDENCIES)
    list(PREPEND CMAKE_FIND_LIBRARY_SUFFIXES ${CMAKE_STATIC_LIBRARY_SUFFIX})
  endif()
  list(GET _SOURCES 0 first)
  string(TOUPPER ${first} first)
  if(NOT FETCHCONTENT_SOURCE_DIR_${first} AND NOT TARGET ${_TARGET})
    find_package(${_FIND} QUIET)
  endif()
  set(found OFF)
  if(TARGET ${_TARGET} AND NOT FETCHCONTENT_SOURCE_DIR_${first})
    set(found ON)
  endif()

  # A wheel goes to other computers, so it takes a shared library only as a last resort.
  set(library "${${name}_LIBRARIES}")
  set(whole OFF)
  if(NOT found OR (SKBUILD AND library MATCHES "\\.(so|dylib)$"))
    set(whole ON)
    while(_SOURCES AND whole)
      list(POP_FRONT _SOURCES source path sha256)
      wordladder_source(folder ${source} ${path} ${sha256})
      if(NOT folder)
        set(whole OFF)
      endif()
      list(TRANSFORM _HEADERS PREPEND "${folder}/" OUTPUT_VARIABLE some)
      list(APPEND headers ${some})
    endwhile()
  endif()

  if(whole)
    message(STATUS "Using the source of ${name} in ${folder}")
    # First, as the folder of a library that was found may hold other versions of these headers.
    set(wordladder_libraries ${ours} ${wordladder_libraries} PARENT_SCOPE)
    target_compile_definitions(${ours} INTERFACE ${_DEFINE})
    if(_COMPILE)
      list(TRANSFORM _COMPILE PREPEND ${folder}/)
      add_library(${ours}_objects OBJECT EXCLUDE_FROM_ALL ${_COMPILE})
      target_include_directories(${ours}_objects SYSTEM PRIVATE ${headers})
      target_compile_definitions(${ours}_objects PRIVATE ${_DEFINE})
      target_compile_options(${ours}_objects PRIVATE -w -ffunction-sections -fdata-sections)
      set_target_properties(${ours}_objects PROPERTIES
        C_STANDARD 11 CXX_STANDARD 20 C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
      target_sources(${ours} INTERFACE $<TARGET_OBJECTS:${ours}_objects>)
    endif()
  elseif(found)
    set(wordladder_libraries ${wordladder_libraries} ${ours} PARENT_SCOPE)
    get_target_property(headers ${_TARGET} INTERFACE_INCLUDE_DIRECTORIES)
    if(_COMPILE)
      target_link_libraries(${ours} INTERFACE ${_TARGET})
      set(wordladder_linked ${wordladder_linked} ${library} PARENT_SCOPE)
    endif()
  else()
    list(JOIN _PACKAGES "|" packages)
    set(wordladder_missing ${wordladder_missing} "${name}|${packages}" PARENT_SCOPE)
  endif()
  if(headers)
    target_include_directories(${ours} SYSTEM INTERFACE ${headers})
  endif()
endfunction()

# Stops if anything could be neither found nor fetched, and names it all.
function(wordladder_refuse_missing)
  if(NOT wordladder_missing)
    return()
  endif()
  set(columns names apt brew conda)
  foreach(row IN LISTS wordladder_missing)
    string(REPLACE "|" ";" row ${row})
    foreach(column cell IN ZIP_LISTS columns row)
      string(APPEND ${column}_text " ${cell}")
    endforeach()
  endforeach()
  get_property(why_not GLOBAL PROPERTY wordladder_why_not)
  if(NOT why_not)
    set(why_not "FETCHCONTENT_FULLY_DISCONNECTED is set")
  endif()
  # A line that starts with a space is not wrapped.
  message(FATAL_ERROR
    " wordladder needs libraries that are not installed:${names_text}\n"
    " They could not be fetched (${why_not}).\n"
    " Go online, or install them with one of these commands, and try again:\n"
    "   sudo apt install${apt_text}\n"
    "   brew install${brew_text}\n"
    "   conda install -c conda-forge${conda_text}\n")
endfunction()
