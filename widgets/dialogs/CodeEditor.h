/// An editor for one script, with line numbers. It keeps its changes from being lost by closing or by a
/// crash.
#pragma once

#include "core/editing/documents/ScriptDocument.h"
#include "widgets/controls/CodeHighlighter.h"
#include "widgets/dialogs/FileDialogs.h"

#include <QKeyEvent>
#include <QPlainTextEdit>

namespace tw {

class CodeEditor : public QPlainTextEdit {
public:
    /// `kind` names it in recovery files. `onReplaced` is called when it shows another script.
    CodeEditor(Shell& shell, const QString& kind, const SaveFilter& filter, std::function<void()> onReplaced);

    /// For a tab of its own, which comes and goes with the file.
    CodeEditor(Shell& shell, const QString& kind, const SaveFilter& filter);

    /// For messages.
    QString name() const { return m_script.path().isEmpty() ? m_script.title() : m_script.path(); }
    ScriptDocument& script() { return m_script; }
    /// These return false when the user kept the script that was there. An example is saved elsewhere.
    bool open(const QString& path, bool isExample = false);
    bool chooseAndOpen();

    /// With 0, none.
    void markLine(int line);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString exactText() const;
    void showReplaced();
    void showScript();
    void layOutGutter();

    Shell& m_shell;
    ScriptDocument m_script;
    std::function<void()> m_onReplaced;
    /// The text is being set from the script.
    bool m_isShowing = false;
    QWidget* m_gutter = new QWidget(this);
    CodeHighlighter* m_highlighter = new CodeHighlighter(document());
};

} // namespace tw
