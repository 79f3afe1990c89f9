#include "widgets/dialogs/NewMapDialog.h"

#include "core/analysis/reach/Player.h"
#include "core/base/Limits.h"
#include "core/editing/documents/UserFolders.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/MapEdits.h"
#include "core/editing/edits/TilesetEdits.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/InputFields.h"
#include "widgets/dialogs/NewTilesetDialog.h"

#include <QCheckBox>
#include <QComboBox>

namespace tw {
namespace {

class NewMapDialog : public FormDialog {
public:
    NewMapDialog(Shell& shell, const std::optional<TilesetRef>& tileset)
        : FormDialog(shell, Tr::tr("New Map"), Tr::tr("Create")), m_shell(shell)
    {
        m_tilesetChoice->addItems({Tr::tr("Starter tileset"), Tr::tr("None yet"), Tr::tr("From an image…")});
        m_orientation->addItems({Tr::tr("Orthogonal"), Tr::tr("Isometric"), Tr::tr("Isometric, staggered"),
                                 Tr::tr("Hexagonal"), Tr::tr("Oblique")});
        m_encoding->addItem(Tr::tr("CSV (best for version control)"), static_cast<int>(Encoding::Csv));
        m_encoding->addItem(Tr::tr("Base64 with zlib"), static_cast<int>(Encoding::Zlib));
        m_encoding->addItem(Tr::tr("Base64 with Zstandard"), static_cast<int>(Encoding::Zstd));
        form().addRow(Tr::tr("Tileset"), m_tilesetChoice);
        form().addRow(Tr::tr("Orientation"), m_orientation);
        form().addRow(QString(), m_isSide);
        form().addRow(Tr::tr("Size in cells"), pairOf(m_width, "×", m_height));
        form().addRow(QString(), m_infinite);
        form().addRow(Tr::tr("Size of a cell"), pairOf(m_tileWidth, "×", m_tileHeight));
        form().addRow(Tr::tr("Layer format"), m_encoding);

        for (const QSpinBox* box : {m_width, m_height, m_tileWidth, m_tileHeight})
            connect(box, &QSpinBox::valueChanged, this, &NewMapDialog::refresh);
        connect(m_infinite, &QCheckBox::toggled, this, &NewMapDialog::refresh);
        connect(m_tilesetChoice, &QComboBox::activated, this, [this](int choice) {
            if (choice == FromImage)
                use(askForNewTileset(m_shell, *this));
        });
        if (tileset)
            use(tileset);
        else if (shell.editor() && !shell.editor()->map().tilesets.isEmpty())
            follow(*shell.editor());
        else if (const MapEditor* tab = shell.inspection().editor();
                 tab && tab->map().tilesets.value(0).tileset)
            use(tab->map().tilesets.first());
        refresh();
    }

    Result<Map> map() const
    {
        Result<Map> map = makeMap(grid(), static_cast<Encoding>(m_encoding->currentData().toInt()));
        if (map && m_isSide->isChecked())
            setSideView(*map, true);
        if (map && m_tilesetChoice->currentIndex() == Starter) {
            const Result<QString> path = sampleFile("starter.tsx");
            const Result<TilesetRef> starter =
                path ? MapLoader(m_shell.formats()).openTileset(*path) : path.problem();
            if (!starter)
                return starter.problem();
            addTileset(*map, *starter);
        } else if (map && m_tilesetChoice->currentIndex() == Own) {
            for (const TilesetRef& own : m_own)
                addTileset(*map, own);
        }
        return map;
    }

private:
    enum TilesetChoice { Starter, None, FromImage, Own };

    void use(const std::optional<TilesetRef>& tileset)
    {
        if (tileset) {
            m_own = {*tileset};
            m_tilesetChoice->removeItem(Own);
            m_tilesetChoice->addItem(tileset->name());
            m_tileWidth->setValue(tileset->tileset->tileSize.width());
            m_tileHeight->setValue(tileset->tileset->tileSize.height());
        }
        m_tilesetChoice->setCurrentIndex(m_own.isEmpty() ? Starter : Own);
    }

    /// The next map of a game is mostly like the last.
    void follow(const MapEditor& editor)
    {
        const Map& map = editor.map();
        m_own = map.tilesets;
        m_tilesetChoice->addItem(compose(Tr::tr("Those of %1"), printable(editor.document().title())));
        m_tilesetChoice->setCurrentIndex(Own);
        m_orientation->setCurrentIndex(static_cast<int>(map.orientation));
        m_isSide->setChecked(propertyValue(map.properties, "view") == "side");
        m_encoding->setCurrentIndex(std::max(0, m_encoding->findData(static_cast<int>(encodingOf(map)))));
        m_tileWidth->setValue(map.tileSize.width());
        m_tileHeight->setValue(map.tileSize.height());
    }

    MapGrid grid() const
    {
        MapGrid grid;
        grid.orientation = static_cast<Orientation>(m_orientation->currentIndex());
        grid.size = {m_width->value(), m_height->value()};
        grid.infinite = m_infinite->isChecked();
        grid.tileSize = {m_tileWidth->value(), m_tileHeight->value()};
        if (grid.orientation == Orientation::Hexagonal)
            grid.hexSide = grid.tileSize.height() / 2;
        if (grid.orientation == Orientation::Oblique)
            grid.skew = {grid.tileSize.width() / 2, 0};
        return grid;
    }

    void refresh()
    {
        m_width->setEnabled(!m_infinite->isChecked());
        m_height->setEnabled(!m_infinite->isChecked());
        const Status size = checkSize(grid().size);
        setNote(size ? Tr::tr("All of this can be changed later.") : size.problem().cause, !size);
    }

    Shell& m_shell;
    QList<TilesetRef> m_own;
    QComboBox* m_tilesetChoice = new QComboBox;
    QComboBox* m_orientation = new QComboBox;
    QComboBox* m_encoding = new QComboBox;
    QSpinBox* m_width = spinBox(1, limits::mapSide, 40);
    QSpinBox* m_height = spinBox(1, limits::mapSide, 30);
    QCheckBox* m_isSide = new QCheckBox(Tr::tr("Seen from the side, with gravity and jumps"));
    QCheckBox* m_infinite = new QCheckBox(Tr::tr("Infinite: grows as you paint"));
    QSpinBox* m_tileWidth = spinBox(1, limits::tileSide, 16, Tr::tr(" px"));
    QSpinBox* m_tileHeight = spinBox(1, limits::tileSide, 16, Tr::tr(" px"));
};

} // namespace

std::optional<Map> askForNewMap(Shell& shell, const std::optional<TilesetRef>& tileset)
{
    NewMapDialog dialog(shell, tileset);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const Result<Map> map = dialog.map();
    if (!map)
        emit shell.problemFound(map.problem());
    return map ? std::optional(*map) : std::nullopt;
}

} // namespace tw
