#include "widgets/features/pipeline/OutputPanel.h"

#include "widgets/controls/DockContents.h"
#include "widgets/controls/Icons.h"

#include <QFontDatabase>
#include <QScrollBar>
#include <QTextBlock>

namespace tw {

OutputPanel::OutputPanel(Shell& shell) : m_shell(shell)
{
    m_text->setAccessibleName(Tr::tr("Output"));
    m_text->setPlaceholderText(Tr::tr("What commands and extensions print shows here."));
    m_text->setReadOnly(true);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_text->setMaximumBlockCount(5000);
    auto* clear = new QAction(icon("trash"), Tr::tr("Clear"), this);
    connect(clear, &QAction::triggered, m_text, &QPlainTextEdit::clear);
    fillWith(*this, {m_text, dockButtons({clear})});
    shell.paintWorkspace().addDockOnDemand(makeDock("output", Tr::tr("Output"), this));
}

void OutputPanel::addLine(const QString& line)
{
    addText((m_text->document()->lastBlock().length() > 1 ? "\n" : "") + line + u'\n');
}

void OutputPanel::addText(const QString& text)
{
    QTextCursor end(m_text->document());
    end.movePosition(QTextCursor::End);
    end.insertText(text);
    m_text->verticalScrollBar()->setValue(m_text->verticalScrollBar()->maximum());
}

void OutputPanel::reveal()
{
    if (m_shell.editor())
        m_shell.showWorkspace(m_shell.paintWorkspace());
    revealDock(*this);
}

} // namespace tw
