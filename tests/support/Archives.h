/// Archives for tests, built byte by byte, and what extracting them left on disk.
#pragma once

#include "core/vfs/Archive.h"
#include "tests/support/Maps.h"

namespace tw::test {

using NamedBytes = QList<std::pair<QByteArray, QByteArray>>;

/// Little-endian.
QByteArray u32(quint32 value);
QByteArray quakePak(const NamedBytes& entries);
SharedArchive openArchive(const QString& location);
QByteArray sha256Of(const QByteArray& bytes);
/// By path, relative to the folder.
QMap<QString, QByteArray> filesBelow(const QString& folder);
/// Runs, repeats, words and noise.
QByteArray randomBytes(Dice& dice, int size);

} // namespace tw::test
