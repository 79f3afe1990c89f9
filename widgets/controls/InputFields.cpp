#include "widgets/controls/InputFields.h"

#include "core/base/Plural.h"
#include "core/base/Text.h"
#include "widgets/controls/Labels.h"

#include <QAbstractButton>
#include <QApplication>
#include <QBoxLayout>
#include <QHBoxLayout>
#include <QTreeView>

namespace tw {

QSpinBox* spinBox(int lowest, int highest, int value, const QString& suffix)
{
    auto* box = new QSpinBox;
    box->setRange(lowest, highest);
    box->setValue(value);
    box->setSuffix(suffix);
    return box;
}

QSpinBox* cellsBox(int lowest, int highest, int value)
{
    QSpinBox* box = spinBox(lowest, highest, value);
    const auto name = [box](int count) { box->setSuffix(Tr::tr(" cells", nullptr, pluralCount(count))); };
    QObject::connect(box, &QSpinBox::valueChanged, box, name);
    name(value);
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

QLineEdit* searchBox(const QString& prompt)
{
    auto* box = new QLineEdit;
    box->setAccessibleName(prompt);
    box->setPlaceholderText(prompt);
    box->setClearButtonEnabled(true);
    box->setProperty("role", "search");
    return box;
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

} // namespace tw
