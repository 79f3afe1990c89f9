#include "core/analysis/visibility/CellTextures.h"

#include "core/render/TileArt.h"

#include <QPainter>

namespace tw {

CellTextures::CellTextures(const MeaningGrid& meaningGrid, PictureCache& pictures)
    : m_meaningGrid(meaningGrid), m_pictures(pictures),
      m_statesHeights(
          std::ranges::any_of(meaningGrid.meanings(), [](const Meaning& each) { return each.height > 0; }))
{
    const CellSpace space(meaningGrid.map());
    forEachLayer(meaningGrid.map().layers, [&](const Layer& layer) {
        const LayerEffect effect = meaningGrid.map().effectOn(layer.id);
        // A layer named "Collision" holds markers, while one named "Walls" holds art.
        if (!layer.tiles.isEmpty() && effect.visible &&
            !layer.name.startsWith("collision", Qt::CaseInsensitive))
            m_layers.emplace_back(&layer, space.shiftBy(effect.offset).cells);
    });
}

const CellTextures::Look& CellTextures::of(Cell cell)
{
    if (m_last && cell == m_lastCell)
        return *m_last;
    const auto [found, isNew] =
        m_looks.try_emplace(quint64{static_cast<quint32>(cell.y)} << 32 | static_cast<quint32>(cell.x));
    if (isNew) {
        QList<Gid> gids;
        for (const auto& [layer, shift] : m_layers)
            if (const Gid gid = layer->tiles.at(cell - shift); gid != noTile)
                gids.append(gid);
        if (!m_textures.contains(gids))
            m_textures.insert(gids, paint(gids));
        const double stated = m_statesHeights
                                  ? m_meaningGrid.at(cell).height
                                  : 0.25 * static_cast<double>(std::max<qsizetype>(0, gids.size() - 1));
        const bool isWall = m_meaningGrid.blocksSight().isSolid(cell);
        found->second = {m_textures.value(gids),
                         isWall && (!m_statesHeights || stated == 0) ? 1 + stated : stated};
    }
    m_lastCell = cell;
    return *(m_last = &found->second);
}

QImage CellTextures::paint(const QList<Gid>& gids) const
{
    const Map& map = m_meaningGrid.map();
    const CellSpace space(map);
    QImage texture(side, side, QImage::Format_RGB32);
    texture.fill(0x4A5060);
    QPainter painter(&texture);
    painter.fillRect(1, 1, side - 1, side - 1, QColor(0x666D80));
    painter.setTransform(space.toCells() * QTransform::fromScale(side, side));
    for (const Gid gid : gids) {
        const TileRef tile = findTile(map.tilesets, gid);
        const TileArt art = TileArt::of(tile, m_pictures);
        const QSizeF size = art.sizeIn(map);
        if (!art.isMissing())
            art.draw(painter,
                     art.placement({space.projection().tileAnchor({}) - QPointF(0, size.height()), size},
                                   tile.flips, map.orientation));
    }
    return texture;
}

} // namespace tw
