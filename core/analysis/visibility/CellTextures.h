/// What a cell looks like from above, and how high it is, for the first-person view.
#pragma once

#include "core/analysis/meaning/MeaningGrid.h"

namespace tw {

class CellTextures {
public:
    static constexpr int side = 32;

    struct Look {
        QImage texture;
        /// Stated by a `height` property, or in a map without any, by the number of layers that have a tile.
        double height = 0;

        /// Both coordinates wrap at 1.
        QRgb at(double u, double v) const
        {
            const auto texel = [](double value) {
                return static_cast<int>(static_cast<std::int64_t>(std::floor(value * side)) & (side - 1));
            };
            return reinterpret_cast<const QRgb*>(texture.constScanLine(texel(v)))[texel(u)];
        }
    };

    CellTextures(const MeaningGrid& meaningGrid, PictureCache& pictures);
    const Look& of(Cell cell);

private:
    QImage paint(const QList<Gid>& gids) const;

    const MeaningGrid& m_meaningGrid;
    PictureCache& m_pictures;
    /// Each with how far its offset moves its tiles.
    std::vector<std::pair<const Layer*, Cell>> m_layers;
    bool m_statesHeights;
    QHash<QList<Gid>, QImage> m_textures;
    std::unordered_map<quint64, Look> m_looks;
    Cell m_lastCell;
    const Look* m_last = nullptr;
};

} // namespace tw
