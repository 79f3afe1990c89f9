#include "core/editing/extensions/EditorHost.h"

#include "core/editing/extensions/ImageHost.h"
#include "core/editing/extensions/RegionHost.h"
#include "core/render/MapPicture.h"

namespace tw {

void EditorHost::say(int level, const QString& text)
{
    constexpr qsizetype mostMessages = 10'000;
    if (m_messages.size() < mostMessages)
        m_messages.append({static_cast<ExtensionMessage::Level>(level), text});
}

QStringList EditorHost::ask(int kind, const QString& title, const QString& text, const QString& proposed)
{
    return guarded([&] {
        const ExtensionQuestion question{static_cast<ExtensionQuestion::Kind>(kind), title, text, proposed};
        if (m_asker)
            return m_asker(question);
        if (question.kind != ExtensionQuestion::Kind::Alert)
            throw ScriptMistake{
                compose(Tr::tr("nobody is there to answer \"%1\""), text.isEmpty() ? title : text)};
        say(static_cast<int>(ExtensionMessage::Level::Warning), text);
        return QStringList();
    });
}

void EditorHost::lack(const QString& name)
{
    guarded([&] {
        throw ScriptMistake{name == "Process" || name == "tiled.executeCommand"
                                ? compose(Tr::tr("%1 is refused: an extension cannot start programs"), name)
                                : compose(Tr::tr("Tilewright does not have %1"), name)};
    });
}

QString EditorHost::colorNamed(const QString& name)
{
    return colorText(QColor(name));
}

QObject* EditorHost::newImage()
{
    return new ImageHost;
}

QObject* EditorHost::pictureOfMap(int map)
{
    return guarded([&]() -> QObject* {
        PictureCache pictures(m_formats.locations());
        return new ImageHost(orThrow(renderPicture(m_model.map(map), pictures, {.crop = true})));
    });
}

QObject* EditorHost::newRegion()
{
    return new RegionHost;
}

QObject* EditorHost::regionOfLayer(int map, int layer)
{
    return guarded([&]() -> QObject* {
        std::vector<Cell> cells;
        m_model.layer(map, layer, LayerKind::Tiles).tiles.forEachTile([&](Cell cell, Gid) {
            cells.push_back(cell);
        });
        return new RegionHost(CellRegion::ofCells(cells));
    });
}

} // namespace tw
