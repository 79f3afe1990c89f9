#include "widgets/controls/CodeHighlighter.h"

#include <QGuiApplication>
#include <QPalette>
#include <QRegularExpression>
#include <QRegularExpressionMatch>

namespace tw {

void CodeHighlighter::highlightBlock(const QString& text)
{
    static const QRegularExpression token(
        R"((//.*|/\*.*?(?:\*/|$))|("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|(\b(?:0[xX][0-9a-fA-F]+|\d+\.?\d*)\w*)|)"
        R"((^\s*#\s*\w+|\b(?:break|case|catch|char|class|const|continue|default|do|double|else|enum|false|float|for|function|if|in|int|let|long|new|)"
        R"(null|of|return|short|sizeof|static|struct|switch|throw|true|try|typedef|unsigned|var|void|while|yield|PARAM)\b)|(\b\w+(?=\()))");
    const bool isDark = QGuiApplication::palette().base().color().lightness() < 128;
    // Comments, strings, numbers, keywords and calls.
    const std::array<QColor, 5> colors{isDark ? 0x8B949E : 0x6A737D, isDark ? 0x9CD68A : 0x1A7F37,
                                       isDark ? 0xF0B072 : 0xA85400, isDark ? 0xD2A1FF : 0x8037C9,
                                       isDark ? 0x7CBCFF : 0x0A5CC2};
    constexpr int inComment = 1;
    qsizetype from = 0;
    setCurrentBlockState(0);
    if (previousBlockState() == inComment) {
        const qsizetype end = text.indexOf("*/");
        from = end < 0 ? text.size() : end + 2;
        setFormat(0, static_cast<int>(from), colors[0]);
        setCurrentBlockState(end < 0 ? inComment : 0);
    }
    for (const QRegularExpressionMatch& match : token.globalMatch(text, from)) {
        setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                  colors[match.lastCapturedIndex() - 1]);
        if (match.captured().startsWith("/*") && !match.captured().endsWith("*/"))
            setCurrentBlockState(inComment);
    }
}

} // namespace tw
