#include "tests/support/Archives.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QtEndian>

namespace tw::test {

QByteArray u32(quint32 value)
{
    QByteArray bytes(4, 0);
    qToLittleEndian(value, bytes.data());
    return bytes;
}

QByteArray quakePak(const NamedBytes& entries)
{
    QByteArray data;
    QByteArray directory;
    for (const auto& [name, bytes] : entries) {
        directory += name.leftJustified(56, 0) + u32(12 + data.size()) + u32(bytes.size());
        data += bytes;
    }
    return "PACK" + u32(12 + data.size()) + u32(directory.size()) + data + directory;
}

SharedArchive openArchive(const QString& location)
{
    return valueOf(formats().locations().openArchive(location));
}

QByteArray sha256Of(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

QMap<QString, QByteArray> filesBelow(const QString& folder)
{
    QMap<QString, QByteArray> files;
    for (QDirIterator each(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         each.hasNext();) {
        const QString path = each.next();
        files[QDir(folder).relativeFilePath(path)] = contentsOf(path);
    }
    return files;
}

QByteArray randomBytes(Dice& dice, int size)
{
    QByteArray bytes;
    while (bytes.size() < size) {
        if (dice.oneIn(9))
            bytes += QByteArray(dice.between(1, 700), static_cast<char>(dice.between(0, 255)));
        else if (dice.oneIn(3))
            bytes += bytes.right(dice.between(1, 4200)).left(dice.between(2, 40));
        else if (dice.oneIn(4))
            bytes += "the tile ";
        else
            bytes += static_cast<char>(dice.between(0, 255));
    }
    return bytes.left(size);
}

} // namespace tw::test
