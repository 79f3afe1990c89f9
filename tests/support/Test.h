/// What every test includes: registration, and checks that print our own types.
#pragma once

#include "core/base/CellRegion.h"
#include "core/base/Result.h"
#include "core/base/Text.h"

#include <QTest>

#include <functional>
#include <map>
#include <memory>

namespace tw {

inline char* toString(Cell cell)
{
    return QTest::toString(compose("(%1, %2)", cell.x, cell.y));
}

inline char* toString(CellRect rect)
{
    return QTest::toString(compose("(%1, %2) %3 x %4", rect.x, rect.y, rect.width, rect.height));
}

namespace test {

using Classes = std::map<std::string, std::function<std::unique_ptr<QObject>()>>;

inline Classes& classes()
{
    static Classes all;
    return all;
}

template <class Class>
bool enrol(const char* name) noexcept
{
    return classes().emplace(name, std::make_unique<Class>).second;
}

/// The value of a result that must be one. A problem fails the test with its text.
template <class T>
T valueOf(Result<T> result)
{
    if (!result)
        qFatal("%s", qPrintable(result.problem().text()));
    return std::move(*result);
}

/// The text of a result's problem, or "no problem".
template <class T>
QString problemOf(const Result<T>& result)
{
    return result ? QStringLiteral("no problem") : result.problem().text();
}

} // namespace test
} // namespace tw

#define TILEWRIGHT_TEST(Class) [[maybe_unused]] const bool enrolled##Class = tw::test::enrol<Class>(#Class);

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const auto searchedOnce = QString(text);                                                             \
        QVERIFY2(searchedOnce.contains(part), qPrintable(searchedOnce.left(2000)));                          \
    } while (false)
