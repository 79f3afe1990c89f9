#include "core/base/Text.h"

#include <QLocale>
#include <QTextStream>

#include <cmath>

namespace tw {

QString toText(double number)
{
    const double size = std::abs(number);
    if (size == 0)
        return QStringLiteral("0");
    return QString::number(number, size >= 1e-7 && size < 1e21 ? 'f' : 'g', QLocale::FloatingPointShortest);
}

QString decodeText(const QByteArray& bytes)
{
    return QTextStream(bytes).readAll().replace("\r\n", "\n").replace(u'\r', u'\n');
}

std::optional<double> toNumber(QStringView text)
{
    bool ok = false;
    const double number = text.toDouble(&ok);
    return ok && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

QString printable(const QString& text)
{
    QString result;
    for (const QChar letter : text) {
        if (letter.category() == QChar::Other_Control)
            result += QStringLiteral("\\x%1").arg(uint{letter.unicode()}, 2, 16, QChar(u'0'));
        else
            result += letter;
    }
    return result;
}

} // namespace tw
