#include "core/editing/documents/History.h"

namespace tw {

History::History(Map first, std::size_t budget) : m_budget(budget)
{
    m_steps.push_back({{}, std::move(first)});
}

void History::push(const QString& name, Map map, std::size_t bytes)
{
    for (; canRedo(); m_steps.pop_back())
        m_bytes -= m_steps.back().bytes;
    m_steps.push_back({name, std::move(map), ++m_lastRevision, bytes});
    m_bytes += bytes;
    while (m_bytes > m_budget && m_steps.size() > 2) {
        m_steps.pop_front();
        m_bytes -= std::exchange(m_steps.front().bytes, 0);
    }
    m_index = static_cast<int>(m_steps.size()) - 1;
}

void History::moveTo(int index)
{
    m_index = std::clamp(index, 0, static_cast<int>(m_steps.size()) - 1);
}

void History::amend(const std::function<void(Map&)>& change)
{
    for (Step& step : m_steps)
        change(step.map);
}

} // namespace tw
