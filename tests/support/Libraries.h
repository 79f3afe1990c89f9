/// Skips a test of a feature that this build lacks, except in CI.
#pragma once

#include "tests/support/Scratch.h"

namespace tw::test {

enum class Library { Mspack, Tinygltf, Ebur128, Openmpt, TinyCc };

inline bool isBuiltWith(Library library)
{
    const QList<Library> lacking{
#ifdef TILEWRIGHT_LACKS_MSPACK
        Library::Mspack,
#endif
#ifdef TILEWRIGHT_LACKS_TINYGLTF
        Library::Tinygltf,
#endif
#ifdef TILEWRIGHT_LACKS_EBUR128
        Library::Ebur128,
#endif
#ifdef TILEWRIGHT_LACKS_OPENMPT
        Library::Openmpt,
#endif
#ifdef TILEWRIGHT_LACKS_TINYCC
        Library::TinyCc,
#endif
    };
    return !lacking.contains(library);
}

} // namespace tw::test

#define REQUIRE_LIBRARY(name)                                                                                \
    REQUIRE_OUTSIDE(tw::test::isBuiltWith(tw::test::Library::name), "a build with " #name)
