/// The patterns of a game profile, such as "collision*" or "teleport {map},{x},{y}".
#pragma once

#include "core/base/Result.h"

#include <QMap>
#include <QRegularExpression>

#include <array>

namespace tw {

enum class Slot { Map, X, Y, PixelX, PixelY, Anchor, From, Lock, Enter, Exit };

constexpr auto namesOf(Slot)
{
    return std::array{"map", "x", "y", "px", "py", "anchor", "from", "lock", "enter", "exit"};
}

/// A part of a text that a pattern took, and where it stands, so that it can be rewritten.
struct Capture {
    enum class Source { Other, Name, Class, Property };

    QString text;
    Source source = Source::Other;
    QString property = {};
    qsizetype start = 0;

    friend bool operator==(const Capture&, const Capture&) = default;
};

using Captures = QMap<Slot, Capture>;

/// Matches a whole text, in any letter case.
class TextPattern {
public:
    static Result<TextPattern> parse(const QString& pattern);

    const QString& text() const { return m_text; }
    bool captures(Slot slot) const { return m_slots.contains(slot); }
    /// Where it matches, `captures` gets what it took, each like `origin`.
    bool matches(const QString& text, Captures* captures = nullptr, const Capture& origin = {}) const;

private:
    QString m_text;
    QList<Slot> m_slots;
    /// Absent where plain comparing will do.
    std::optional<QRegularExpression> m_expression;
};

using TextPatterns = QList<TextPattern>;

bool anyMatches(const TextPatterns& patterns, const QString& text, Captures* captures = nullptr,
                const Capture& origin = {});
/// For paths: "*" and "?" stay within a folder, and "**" crosses them.
QRegularExpression globExpression(const QString& glob);
/// One that matches this text. A brace or a star has no spelling of its own, and so becomes a star.
QString literalPattern(QString text);

} // namespace tw
