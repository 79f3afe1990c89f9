#include "widgets/dialogs/CodeEditor.h"

#include <QFontDatabase>
#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextEdit>
#include <QTextFormat>

namespace tw {

CodeEditor::CodeEditor(Shell& shell, const QString& kind, const SaveFilter& filter,
                       std::function<void()> onReplaced)
    : m_shell(shell), m_file(shell, filter, kind), m_onReplaced(std::move(onReplaced)),
      m_exampleName(kind + u'.' + filter.extensions.first())
{
    setAccessibleName(filter.name);
    setFrameShape(QFrame::NoFrame);
    setLineWrapMode(NoWrap);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::layOutGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    shell.addQuitGuard([this] { return mayDiscard(); });
    const auto unsaved = [this] {
        return document()->isModified() ? std::optional(m_file.holding(toPlainText().toUtf8()))
                                        : std::nullopt;
    };
    shell.addDraft({kind, unsaved, [this](const SourceFile& file) -> Status {
                        if (!mayDiscard())
                            return cancelled(file.path);
                        replace(file, false);
                        document()->setModified(true);
                        return Done{};
                    }});
}

bool CodeEditor::mayDiscard()
{
    return !document()->isModified() || m_file.mayDiscard([this] { return save(); });
}

void CodeEditor::replace(const SourceFile& file, bool isExample)
{
    m_file.tieTo(isExample ? QString() : file.path, file.stamp);
    m_exampleName = isExample ? fileNameOf(file.path) : m_exampleName;
    const QSignalBlocker blocker(this);
    setPlainText(decodeText(file.bytes));
    document()->setModified(false);
    markLine(0);
    layOutGutter();
    m_onReplaced();
}

bool CodeEditor::open(const QString& path, bool isExample)
{
    constexpr qint64 largest = 1 << 20;
    Result<SourceFile> file = m_shell.formats().locations().readFile(path);
    if (file && file->bytes.size() > largest)
        file = Problem{path, Tr::tr("is larger than the limit of 1 MiB")};
    if (!file)
        m_shell.reportUnopened(file.problem());
    if (!file || !mayDiscard())
        return false;
    replace(*file, isExample);
    return true;
}

bool CodeEditor::chooseAndOpen()
{
    const QString path = m_file.chooseToOpen();
    return !path.isEmpty() && open(path);
}

bool CodeEditor::save(bool asksWhere)
{
    const bool isSaved = m_file.save([this](const QString&) { return toPlainText().toUtf8(); }, asksWhere);
    document()->setModified(document()->isModified() && !isSaved);
    return isSaved;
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
    // While it has the focus, the keys that save are about the script, not the map.
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        if (static_cast<QKeyEvent*>(event)->matches(QKeySequence::Save)) {
            event->accept();
            return event->type() == QEvent::ShortcutOverride || (save(), true);
        }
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
