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
    };
    static constexpr int slotCount = 9;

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
