/// What all open maps paint with, and the options of the tools.
#pragma once

#include "core/editing/tools/Stamp.h"

#include <QObject>

namespace tw {

class Brush : public QObject {
    Q_OBJECT

public:
    struct Options {
        /// Each painted cell is a random one of the stamp's.
        bool isRandom = false;
        bool fillsEllipse = false;
        bool snapsToGrid = false;
        /// Above 1, objects snap to that many steps along the side of a cell.
        int gridDivisions = 1;
        /// Otherwise objects off the grid lie anywhere.
        bool snapsToPixels = true;
        /// Cells across the eraser, the terrain brush, and a stamp of one tile or of random ones.
        int size = 1;
        bool isRound = false;
    };
    static constexpr int slotCount = 9;
    static constexpr int largestSize = 64;

    const Stamp& stamp() const { return m_stamp; }
    void setStamp(Stamp stamp)
    {
        m_stamp = std::move(stamp);
        emit stampChanged();
        emit changed();
    }

    const Options& options() const { return m_options; }
    void setOption(bool Options::*option, bool value)
    {
        m_options.*option = value;
        emit changed();
    }

    void setOptions(const Options& options)
    {
        m_options = options;
        emit changed();
    }

    void setSize(int size)
    {
        m_options.size = std::clamp(size, 1, largestSize);
        emit changed();
    }

    /// Slots count from 0.
    void store(int slot) { m_stored.at(slot) = m_stamp; }
    /// Returns false, and keeps the stamp, when nothing was stored there.
    bool recall(int slot)
    {
        if (m_stored.at(slot).isEmpty())
            return false;
        setStamp(m_stored.at(slot));
        return true;
    }

signals:
    void stampChanged();
    /// The stamp or the options.
    void changed();

private:
    Stamp m_stamp;
    Options m_options;
    std::array<Stamp, slotCount> m_stored;
};

} // namespace tw
