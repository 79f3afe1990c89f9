#include "widgets/shell/Parts.h"

#include "core/base/Text.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>
#include <QStyle>

namespace tw {

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* hintLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setProperty("role", "hint");
    label->setWordWrap(true);
    return label;
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString plainMenuText(QString text)
{
    return text.replace(u'&', "&&").replace(u'\t', u' ');
}

QSpinBox* spinBox(int lowest, int highest, int value, const QString& suffix)
{
    auto* box = new QSpinBox;
    box->setRange(lowest, highest);
    box->setValue(value);
    box->setSuffix(suffix);
    return box;
}

QLayout* pairOf(QWidget* first, const QString& between, QWidget* second)
{
    auto* row = new QHBoxLayout;
    row->addWidget(first, 1);
    if (!between.isEmpty())
        row->addWidget(plainLabel(between));
    row->addWidget(second, qobject_cast<QAbstractButton*>(second) ? 0 : 1);
    return row;
}

QToolBar* dockButtons(const QList<QAction*>& actions)
{
    auto* bar = new QToolBar;
    bar->setProperty("role", "dock");
    bar->setIconSize({16, 16});
    bar->addActions(actions);
    return bar;
}

void fillWith(QWidget& holder, const QList<QWidget*>& widgets)
{
    auto* layout = new QVBoxLayout(&holder);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
}

int ask(QWidget& window, const QString& question, const QString& detail, const QStringList& answers)
{
    QMessageBox box(&window);
    box.setWindowTitle(QCoreApplication::applicationName());
    box.setTextFormat(Qt::RichText);
    box.setText(compose("<h3>%1</h3>%2", question.toHtmlEscaped(), plainToolTip(detail)));
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers) {
        const auto role = answer == answers.last() ? QMessageBox::RejectRole
                          : buttons.isEmpty()      ? QMessageBox::AcceptRole
                                                   : QMessageBox::DestructiveRole;
        buttons.append(box.addButton(answer, role));
    }
    box.setDefaultButton(static_cast<QPushButton*>(buttons.first()));
    box.setEscapeButton(buttons.last());
    box.exec();
    const qsizetype chosen = buttons.indexOf(box.clickedButton());
    return static_cast<int>(chosen < 0 ? buttons.size() - 1 : chosen);
}

QString fileFilter(const QString& name, const QStringList& extensions)
{
    return compose("%1 (*.%2)", name, extensions.join(" *."));
}

std::pair<QString, int> askWhereToSave(QWidget& window, const QString& title, const QString& proposed,
                                       const QList<SaveFilter>& filters)
{
    if (filters.isEmpty())
        return {};
    QStringList names;
    for (const SaveFilter& filter : filters)
        names.append(fileFilter(filter.name, filter.extensions));
    QFileDialog dialog(&window, title, QFileInfo(proposed).path());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(names);
    const auto chosen = [&] {
        return static_cast<int>(std::max<qsizetype>(0, names.indexOf(dialog.selectedNameFilter())));
    };
    const auto followFilter = [&] { dialog.setDefaultSuffix(filters[chosen()].extensions.first()); };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, followFilter);
    followFilter();
    dialog.selectFile(QFileInfo(proposed).fileName() + u'.' + dialog.defaultSuffix());
    return dialog.exec() == QDialog::Accepted ? std::pair(dialog.selectedFiles().value(0), chosen())
                                              : std::pair(QString(), 0);
}

void finishTyping()
{
    QWidget* focus = QApplication::focusWidget();
    for (QWidget* holder = focus ? focus->parentWidget() : nullptr; holder; holder = holder->parentWidget()) {
        if (qobject_cast<QTreeView*>(holder)) {
            focus->clearFocus();
            holder->setFocus();
            return;
        }
    }
}

FormDialog::FormDialog(QWidget& window, const QString& title, const QString& acceptText)
    : QDialog(&window), m_row(new QHBoxLayout), m_form(new QFormLayout), m_note(hintLabel())
{
    setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    m_accept->setText(acceptText);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    m_form->setSpacing(10);
    m_row->setSpacing(20);
    m_row->addLayout(m_form);
    m_note->setMinimumHeight(m_note->fontMetrics().lineSpacing() * 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 20, 20, 16);
    layout->setSpacing(12);
    layout->addLayout(m_row, 1);
    layout->addWidget(m_note);
    layout->addWidget(buttons);
    setMinimumWidth(420);
}

void FormDialog::showEvent(QShowEvent* event)
{
    // The buttons were made first, and so would get the focus before the fields.
    for (int row = 0;
         row < m_form->rowCount() && (!focusWidget() || qobject_cast<QPushButton*>(focusWidget())); ++row) {
        QLayoutItem* field = m_form->itemAt(row, QFormLayout::FieldRole);
        if (QWidget* first = !field            ? nullptr
                             : field->layout() ? field->layout()->itemAt(0)->widget()
                                               : field->widget();
            first && !first->isHidden())
            first->setFocus();
    }
    m_accept->setDefault(true);
    QDialog::showEvent(event);
}

void FormDialog::setNote(const QString& text, bool isProblem)
{
    m_note->setText(text);
    m_note->setProperty("role", isProblem ? "problem" : "hint");
    m_note->style()->unpolish(m_note);
    m_note->style()->polish(m_note);
    m_accept->setEnabled(!isProblem);
}

DockTree::DockTree(const QString& name, QString hint) : m_hint(std::move(hint))
{
    setAccessibleName(name);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setFrameShape(QFrame::NoFrame);
    setIndentation(14);
    setIconSize({16, 16});
}

bool DockTree::event(QEvent* event)
{
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!m_delete || !isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Delete)
        return QTreeView::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress)
        m_delete->trigger();
    return true;
}

void DockTree::paintEvent(QPaintEvent* event)
{
    QTreeView::paintEvent(event);
    if (model() && model()->rowCount(rootIndex()) > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(QGuiApplication::palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect().adjusted(16, 8, -16, -8), Qt::AlignCenter | Qt::TextWordWrap, m_hint);
}

} // namespace tw
