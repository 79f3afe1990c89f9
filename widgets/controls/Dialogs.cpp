#include "widgets/controls/Dialogs.h"

#include "core/base/Text.h"
#include "widgets/controls/Labels.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace tw {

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
    // A label names only a field that is one control.
    for (int row = 0; row < m_form->rowCount(); ++row) {
        QLayoutItem* label = m_form->itemAt(row, QFormLayout::LabelRole);
        QLayout* pair = label ? m_form->itemAt(row, QFormLayout::FieldRole)->layout() : nullptr;
        for (int i = 0, count = 0; pair && i < pair->count(); ++i)
            if (QWidget* part = pair->itemAt(i)->widget(); part && part->accessibleName().isEmpty() &&
                                                           !part->inherits("QAbstractButton") &&
                                                           !part->inherits("QLabel"))
                part->setAccessibleName(
                    compose("%1 %2", label->widget()->property("text").toString(), ++count));
    }
    m_accept->setDefault(true);
    QDialog::showEvent(event);
}

void FormDialog::setNote(const QString& text, bool isProblem)
{
    m_note->setText(text);
    setRole(*m_note, isProblem ? "problem" : "hint");
    m_accept->setEnabled(!isProblem);
}

std::optional<QString> askForText(QWidget& window, const QString& title, const QString& label,
                                  const QString& text)
{
    FormDialog dialog(window, title, Tr::tr("OK"));
    auto* line = new QLineEdit(text);
    line->selectAll();
    dialog.form().addRow(label, line);
    return dialog.exec() == QDialog::Accepted ? std::optional(line->text().trimmed()) : std::nullopt;
}

} // namespace tw
