/// Colours for C and JavaScript.
#pragma once

#include <QSyntaxHighlighter>

namespace tw {

class CodeHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override;
};

} // namespace tw
