#include "widgets/features/properties/PropertyDelegate.h"

#include "core/analysis/overlays/SightTools.h"
#include "core/editing/tools/ObjectTools.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/Labels.h"
#include "widgets/shell/ObjectMenu.h"
#include "widgets/shell/QuickList.h"

#include <QColorDialog>
#include <QComboBox>
#include <QCompleter>
#include <QFileDialog>
#include <QInputDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPersistentModelIndex>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QStyleOptionViewItem>
#include <QToolButton>
#include <QTreeView>

namespace tw {

using Type = Property::Type;

QWidget* PropertyDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                                        const QModelIndex& index) const
{
    const Attribute& attribute = m_model.rowAt(index).attribute;
    const bool isValue = index.column() == PropertyModel::Value;
    if (isValue && m_model.rowAt(index).enumeration)
        return enumEditor(parent, index);
    if (isValue && !attribute.choices.isEmpty()) {
        auto* choice = new QComboBox(parent);
        choice->addItems(attribute.choices);
        if (!attribute.choices.contains(attribute.value))
            choice->addItem(attribute.value);
        connect(choice, &QComboBox::activated, choice, &QWidget::clearFocus, Qt::QueuedConnection);
        return choice;
    }
    if (isValue && attribute.type == Type::String && attribute.id != "class" &&
        (attribute.value.contains(u'\n') ||
         option.fontMetrics.horizontalAdvance(attribute.value.left(200)) > option.rect.width())) {
        auto* text = new QPlainTextEdit(parent);
        text->setTabChangesFocus(true);
        text->setAccessibleName(attribute.label);
        return text;
    }
    auto* line = new QLineEdit(parent);
    // The default would cut a long value short when it is merely opened.
    line->setMaxLength(std::numeric_limits<int>::max());
    QStringList classes;
    for (const CustomType& type : m_shell.inspection().editor()->map().types)
        if (isValue && type.isClass && attribute.set && attribute.id == "class")
            classes.append(type.name);
    forEachLayer(m_shell.inspection().editor()->map().layers, [&](const Layer& layer) {
        for (const MapObject& object : isValue&& attribute.id == "class" ? layer.objects : ObjectList())
            if (!object.className.isEmpty() && !classes.contains(object.className))
                classes.append(object.className);
    });
    if (!classes.isEmpty()) {
        // The completer keeps Enter from the view.
        connect(line, &QLineEdit::returnPressed, line, &QWidget::clearFocus, Qt::QueuedConnection);
        line->setCompleter(new QCompleter(classes, line));
        line->completer()->setCaseSensitivity(Qt::CaseInsensitive);
        connect(line->addAction(icon("three-dots"), QLineEdit::TrailingPosition), &QAction::triggered, line,
                [line] {
                    line->completer()->setCompletionPrefix({});
                    line->completer()->complete();
                });
    } else if (isValue &&
               (attribute.type == Type::String || attribute.type == Type::Color ||
                attribute.type == Type::File || (attribute.type == Type::Object && m_shell.canvas()))) {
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

/// A button that is only there to hold a menu of the values.
QWidget* PropertyDelegate::enumEditor(QWidget* parent, const QPersistentModelIndex& index) const
{
    const CustomType type = *m_model.rowAt(index).enumeration;
    const QStringList chosen = type.chosenIn(m_model.rowAt(index).attribute.value);
    auto* button = new QToolButton(parent);
    auto* menu = new QMenu(button);
    for (const QString& value : type.values) {
        QStringList next = type.isFlags ? chosen : QStringList();
        if (next.removeAll(value) == 0)
            next.append(value);
        QAction* action = menu->addAction(plainMenuText(value));
        action->setCheckable(true);
        action->setChecked(chosen.contains(value));
        connect(
            action, &QAction::triggered, this,
            [this, index, text = type.valueOf(next)] {
                if (index.isValid())
                    m_model.setData(index, text, Qt::EditRole);
            },
            Qt::QueuedConnection);
    }
    button->setText(plainMenuText(chosen.join(", ")));
    connect(
        menu, &QMenu::aboutToHide, button,
        [this, button] { emit const_cast<PropertyDelegate*>(this)->closeEditor(button); },
        Qt::QueuedConnection);
    QTimer::singleShot(0, menu,
                       [menu, button] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    return button;
}

void PropertyDelegate::setModelData(QWidget* editor, QAbstractItemModel* model,
                                    const QModelIndex& index) const
{
    // Merely opening a value must not give it to all that are selected.
    if (const auto* line = qobject_cast<QLineEdit*>(editor);
        line && !line->isModified() && line->text() == index.data(Qt::EditRole))
        return;
    if (const auto* text = qobject_cast<QPlainTextEdit*>(editor); text && !text->document()->isModified())
        return;
    if (!qobject_cast<QToolButton*>(editor))
        QStyledItemDelegate::setModelData(editor, model, index);
}

void PropertyDelegate::askForValue(const QPersistentModelIndex& index) const
{
    if (!index.isValid())
        return;
    const Attribute attribute = m_model.rowAt(index).attribute;
    if (attribute.type == Type::Object)
        return pickObject(index);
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

QSize PropertyDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyleOptionViewItem oneLine = option;
    oneLine.features.setFlag(QStyleOptionViewItem::WrapText, false);
    QSize size = QStyledItemDelegate::sizeHint(oneLine, index.siblingAtColumn(PropertyModel::Name));
    if (const auto* tree = qobject_cast<const QTreeView*>(option.widget);
        tree && !m_model.rowAt(index).isHeading) {
        int room = tree->columnWidth(index.column()) - 14;
        for (QModelIndex level = index; level.isValid() && index.column() == PropertyModel::Name;
             level = level.parent())
            room -= tree->indentation();
        const int line = option.fontMetrics.lineSpacing();
        const QRect needed = option.fontMetrics.boundingRect({0, 0, std::max(20, room), 0}, Qt::TextWordWrap,
                                                             displayText(index.data(), {}));
        size.rheight() += std::clamp(qRound(1.0 * needed.height() / line) - 1, 0, 5) * line;
    }
    return size;
}

void PropertyDelegate::pickObject(const QPersistentModelIndex& index) const
{
    const auto take = [this, index](ObjectId id) {
        if (index.isValid())
            m_model.setData(index, toText(id), Qt::EditRole);
    };
    const auto clickOnMap = [this, take] {
        auto picker = std::make_unique<ClickTool>([this, take](const Pointer& pointer) {
            if (const ObjectId id = objectsUnder(*m_shell.editor(), pointer).value(0); id != 0)
                take(id);
            m_shell.lendTool({});
        });
        m_shell.lendTool({picker.get(), Tr::tr("Click the object that it refers to.")});
        m_picker = std::move(picker);
    };
    QList<QuickItem> items{{{}, Tr::tr("Click it on the map"), {}, true, clickOnMap},
                           {{}, Tr::tr("None"), {}, true, [take] { take(0); }}};
    const Map& map = m_shell.editor()->map();
    forEachLayer(map.layers, [&](const Layer& layer) {
        for (const MapObject& object : layer.objects)
            items.append({object.name, titleOfObject(map, object), layer.name, true,
                          [take, id = object.id] { take(id); }});
    });
    showQuickList(m_shell, Tr::tr("Type the name of an object"), items);
}

QString PropertyDelegate::displayText(const QVariant& value, const QLocale& locale) const
{
    static const QRegularExpression joint("([_,/:;=.])(?=\\pL|\\d+\\D)");
    return QStyledItemDelegate::displayText(value, locale).replace(joint, QStringLiteral("\\1\u200B"));
}

void PropertyDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                            const QModelIndex& index) const
{
    if (!qobject_cast<QPlainTextEdit*>(editor))
        return QStyledItemDelegate::updateEditorGeometry(editor, option, index);
    const QSize room = editor->parentWidget()->size();
    const int height =
        std::min(room.height(), std::max(option.rect.height(), 4 * option.fontMetrics.lineSpacing() + 12));
    editor->setGeometry(0, std::clamp(option.rect.top(), 0, room.height() - height), room.width(), height);
}

bool PropertyDelegate::eventFilter(QObject* editor, QEvent* event)
{
    auto* text = qobject_cast<QPlainTextEdit*>(editor);
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (!text || !key || (key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter) ||
        key->modifiers().testFlag(Qt::ShiftModifier))
        return QStyledItemDelegate::eventFilter(editor, event);
    emit commitData(text);
    emit closeEditor(text);
    return true;
}

} // namespace tw
