#include "core/analysis/profile/TextPattern.h"

#include "core/base/Text.h"
#include "core/map/Names.h"

namespace tw {
namespace {

QString expressionFor(Slot slot)
{
    switch (slot) {
    case Slot::X:
    case Slot::Y:
    case Slot::PixelX:
    case Slot::PixelY: return "\\s*(-?\\d+(?:\\.\\d+)?+)\\s*?";
    case Slot::Enter:
    case Slot::Exit: return "((?:up|down|left|right|[\\s,])*)";
    case Slot::Lock: return "(.*?)";
    default: return "(.+?)";
    }
}

QRegularExpression wholeText(const QString& expression)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(expression),
                              QRegularExpression::CaseInsensitiveOption |
                                  QRegularExpression::DotMatchesEverythingOption);
}

} // namespace

Result<TextPattern> TextPattern::parse(const QString& pattern)
{
    TextPattern result;
    result.m_text = pattern;
    if (!pattern.contains(u'*') && !pattern.contains(u'{'))
        return result;
    static const QRegularExpression token("\\*+|\\{(\\w*)\\}|\\{|[^*{]+");
    QString expression;
    for (const QRegularExpressionMatch& match : token.globalMatch(pattern)) {
        if (match.hasCaptured(1)) {
            const std::optional<Slot> slot = fromName<Slot>(match.captured(1));
            if (!slot)
                return Problem{{},
                               compose(Tr::tr("%1 is not one of: %2"), match.captured(),
                                       u'{' + allNames<Slot>().join("}, {") + u'}')};
            result.m_slots.append(*slot);
            expression += expressionFor(*slot);
        } else {
            expression +=
                match.captured().startsWith(u'*') ? ".*" : QRegularExpression::escape(match.captured());
        }
    }
    result.m_expression = wholeText(expression);
    result.m_expression->optimize();
    return result;
}

bool TextPattern::matches(const QString& text, Captures* captures, const Capture& origin) const
{
    if (!m_expression)
        return text.compare(m_text, Qt::CaseInsensitive) == 0;
    const QRegularExpressionMatch match = m_expression->match(text);
    for (int i = 0; match.hasMatch() && captures && i < m_slots.size(); ++i)
        captures->insert(m_slots[i],
                         {match.captured(i + 1), origin.source, origin.property, match.capturedStart(i + 1)});
    return match.hasMatch();
}

bool anyMatches(const TextPatterns& patterns, const QString& text, Captures* captures, const Capture& origin)
{
    return std::ranges::any_of(patterns,
                               [&](const TextPattern& each) { return each.matches(text, captures, origin); });
}

QRegularExpression globExpression(const QString& glob)
{
    static const QRegularExpression token("\\*\\*/|\\*\\*|\\*|\\?|[^*?]+");
    static const QHash<QString, QString> wildcards{
        {"**/", "(?:.*/)?"}, {"**", ".*"}, {"*", "[^/]*"}, {"?", "[^/]"}};
    QString expression;
    for (const QRegularExpressionMatch& match : token.globalMatch(glob))
        expression += wildcards.value(match.captured(), QRegularExpression::escape(match.captured()));
    return wholeText(expression);
}

QString literalPattern(QString text)
{
    return text.replace(u'{', u'*').replace(u'}', u'*');
}

} // namespace tw
