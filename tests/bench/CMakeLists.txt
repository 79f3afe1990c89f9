# Built by scripts/bench, not by default.
add_executable(tilewright-bench EXCLUDE_FROM_ALL)
tilewright_sources(tilewright-bench HEADERS widgets PRIVATE tw_features tw_dcl QuaZip::QuaZip ${STORM_LIBRARY})
add_dependencies(tilewright-bench tilewright-cli)
