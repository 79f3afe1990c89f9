#include "widgets/dialogs/CodeEditor.h"

#include "widgets/dialogs/Saving.h"

#include <QFontDatabase>
#include <QPainter>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextEdit>
#include <QTextFormat>

namespace tw {

CodeEditor::CodeEditor(Shell& shell, const QString& kind, const SaveFilter& filter)
    : m_shell(shell), m_script(shell.store(), kind, filter), m_onReplaced([] {})
{
    setAccessibleName(filter.name);
    setFrameShape(QFrame::NoFrame);
    setLineWrapMode(NoWrap);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::layOutGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    setUndoRedoEnabled(false);
    connect(this, &QPlainTextEdit::textChanged, &m_script, [this] {
        if (!m_isShowing)
            m_script.setText(exactText());
    });
    connect(&m_script, &ScriptDocument::changed, this, &CodeEditor::showScript);
}

CodeEditor::CodeEditor(Shell& shell, const QString& kind, const SaveFilter& filter,
                       std::function<void()> onReplaced)
    : CodeEditor(shell, kind, filter)
{
    m_onReplaced = std::move(onReplaced);
    shell.addDocumentView(*this, [this] { return &m_script; });
    const auto restore = [this](const UnsavedWork& work) -> Status {
        m_script.reset(work.file, false);
        showReplaced();
        return Done{};
    };
    shell.addRestorer({kind, restore, &m_script});
}

/// `toPlainText` would turn no-break spaces into others.
QString CodeEditor::exactText() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

/// Only the part that differs is replaced, so that an undo leaves the cursor where it happened.
void CodeEditor::showScript()
{
    const QString old = exactText();
    const QString text = m_script.value();
    if (old == text)
        return;
    const QScopedValueRollback showing(m_isShowing, true);
    const qsizetype start = std::ranges::mismatch(old, text).in1 - old.begin();
    const qsizetype end =
        std::mismatch(old.rbegin(), old.rend() - start, text.rbegin(), text.rend() - start).first -
        old.rbegin();
    QTextCursor cursor(document());
    cursor.setPosition(static_cast<int>(start));
    cursor.setPosition(static_cast<int>(old.size() - end), QTextCursor::KeepAnchor);
    cursor.insertText(text.mid(start, text.size() - start - end));
    setTextCursor(cursor);
}

void CodeEditor::showReplaced()
{
    moveCursor(QTextCursor::Start);
    markLine(0);
    m_onReplaced();
}

bool CodeEditor::open(const QString& path, bool isExample)
{
    const Result<SourceFile> file = ScriptDocument::read(m_shell.formats(), path);
    if (!file)
        m_shell.reportUnopened(file.problem());
    if (!file || !mayDiscard(m_shell, m_script))
        return false;
    {
        const QSignalBlocker blocker(this);
        if (isExample)
            m_script.resetToExample(*file);
        else
            m_script.reset(*file, true);
    }
    layOutGutter();
    showReplaced();
    return true;
}

bool CodeEditor::chooseAndOpen()
{
    const SaveFilter filter = m_script.saveFilters().first();
    const QString path = askWhatToOpen(m_shell, Tr::tr("Open"), fileFilter(filter.name, filter.extensions));
    return !path.isEmpty() && open(path);
}

void CodeEditor::markLine(int line)
{
    QTextEdit::ExtraSelection mark{
        QTextCursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1)), {}};
    mark.format.setBackground(QColor(229, 83, 75, 70));
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    setExtraSelections(line > 0 ? QList{mark} : QList<QTextEdit::ExtraSelection>());
}

void CodeEditor::layOutGutter()
{
    const int width = fontMetrics().horizontalAdvance(toText(std::max(99, blockCount()))) + 18;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, height());
}

bool CodeEditor::event(QEvent* event)
{
    // These keys are left to the Edit menu, which has the script's history.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return false;
    }
    if (event->type() == QEvent::Resize)
        layOutGutter();
    if (event->type() == QEvent::PaletteChange) {
        const QSignalBlocker blocker(this);
        m_highlighter->rehighlight();
    }
    return QPlainTextEdit::event(event);
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), palette().base());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF box = blockBoundingGeometry(block).translated(contentOffset());
        if (box.top() > height())
            break;
        painter.drawText(QRectF(0, box.top(), m_gutter->width() - 8, box.height()), Qt::AlignRight,
                         toText(block.blockNumber() + 1));
    }
    return true;
}

/// Tab indents, and Ctrl+Tab moves on to the next control.
void CodeEditor::keyPressEvent(QKeyEvent* event)
{
    static const QRegularExpression indent("^[ \t]*");
    const QString line = textCursor().block().text().left(textCursor().positionInBlock());
    if (event->key() == Qt::Key_Tab && event->modifiers() == Qt::ControlModifier)
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): the text edit's own would stay here.
        QWidget::focusNextPrevChild(true);
    else if (event->key() == Qt::Key_Tab)
        insertPlainText("    ");
    else if (event->key() == Qt::Key_Return && event->modifiers() == Qt::NoModifier)
        insertPlainText(u'\n' + indent.match(line).captured() + (line.endsWith(u'{') ? "    " : ""));
    else
        QPlainTextEdit::keyPressEvent(event);
    if (event->key() == Qt::Key_Return)
        ensureCursorVisible();
}

} // namespace tw
