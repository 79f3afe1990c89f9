#include "widgets/controls/EditTarget.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace tw {
namespace {

/// A child of the widget, so that it goes with it.
struct EditTarget : QObject {
    EditTarget(QWidget& widget, EditCommands commands) : QObject(&widget), commands(std::move(commands)) {}

    EditCommands commands;
};

template <class Field>
EditCommands commandsOfText(Field& field, const std::function<void()>& removeSelected)
{
    EditCommands commands;
    commands.copy = [&field] {
        field.copy();
        return true;
    };
    if (!field.isReadOnly()) {
        commands.remove = [removeSelected](const QString&) { removeSelected(); };
        commands.paste = [&field] { field.paste(); };
    }
    return commands;
}

EditCommands commandsOfList(const QAbstractItemView& view)
{
    return {.copy = [&view] {
        const QString text = view.currentIndex().data().toString();
        if (!text.isEmpty())
            QGuiApplication::clipboard()->setText(text);
        return !text.isEmpty();
    }};
}

} // namespace

void setEditCommands(QWidget& widget, EditCommands commands)
{
    new EditTarget(widget, std::move(commands));
}

EditCommands editCommandsAt(QWidget* focus)
{
    auto* line = qobject_cast<QAbstractSpinBox*>(focus) ? focus->findChild<QLineEdit*>()
                                                        : qobject_cast<QLineEdit*>(focus);
    if (line)
        return commandsOfText(*line, [line] { line->insert({}); });
    if (auto* text = qobject_cast<QPlainTextEdit*>(focus))
        return commandsOfText(*text, [text] { text->textCursor().removeSelectedText(); });
    for (const QWidget* widget = focus; widget; widget = widget->parentWidget())
        for (const QObject* child : widget->children())
            if (const auto* target = dynamic_cast<const EditTarget*>(child))
                return target->commands;
    if (const auto* view = qobject_cast<QAbstractItemView*>(focus))
        return commandsOfList(*view);
    return {};
}

} // namespace tw
