/// The class, probability and meaning of the picked tiles.
#include "core/map/PropertyReader.h"
#include "widgets/controls/FormPanel.h"
#include "widgets/controls/Labels.h"
#include "widgets/features/tiles/TilesetEditor.h"

#include <QLineEdit>

namespace tw {
namespace {

bool isSwitchedOn(const Map& map, const Tile& tile, const QString& name)
{
    Problems ignored;
    return PropertyReader(resolvedProperties(map, tile), {}, ignored).flag(name.toUtf8()).value_or(false);
}

/// How many of the picked tiles pass the test.
qsizetype countPicked(const TilesetEditor& editor, const std::function<bool(const Tile&)>& test)
{
    const Tile plain;
    return std::ranges::count_if(editor.picked(), [&](const auto& entry) {
        const Tile* tile = editor.tileset()->tileset->tile(entry.second);
        return test(tile ? *tile : plain);
    });
}

} // namespace

QWidget* makeTilePage(TilesetEditor& editor)
{
    auto* page = new FormPanel;
    auto* className = new QLineEdit;
    auto* probability = new QDoubleSpinBox;
    QLabel* note = hintLabel();
    className->setAccessibleName(Tr::tr("Tile class"));
    probability->setAccessibleName(Tr::tr("Probability"));
    probability->setRange(0, 1000);
    probability->setDecimals(3);
    probability->setSingleStep(0.1);
    probability->setKeyboardTracking(false);
    page->form().addRow(Tr::tr("Class"), className);
    page->form().addRow(Tr::tr("Probability"), probability);
    QObject::connect(className, &QLineEdit::editingFinished, page, [&editor, className] {
        if (className->isModified())
            editor.changeTiles(Tr::tr("Change Tiles"),
                               [&](int, Tile& tile) { tile.className = className->text(); });
    });
    QObject::connect(probability, &QDoubleSpinBox::valueChanged, page, [&editor](double value) {
        editor.changeTiles(Tr::tr("Change Tiles"), [value](int, Tile& tile) { tile.probability = value; });
    });
    QMap<QString, QCheckBox*> switches;
    for (const auto& [name, text] : {std::pair<QString, QString>("blocks_move", Tr::tr("Blocks movement")),
                                     {"blocks_sight", Tr::tr("Blocks sight")},
                                     {"one_way", Tr::tr("One-way platform")},
                                     {"ladder", Tr::tr("Ladder")},
                                     {"hazard", Tr::tr("Hazard")}})
        switches[name] = page->addSwitch(text, false, [&editor, name = name](bool isOn) {
            editor.changeTiles(Tr::tr("Change Tiles"), [&](int, Tile& tile) {
                tile.properties.removeIf([&](const Property& property) { return property.name == name; });
                if (isOn != isSwitchedOn(editor.mapEditor()->map(), tile, name))
                    putProperty(tile.properties, {name, "bool", isOn ? "true" : "false"});
            });
        });
    page->form().addRow(note);
    QObject::connect(&editor, &TilesetEditor::changed, page, [=, &editor] {
        const Tile tile = editor.tile();
        const QSignalBlocker blocker(probability);
        page->widget()->setEnabled(!editor.picked().empty());
        const qsizetype count = std::ssize(editor.picked());
        const bool sharesClass =
            countPicked(editor, [&](const Tile& each) { return each.className == tile.className; }) == count;
        className->setText(sharesClass ? tile.className : QString());
        className->setPlaceholderText(sharesClass ? QString() : Tr::tr("(differs)"));
        probability->setValue(tile.probability);
        for (const QString& name : switches.keys()) {
            const qsizetype on = countPicked(editor, [&](const Tile& each) {
                return isSwitchedOn(editor.mapEditor()->map(), each, name);
            });
            switches[name]->setTristate(false);
            switches[name]->setCheckState(on == 0       ? Qt::Unchecked
                                          : on == count ? Qt::Checked
                                                        : Qt::PartiallyChecked);
        }
        note->setText(editor.picked().empty()
                          ? Tr::tr("Pick tiles on the left.")
                          : Tr::tr("These apply to all picked tiles, as do changes in the Properties dock."));
    });
    return page;
}

} // namespace tw
