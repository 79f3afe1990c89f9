#include "widgets/features/problems/LiveCheck.h"

#include <QGuiApplication>

namespace tw {

LiveCheck::LiveCheck(Shell& shell, std::function<void()> onChange)
    : m_shell(shell), m_onChange(std::move(onChange))
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, &LiveCheck::check);
    const auto restart = [this] {
        m_job.cancel();
        m_pause.start();
    };
    connect(&shell, &Shell::mapChanged, this, restart);
    connect(&shell, &Shell::editorChanged, this, [this, restart] {
        m_findings.clear();
        m_level = {};
        restart();
    });
}

void LiveCheck::check()
{
    if (!m_shell.editor())
        return;
    // A finding opens the dock, which would move the map under a stroke.
    if (QGuiApplication::mouseButtons() != Qt::NoButton) {
        m_pause.start();
        return;
    }
    m_job.start(
        [last = m_level, map = m_shell.editor()->map(), shared = m_shell.pictures()](const Cancel& cancel) {
            PictureCache pictures = shared;
            std::pair<Level, QList<Finding>> answer{last, checkStructure(map, cancel)};
            if (hasStart(map) && answer.first.update(map, pictures, 1, cancel))
                answer.second += checkReach(answer.first, cancel);
            return answer;
        },
        [this](const std::pair<Level, QList<Finding>>& answer) {
            std::tie(m_level, m_findings) = answer;
            m_onChange();
        });
}

} // namespace tw
