/// Undo and redo as a row of snapshots, which share all that they did not change.
#pragma once

#include "core/map/Map.h"

#include <deque>
#include <functional>

namespace tw {

class History {
public:
    struct Step {
        /// What led to this version; empty for the first.
        QString name;
        Map map;
        /// Never reused, so it tells whether this is the version that was saved.
        int revision = 0;
        std::size_t bytes = 0;
    };

    static constexpr std::size_t defaultBudget = std::size_t{1} << 30;

    explicit History(Map first, std::size_t budget = defaultBudget);

    const std::deque<Step>& steps() const { return m_steps; }
    int index() const { return m_index; }
    const Step& current() const { return m_steps[m_index]; }
    bool canUndo() const { return m_index > 0; }
    bool canRedo() const { return m_index + 1 < std::ssize(m_steps); }

    /// Drops what could be redone, and past the budget the oldest steps; the newest can always be undone.
    void push(const QString& name, Map map, std::size_t bytes);
    void moveTo(int index);
    /// Applies something that is not the user's change, such as a reloaded tileset, to every version.
    void amend(const std::function<void(Map&)>& change);

private:
    std::deque<Step> m_steps;
    int m_index = 0;
    int m_lastRevision = 0;
    std::size_t m_bytes = 0;
    std::size_t m_budget;
};

} // namespace tw
