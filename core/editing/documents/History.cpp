#include "core/editing/documents/History.h"

#include <algorithm>
#include <utility>

namespace tw {

int HistorySteps::pushStep(Step step)
{
    for (; canRedo(); m_steps.pop_back())
        m_bytes -= m_steps.back().bytes;
    m_bytes += step.bytes;
    m_steps.push_back(std::move(step));
    int dropped = 0;
    for (; m_bytes > m_budget && m_steps.size() > 2; ++dropped) {
        m_steps.pop_front();
        m_bytes -= std::exchange(m_steps.front().bytes, 0);
    }
    m_index = static_cast<int>(m_steps.size()) - 1;
    return dropped;
}

bool HistorySteps::undoesReload(int index) const
{
    for (int step = m_index; step > std::max(index, 0); --step)
        if (m_steps[step].isFromDisk)
            return true;
    return false;
}

void HistorySteps::moveTo(int index)
{
    m_index = std::clamp(index, 0, static_cast<int>(m_steps.size()) - 1);
}

} // namespace tw
