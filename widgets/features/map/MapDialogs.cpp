#include "widgets/features/map/MapDialogs.h"

#include "core/base/Limits.h"
#include "core/editing/edits/MapEdits.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/InputFields.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QRadioButton>

namespace tw {

void askToResize(Shell& shell, MapEditor& editor)
{
    const CellSize old = editor.map().size;
    const CellRect content = contentArea(editor.map());
    FormDialog dialog(shell, Tr::tr("Resize Map"), Tr::tr("Resize"));
    QSpinBox* width = spinBox(1, limits::mapSide, old.width);
    QSpinBox* height = spinBox(1, limits::mapSide, old.height);
    auto* anchors = new QButtonGroup(&dialog);
    auto* anchorGrid = new QGridLayout;
    const QStringList names{Tr::tr("Top left"),    Tr::tr("Top"),    Tr::tr("Top right"),
                            Tr::tr("Left"),        Tr::tr("Centre"), Tr::tr("Right"),
                            Tr::tr("Bottom left"), Tr::tr("Bottom"), Tr::tr("Bottom right")};
    for (int i = 0; i < names.size(); ++i) {
        auto* button = new QRadioButton;
        button->setAccessibleName(names[i]);
        button->setToolTip(names[i]);
        button->setChecked(i == 0);
        anchors->addButton(button, i);
        anchorGrid->addWidget(button, i / 3, i % 3);
    }
    anchorGrid->setSpacing(4);
    anchorGrid->setColumnStretch(3, 1);
    dialog.form().addRow(Tr::tr("Size in cells"), pairOf(width, "×", height));
    dialog.form().addRow(Tr::tr("Keep the map at"), anchorGrid);

    const auto area = [&] {
        const int anchor = anchors->checkedId();
        return CellRect{(old.width - width->value()) * (anchor % 3) / 2,
                        (old.height - height->value()) * (anchor / 3) / 2, width->value(), height->value()};
    };
    const auto refresh = [&] {
        if (const Status size = checkSize(area().size()); !size)
            dialog.setNote(size.problem().cause, true);
        else if (content.intersected(area()) != content)
            dialog.setNote(Tr::tr("Tiles outside the new size are cut off. Objects are kept."), false);
        else
            dialog.setNote(Tr::tr("No tile is cut off."), false);
    };
    QObject::connect(width, &QSpinBox::valueChanged, &dialog, refresh);
    QObject::connect(height, &QSpinBox::valueChanged, &dialog, refresh);
    QObject::connect(anchors, &QButtonGroup::idClicked, &dialog, refresh);
    refresh();
    if (dialog.exec() == QDialog::Accepted)
        shell.check(editor.document().tryChange(Tr::tr("Resize Map"),
                                                [&](Map& map) { return resizeMap(map, area()); }));
}

void askToOffset(Shell& shell, MapEditor& editor)
{
    FormDialog dialog(shell, Tr::tr("Offset Map"), Tr::tr("Offset"));
    QSpinBox* right = spinBox(-limits::mapSide, limits::mapSide, 0);
    QSpinBox* down = spinBox(-limits::mapSide, limits::mapSide, 0);
    auto* scope = new QComboBox;
    scope->addItems({Tr::tr("All layers"), Tr::tr("Selected layers")});
    auto* wraps = new QCheckBox(Tr::tr("Wrap around the edges"));
    wraps->setEnabled(!editor.map().infinite);
    dialog.form().addRow(Tr::tr("Cells to the right"), right);
    dialog.form().addRow(Tr::tr("Cells down"), down);
    dialog.form().addRow(Tr::tr("Move"), scope);
    dialog.form().addRow(QString(), wraps);
    dialog.setNote(editor.map().infinite ? Tr::tr("Negative numbers move left and up.")
                                         : Tr::tr("Negative numbers move left and up. Without wrapping, "
                                                  "tiles that leave the map are cut off."),
                   false);
    if (dialog.exec() != QDialog::Accepted)
        return;
    QList<LayerId> layers = editor.selectedLayers();
    if (scope->currentIndex() == 0)
        for (const Layer& layer : editor.map().layers)
            layers.append(layer.id);
    shell.check(editor.document().tryChange(Tr::tr("Offset Map"), [&](Map& map) {
        return offsetLayers(map, layers, {right->value(), down->value()}, wraps->isChecked());
    }));
}

} // namespace tw
