/// An editor for one script, with line numbers. It keeps its changes from being lost by closing or by a
/// crash.
#pragma once

#include "widgets/controls/CodeHighlighter.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/dialogs/SavedFile.h"

#include <QKeyEvent>
#include <QPlainTextEdit>

namespace tw {

class CodeEditor : public QPlainTextEdit {
public:
    /// `kind` names its drafts. `onReplaced` is called when it shows another script.
    CodeEditor(Shell& shell, const QString& kind, const SaveFilter& filter, std::function<void()> onReplaced);

    /// For messages.
    QString name() const { return m_file.path().isEmpty() ? m_exampleName : m_file.path(); }
    /// These return false when the user kept the script that was there. An example is saved elsewhere.
    bool open(const QString& path, bool isExample = false);
    bool chooseAndOpen();
    bool save(bool asksWhere = false);
    /// With 0, none.
    void markLine(int line);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool mayDiscard();
    void replace(const SourceFile& file, bool isExample);
    void layOutGutter();

    Shell& m_shell;
    SavedFile m_file;
    std::function<void()> m_onReplaced;
    QString m_exampleName;
    QWidget* m_gutter = new QWidget(this);
    CodeHighlighter* m_highlighter = new CodeHighlighter(document());
};

} // namespace tw
