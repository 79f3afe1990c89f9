/// Undo and redo as a row of versions, which share all that they did not change.
#pragma once

#include <QString>

#include <deque>

namespace tw {

/// What every history has, whatever its versions are of.
class HistorySteps {
public:
    struct Step {
        /// What led to this version; empty for the first.
        QString name;
        /// About how much memory it keeps alive.
        std::size_t bytes = 0;
        /// It took over what another program had written.
        bool isFromDisk = false;
    };

    static constexpr std::size_t defaultBudget = std::size_t{1} << 30;

    const std::deque<Step>& steps() const { return m_steps; }
    int index() const { return m_index; }
    bool canUndo() const { return m_index > 0; }
    bool canRedo() const { return m_index + 1 < std::ssize(m_steps); }
    /// Whether going back to that step takes back something that came from the disk.
    bool undoesReload(int index) const;
    void moveTo(int index);

protected:
    explicit HistorySteps(std::size_t budget) : m_budget(budget) {}
    /// Returns how many of the oldest steps it dropped.
    int pushStep(Step step);

private:
    std::deque<Step> m_steps{Step()};
    int m_index = 0;
    std::size_t m_bytes = 0;
    std::size_t m_budget;
};

template <class Version>
class History : public HistorySteps {
public:
    explicit History(Version first, std::size_t budget = defaultBudget) : HistorySteps(budget)
    {
        m_versions.push_back(std::move(first));
    }

    const Version& at(int index) const { return m_versions[index]; }
    const Version& current() const { return m_versions[index()]; }

    /// Drops what could be redone, and past the budget the oldest steps; the newest can always be undone.
    void push(Step step, Version version)
    {
        m_versions.erase(m_versions.begin() + index() + 1, m_versions.end());
        m_versions.push_back(std::move(version));
        const int dropped = pushStep(std::move(step));
        m_versions.erase(m_versions.begin(), m_versions.begin() + dropped);
    }

    /// For a step that goes on.
    void replaceCurrent(Version version) { m_versions[index()] = std::move(version); }

private:
    std::deque<Version> m_versions;
};

} // namespace tw
