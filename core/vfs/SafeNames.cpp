#include "core/vfs/SafeNames.h"

#include "core/vfs/Archive.h"

#include <QRegularExpression>

namespace tw {
namespace {

/// Leaves room below the usual 255 bytes for a number and an extension.
constexpr int longestName = 230;
constexpr int deepestPath = 64;

qsizetype extensionStart(const QString& path)
{
    const qsizetype dot = path.lastIndexOf(u'.');
    return dot > path.lastIndexOf(u'/') + 1 && path.size() - dot <= 12 ? dot : path.size();
}

QString safeName(QString name)
{
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com[0-9]|lpt[0-9])(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    for (QChar& letter : name)
        if (letter.unicode() < ' ' || letter.unicode() == 0x7F || QStringView(u"<>:\"|?*\\").contains(letter))
            letter = u'_';
    if (name.size() * 3 > longestName) {
        const QString extension = name.mid(extensionStart(name));
        name = name.left(std::min<qsizetype>(extensionStart(name), longestName));
        while ((name + extension).toUtf8().size() > longestName || name.back().isHighSurrogate())
            name.chop(1);
        name += extension;
    }
    if (name.endsWith(u'.') || name.endsWith(u' '))
        name.back() = u'_';
    // Windows takes "nul.tar.gz" for a device too. The first test only saves time.
    if ((name.size() <= 4 || name[3] == u'.' || name[4] == u'.') && device.match(name).hasMatch())
        name.prepend(u'_');
    return name;
}

} // namespace

QString SafeNames::sanitised(const QString& path)
{
    QString result;
    int depth = 0;
    for (const QString& name : path.split(u'/', Qt::SkipEmptyParts)) {
        if (name == "." || name == "..")
            continue;
        if (++depth > deepestPath)
            result.truncate(result.lastIndexOf(u'/'));
        result += (result.isEmpty() ? "" : "/") + safeName(name);
    }
    return result.isEmpty() ? QStringLiteral("_") : result;
}

void SafeNames::addFoldersOf(const QString& path)
{
    for (qsizetype slash = path.lastIndexOf(u'/'); slash > 0; slash = path.lastIndexOf(u'/', slash - 1)) {
        const qsizetype before = m_taken.size();
        m_taken.insert(foldedPath(path.left(slash)));
        if (m_taken.size() == before)
            return;
    }
}

QString SafeNames::claim(const QString& path)
{
    QString free = path;
    while (m_taken.contains(foldedPath(free))) {
        int& number = m_lastNumber[foldedPath(path)];
        number = std::max(number, 1) + 1;
        free = QString(path).insert(extensionStart(path), u'~' + QString::number(number));
    }
    m_taken.insert(foldedPath(free));
    return free;
}

} // namespace tw
