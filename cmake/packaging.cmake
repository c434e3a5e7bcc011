# "cmake --install", and the Debian package, which adds only the settings file in /etc.
include(GNUInstallDirs)
set(deploy ${PROJECT_SOURCE_DIR}/deploy)
set(doc_dir ${CMAKE_INSTALL_DATADIR}/doc/sandtable)

# Our licence, and those of the libraries that are built into the programs.
function(sandtable_write_copyright file)
  file(READ ${PROJECT_SOURCE_DIR}/LICENSE text)
  string(APPEND text
    "\nThe programs also hold code from Boost (BSL-1.0), CLI11 (BSD-3-Clause) and SQLiteCpp (MIT), and the web page\n"
    "from @bufbuild/protobuf (Apache-2.0 and BSD-3-Clause; see /usr/share/common-licenses) and the packages below.\n")

  set(modules ${PROJECT_SOURCE_DIR}/node_modules)
  file(GLOB notices
    /usr/share/doc/libcli11-dev/copyright /usr/share/doc/libsqlitecpp-dev/copyright
    ${modules}/preact/LICENSE* ${modules}/@preact/signals*/LICENSE* ${modules}/@noble/*/LICENSE*
    ${modules}/marked/LICENSE* ${modules}/uqr/LICENSE*)

  foreach(notice IN LISTS notices)
    string(REGEX REPLACE "^.*/(node_modules|share/doc)/(.+)/[^/]+$" "\\2" name ${notice})
    file(READ ${notice} terms)
    string(APPEND text "\n==== ${name} ====\n\n${terms}")
  endforeach()
  file(WRITE ${file} "${text}")
endfunction()

sandtable_write_copyright(${PROJECT_BINARY_DIR}/copyright)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

install(TARGETS sandtable sandtable-client)
install(FILES ${deploy}/sandtable.service ${deploy}/sandtable-backup.service ${deploy}/sandtable-backup.timer
        DESTINATION lib/systemd/system)
install(FILES ${deploy}/sandtable.toml ${deploy}/Caddyfile ${deploy}/Caddyfile.sub-path ${deploy}/nginx.conf
              ${deploy}/nginx-sub-path.conf
        DESTINATION ${CMAKE_INSTALL_DATADIR}/sandtable)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_BINARY_DIR}/copyright DESTINATION ${doc_dir})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${doc_dir})

# dpkg keeps the operator's changes to it, which "cmake --install" would not.
install(FILES ${deploy}/sandtable.toml DESTINATION /etc/sandtable COMPONENT settings EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME sandtable)
set(CPACK_PACKAGE_CONTACT "The Sandtable authors <sandtable@localhost>" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "server for miniature wargames played at a distance")
set(CPACK_PACKAGE_DESCRIPTION
    "One member of a club runs the server, and the others open a link in a\nbrowser. It comes with a terminal client, a service and a nightly backup.")
set(CPACK_STRIP_FILES ON)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_ALL programs settings)
set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The two libraries are named again, since their symbols do not show how new they must be.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "adduser, ca-certificates, libcurl4 (>= 7.85), libsqlite3-0 (>= 3.37)")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "caddy | nginx")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA
    ${deploy}/debian/conffiles ${deploy}/debian/postinst ${deploy}/debian/prerm ${deploy}/debian/postrm)

include(CPack)
