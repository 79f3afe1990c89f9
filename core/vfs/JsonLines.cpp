#include "core/vfs/JsonLines.h"

namespace tw {

QHash<QString, int> jsonLinesOf(const QString& text)
{
    struct Holder {
        QString path;
        bool isArray = false;
        int index = 0;
        /// The key or index of the value that is being read; null between values.
        QString current = {};
    };
    QHash<QString, int> lines;
    QList<Holder> holders;
    int line = 1;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar letter = text[at];
        line += letter == u'\n' ? 1 : 0;
        if (letter.isSpace() || letter == u':')
            continue;
        if (letter == u'}' || letter == u']') {
            holders.removeLast();
            continue;
        }
        if (letter == u',') {
            holders.last().current = QString();
            continue;
        }
        const qsizetype start = at;
        if (letter == u'"')
            for (++at; at < text.size() && text[at] != u'"'; ++at)
                at += text[at] == u'\\' ? 1 : 0;
        if (!holders.isEmpty() && holders.last().current.isNull()) {
            Holder& holder = holders.last();
            holder.current = u'/' + (holder.isArray ? QString::number(holder.index++)
                                                    : text.mid(start + 1, at - start - 1));
            lines.insert(holder.path + holder.current, line);
        }
        if (letter == u'{' || letter == u'[')
            holders.append({holders.isEmpty() ? QString() : holders.last().path + holders.last().current,
                            letter == u'['});
    }
    return lines;
}

} // namespace tw
