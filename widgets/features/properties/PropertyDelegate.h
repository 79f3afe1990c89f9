/// The editors for the values of a `PropertyModel`: a list of choices, or a line with a button for a dialog.
#pragma once

#include "widgets/features/properties/PropertyModel.h"

#include <QPersistentModelIndex>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>

namespace tw {

class PropertyDelegate : public QStyledItemDelegate {
public:
    PropertyDelegate(Shell& shell, PropertyModel& model)
        : QStyledItemDelegate(&model), m_shell(shell), m_model(model)
    {
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override;

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;

    /// With places to break a line inside paths and commands.
    QString displayText(const QVariant& value, const QLocale& locale) const override;
    /// A long value gets up to six lines.
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

protected:
    /// Enter ends a long text too, and Shift+Enter breaks its line.
    bool eventFilter(QObject* editor, QEvent* event) override;

private:
    void pickObject(const QPersistentModelIndex& index) const;
    QWidget* enumEditor(QWidget* parent, const QPersistentModelIndex& index) const;
    void askForValue(const QPersistentModelIndex& index) const;

    Shell& m_shell;
    PropertyModel& m_model;
    mutable std::unique_ptr<Tool> m_picker;
};

} // namespace tw
