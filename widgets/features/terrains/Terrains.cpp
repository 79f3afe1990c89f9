/// The dock that lists the terrains of the map's tilesets, and the tools that paint them.
#include "core/editing/autotile/TerrainTools.h"
#include "core/editing/tools/LayerTools.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/RowList.h"
#include "widgets/controls/Thumbnails.h"
#include "widgets/dialogs/NewTerrainDialog.h"
#include "widgets/features/Features.h"
#include "widgets/shell/Shell.h"

namespace tw {
namespace {

class TerrainsPanel : public QWidget {
public:
    explicit TerrainsPanel(Shell& shell) : m_shell(shell)
    {
        const CurrentTerrain current = [this] {
            return m_choices.isEmpty() ? nullptr : &m_choices.at(m_current);
        };
        const auto onTiles = shell.whenMap([](MapEditor& editor) {
            return editor.currentLayer() && editor.currentLayer()->kind == LayerKind::Tiles;
        });
        const auto toolAction = [&](const std::shared_ptr<Tool>& tool, const QString& id, const QString& text,
                                    const QString& keys, const QString& icon, const QString& hint) {
            const auto take = [this, tool, hint] {
                m_shell.lendTool({tool.get(), hint});
                revealDock(*this);
            };
            return Action{.id = id,
                          .text = text,
                          .run = take,
                          .keys = keys,
                          .icon = icon,
                          .isEnabled = onTiles,
                          .isChecked = [&shell, tool] { return shell.lentTool().tool == tool.get(); },
                          .hint = hint,
                          .needs = Tr::tr("Works on tile layers.")};
        };
        m_tools = shell.actions().add(
            Menu::Tools,
            {toolAction(std::make_shared<TerrainBrush>(current), "terrain-brush", Tr::tr("Terrain Brush"),
                        "T", "tree",
                        Tr::tr("Drag to paint terrain, with Ctrl whole tiles. The right button erases.")),
             toolAction(std::make_shared<TerrainFill>(current), "terrain-fill", Tr::tr("Terrain Fill"),
                        "Shift+T", "droplet-half",
                        Tr::tr("Click to fill an area with terrain. Shift fills the selection."))});
        m_list->setIconSize({28, 28});
        m_list->onChosen([this](int row) {
            m_current = row;
            if (!m_tools[1]->isChecked())
                m_tools[0]->trigger();
        });
        const QList<QAction*> make =
            shell.actions().add(Menu::Map, {{.id = "new-terrain-from-picture",
                                             .text = Tr::tr("New Terrain from Picture…"),
                                             .run = [&shell] { askForTerrainFromPicture(shell); },
                                             .icon = "image"},
                                            {.id = "new-terrain-from-textures",
                                             .text = Tr::tr("New Terrain from Textures…"),
                                             .run = [&shell] { askForTerrainFromTextures(shell); },
                                             .icon = "plus-lg"}});
        fillWith(*this, {m_list, dockButtons(m_tools + make)});
        // Once the map has it.
        connect(&shell, &Shell::tilesetOffered, this, [this](const TilesetRef& offered) {
            const auto fresh = std::ranges::find_if(
                m_choices, [&](const TerrainChoice& each) { return each.tileset.isSameTileset(offered); });
            if (fresh == m_choices.end() || !offered.path.isEmpty())
                return;
            m_list->selectRows({m_current = static_cast<int>(fresh - m_choices.begin())});
            if (const LayerId layer = nearestEditableLayer(*m_shell.editor(), LayerKind::Tiles); layer != 0)
                m_shell.editor()->selectLayers(layer);
            m_tools[0]->trigger();
        });
        connect(&shell, &Shell::editorChanged, this, &TerrainsPanel::refresh);
        connect(&shell, &Shell::mapChanged, this, [this](const ChangeSet& changes) {
            if (changes.tilesets)
                refresh();
        });
    }

private:
    void refresh()
    {
        m_choices.clear();
        if (m_shell.editor())
            for (const TilesetRef& ref : m_shell.editor()->map().tilesets)
                if (ref.tileset)
                    for (const WangSet& set : ref.tileset->wangSets)
                        for (int color = 1; color <= set.colors.size(); ++color)
                            m_choices.append({ref, set, color});
        if (m_current >= m_choices.size())
            m_current = 0;
        m_list->showRows(m_choices.size(), [this](int row) {
            const TerrainChoice& choice = m_choices.at(row);
            return RowList::Row{{choice.set.colors[choice.color - 1].name, choice.set.name},
                                pictureOf(choice)};
        });
        if (!m_choices.isEmpty())
            m_list->selectRows({m_current});
    }

    /// Its icon, or else the tile that has most of it.
    QIcon pictureOf(const TerrainChoice& choice) const
    {
        if (const int id = choice.set.colors[choice.color - 1].icon; id >= 0)
            return tileIcon({&choice.tileset, id}, m_shell.pictures());
        const auto best = std::ranges::max_element(choice.set.tiles, {}, [&](const auto& entry) {
            return std::ranges::count(entry.second, choice.color);
        });
        return best == choice.set.tiles.end() ? QIcon()
                                              : tileIcon({&choice.tileset, best->first}, m_shell.pictures());
    }

    Shell& m_shell;
    RowList* m_list = new RowList(Tr::tr("Terrains"),
                                  Tr::tr("No terrains yet. Press + to make one from textures, or mark your "
                                         "own tiles with Map > Edit Tileset."),
                                  2);
    QList<QAction*> m_tools;
    QList<TerrainChoice> m_choices;
    int m_current = 0;
};

} // namespace

void installTerrains(Shell& shell)
{
    shell.paintWorkspace().addDockBehindLast(
        makeDock("terrains", Tr::tr("Terrains"), new TerrainsPanel(shell)));
}

} // namespace tw
