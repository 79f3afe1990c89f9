#include "core/analysis/detect/Mentions.h"

#include "core/analysis/profile/TextPattern.h"

#include <QJsonArray>

namespace tw {
namespace {

QString patternAfterName(const QString& rest)
{
    static const QRegularExpression withCell(R"(^(\.\pL+)?(\W+?)\s*-?\d+(?:\.\d+)?\s*([^\w.-]+?)\s*-?\d+)");
    static const QRegularExpression withAnchor(R"(^(\.\pL+)?([:#@,;|])\s*[\w-]+$)");
    static const QRegularExpression other(R"(^(\.\pL+)?(\W?))");
    if (const QRegularExpressionMatch match = withCell.match(rest); match.hasMatch())
        return literalPattern(match.captured(1) + match.captured(2)) + "{x}" +
               literalPattern(match.captured(3)) + "{y}*";
    if (const QRegularExpressionMatch match = withAnchor.match(rest); match.hasMatch())
        return match.captured(1) + match.captured(2) + "{anchor}";
    const QRegularExpressionMatch match = other.match(rest);
    return literalPattern(match.captured()) + (match.capturedLength() < rest.size() ? "*" : "");
}

} // namespace

QJsonValue Mention::pattern(const QString& slot) const
{
    const QString plain = before + slot + after;
    return hasFolder ? QJsonValue(QJsonArray{before + "*/" + slot + after, plain}) : plain;
}

Mentions::Mentions(const QStringList& names)
{
    for (int map = static_cast<int>(names.size()) - 1; map >= 0; --map)
        if (!names[map].isEmpty())
            m_maps.insert(names[map].trimmed().toCaseFolded(), map);
}

std::optional<Mention> Mentions::find(const QString& text) const
{
    if (const int map = mapNamed(text); map >= 0)
        return Mention{map, {}, {}};
    static const QRegularExpression token("[^\\s,;:|=()\"'#@]+");
    static const QRegularExpression letter(R"(\pL|\d[-_]\d)");
    static const QRegularExpression toPrefix("^to[_-]?", QRegularExpression::CaseInsensitiveOption);
    // A command may come before the name, but no sentence.
    constexpr int mostBefore = 2;
    int count = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        const QString whole = match.captured();
        const qsizetype fileStart = whole.lastIndexOf(u'/') + 1;
        const qsizetype dot = whole.lastIndexOf(u'.');
        for (const qsizetype start : {qsizetype{0}, fileStart, toPrefix.match(whole).capturedLength()}) {
            for (const qsizetype end : {whole.size(), dot > start ? dot : whole.size()}) {
                const QString name = whole.mid(start, end - start);
                const int map = mapNamed(name);
                if (map < 0 || !name.contains(letter))
                    continue;
                const bool hasFolder = start > 0 && start == fileStart;
                return Mention{map,
                               literalPattern(text.left(match.capturedStart() + (hasFolder ? 0 : start))),
                               patternAfterName(text.mid(match.capturedStart() + end)), hasFolder};
            }
        }
        if (++count > mostBefore)
            break;
    }
    return std::nullopt;
}

} // namespace tw
