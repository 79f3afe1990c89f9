/// Every parser of our own behind one kind of function, for the fuzzer and for the tests that replay it.
#pragma once

#include "core/formats/Formats.h"

namespace tw::test {

struct Parser {
    /// Also the folder of its seeds and findings in tests/data/fuzz.
    QString name;
    /// Returns whether the bytes were accepted. It must not crash, hang or swell on any.
    std::function<bool(const QByteArray&)> feed;
};

std::vector<Parser> allParsers(const Formats& formats);

} // namespace tw::test
