# scripts/fuzz builds this with libFuzzer. Other builds only compile it.
if(CMAKE_CXX_FLAGS_RELEASE MATCHES "fuzzer")
    add_executable(tilewright-fuzz)
    target_link_options(tilewright-fuzz PRIVATE -fsanitize=fuzzer)
    add_dependencies(tilewright-fuzz tw_plugins)
else()
    add_library(tilewright-fuzz OBJECT)
endif()
tilewright_sources(tilewright-fuzz HEADERS gui PRIVATE tw_parsers)
