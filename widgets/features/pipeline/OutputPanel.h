/// The dock that shows what extensions, commands and exports have to say.
#pragma once

#include "widgets/shell/Shell.h"

#include <QPlainTextEdit>

namespace tw {

class OutputPanel : public QWidget {
public:
    explicit OutputPanel(Shell& shell);

    void addLine(const QString& line);
    /// As it comes from a program.
    void addText(const QString& text);
    void reveal();

private:
    Shell& m_shell;
    QPlainTextEdit* m_text = new QPlainTextEdit;
};

} // namespace tw
