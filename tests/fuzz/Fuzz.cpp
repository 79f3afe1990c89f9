/// libFuzzer's entry point. TILEWRIGHT_PARSER names the parser.
#include "tests/parsers/Parsers.h"

#include <QCoreApplication>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static const auto feed = [] {
        static int count = 1;
        static std::string name = "tilewright-fuzz";
        static char* arguments = name.data();
        new QCoreApplication(count, &arguments);
        for (const tw::test::Parser& parser :
             tw::test::allParsers(*new tw::Formats(tw::Formats::installed())))
            if (parser.name == qEnvironmentVariable("TILEWRIGHT_PARSER"))
                return parser.feed;
        qFatal("TILEWRIGHT_PARSER names no parser");
    }();
    feed(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
