#include "core/editing/documents/JournalFrames.h"

#include "core/base/Text.h"
#include "core/vfs/Binary.h"

#include <QCryptographicHash>

namespace tw {
namespace {

constexpr QByteArrayView recoveryMark = "tilewright-recovery ";
constexpr int recoveryVersion = 1;
/// Eight bytes of length, and an MD5 sum.
constexpr qsizetype frameBytes = 24;

} // namespace

QByteArray recoveryHeader()
{
    return recoveryMark.toByteArray() + QByteArray::number(recoveryVersion) + '\n';
}

QByteArray framed(const QByteArray& record)
{
    return littleEndian<qint64>(record.size()) + QCryptographicHash::hash(record, QCryptographicHash::Md5) +
           record;
}

Result<QByteArrayList> framesOf(const SourceFile& file)
{
    qsizetype at = file.bytes.indexOf('\n') + 1;
    if (at == 0 || !file.bytes.startsWith(recoveryMark))
        return Problem{file.path, Tr::tr("is not a recovery file")};
    if (file.bytes.first(at - 1).sliced(recoveryMark.size()).toInt() != recoveryVersion)
        return Problem{file.path, Tr::tr("was written by a later version of Tilewright")};
    QByteArrayList records;
    while (file.bytes.size() - at >= frameBytes) {
        const auto length = qFromLittleEndian<qint64>(file.bytes.constData() + at);
        if (length < 0 || length > file.bytes.size() - at - frameBytes)
            break;
        const QByteArray record = file.bytes.sliced(at + frameBytes, length);
        if (QCryptographicHash::hash(record, QCryptographicHash::Md5) != file.bytes.sliced(at + 8, 16))
            break;
        records.append(record);
        at += frameBytes + length;
    }
    return records;
}

} // namespace tw
