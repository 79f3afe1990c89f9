/// Translation, and numbers as text with a dot in every locale.
#pragma once

#include <QCoreApplication>
#include <QString>

#include <concepts>
#include <optional>
#include <string_view>

namespace tw {

/// The one translation context: every text that a user sees goes through `Tr::tr`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// The shortest text that reads back as the same number.
QString toText(double number);
inline QString toText(std::integral auto number)
{
    return QString::number(number);
}
inline QString toText(const QString& text)
{
    return text;
}
inline QString toText(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

/// A text file's content: UTF-8, or what its byte order mark says, with every line end as "\n".
QString decodeText(const QByteArray& bytes);

/// A finite number, or nothing.
std::optional<double> toNumber(QStringView text);

/// Fills %1, %2 and so on in one pass, so that a "%1" inside a user's text stays text.
template <class... Values>
QString compose(const QString& pattern, const Values&... values)
{
    return pattern.arg(toText(values)...);
}

/// One line for a terminal or a list: control characters are spelled out as escapes.
QString printable(const QString& text);

} // namespace tw
