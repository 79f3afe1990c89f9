/// Files for tests: the project's own, the shared ones by other people, and a folder to write in.
#pragma once

#include "tests/support/Test.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>

namespace tw::test {

/// A path inside the source tree.
QString projectPath(const QString& name);
/// A path inside `../shared/data`, which lies beside the source tree.
QString sharedPath(const QString& name);

QByteArray contentsOf(const QString& path);

class Scratch {
public:
    QString path(const QString& name = {}) const { return QDir::cleanPath(m_folder.filePath(name)); }
    /// Makes the folders on the way, and returns the path.
    QString write(const QString& name, const QByteArray& bytes) const;
    /// Copies all that is in `folder` to `name`.
    void copyIn(const QString& folder, const QString& name = {}) const;

private:
    QTemporaryDir m_folder;
};

struct Run {
    int exitCode = -1;
    QString out;
    QString errors;
};

Run run(const QString& program, const QStringList& arguments);
/// Runs `tilewright-cli`.
Run cli(const QStringList& arguments);
/// With a shell's `ulimit` option in force.
Run cliUnder(const QString& limit, const QStringList& arguments);
/// What it prints with `--json`.
QJsonObject cliJson(const QStringList& arguments);
bool isInstalled(const QString& program);

} // namespace tw::test

/// Skips a test whose outside files or programs are absent, except in CI, where it fails.
#define REQUIRE_OUTSIDE(condition, what)                                                                     \
    do {                                                                                                     \
        if (!(condition)) {                                                                                  \
            QVERIFY2(!qEnvironmentVariableIsSet("CI"), "CI needs " what);                                    \
            QSKIP("This test needs " what);                                                                  \
        }                                                                                                    \
    } while (false)
#define REQUIRE_SHARED()                                                                                     \
    REQUIRE_OUTSIDE(QDir(tw::test::sharedPath({})).exists(), "the files in ../shared/data")
#define REQUIRE_PROGRAM(name) REQUIRE_OUTSIDE(tw::test::isInstalled(name), "the program " name)
