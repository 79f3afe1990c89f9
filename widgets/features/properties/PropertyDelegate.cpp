#include "widgets/features/properties/PropertyDelegate.h"

#include "widgets/shell/Icons.h"

#include <QColorDialog>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>

namespace tw {

using Type = Property::Type;

QWidget* PropertyDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                        const QModelIndex& index) const
{
    const Attribute& attribute = m_model.rowAt(index).attribute;
    const bool isValue = index.column() == PropertyModel::Value;
    if (isValue && !attribute.choices.isEmpty()) {
        auto* choice = new QComboBox(parent);
        choice->addItems(attribute.choices);
        if (!attribute.choices.contains(attribute.value))
            choice->addItem(attribute.value);
        connect(choice, &QComboBox::activated, choice, &QWidget::clearFocus, Qt::QueuedConnection);
        return choice;
    }
    auto* line = new QLineEdit(parent);
    // The default would cut a long value short when it is merely opened.
    line->setMaxLength(std::numeric_limits<int>::max());
    if (isValue &&
        (attribute.type == Type::String || attribute.type == Type::Color || attribute.type == Type::File)) {
        QAction* more = line->addAction(icon("three-dots"), QLineEdit::TrailingPosition);
        more->setToolTip(attribute.type == Type::String ? Tr::tr("Edit as several lines")
                                                        : Tr::tr("Choose…"));
        connect(more, &QAction::triggered, this, [this, line, held = QPersistentModelIndex(index)] {
            line->clearFocus();
            QMetaObject::invokeMethod(
                &m_model, [this, held] { askForValue(held); }, Qt::QueuedConnection);
        });
    }
    return line;
}

void PropertyDelegate::askForValue(const QPersistentModelIndex& index) const
{
    if (!index.isValid())
        return;
    const Attribute attribute = m_model.rowAt(index).attribute;
    bool isChosen = false;
    QString value;
    if (attribute.type == Type::Color) {
        const QColor old = parseColor(attribute.value);
        value = colorText(QColorDialog::getColor(old.isValid() ? old : Qt::white, &m_shell, attribute.label,
                                                 QColorDialog::ShowAlphaChannel));
    } else if (attribute.type == Type::File) {
        value = QFileDialog::getOpenFileName(
            &m_shell, attribute.label, attribute.value.isEmpty() ? m_shell.currentFolder() : attribute.value);
    } else {
        value = QInputDialog::getMultiLineText(&m_shell, attribute.label, Tr::tr("Text"), attribute.value,
                                               &isChosen);
    }
    if (index.isValid() && (isChosen || !value.isEmpty()))
        m_model.setData(index, value, Qt::EditRole);
}

} // namespace tw
