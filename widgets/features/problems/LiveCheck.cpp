#include "widgets/features/problems/LiveCheck.h"

#include <QGuiApplication>

namespace tw {

namespace {

struct Answer {
    MapCheck check;
    Level level;
    /// So that the next check need not read them again.
    PictureCache::Decoded images;
};

} // namespace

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
    connect(&shell, &Shell::documentStateChanged, this, [this, restart] {
        if (m_shell.editor()->document().linkProblems() != m_linkProblems)
            restart();
    });
    connect(&shell, &Shell::mapAdded, this, [this, restart](MapCanvas* canvas) {
        connect(&canvas->editor().document(), &MapDocument::linkedFilesChanged, this, restart);
    });
    // A file that a property names may have come or gone while another program was in front.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, restart);
    connect(&shell, &Shell::editorChanged, this, [this, restart] {
        m_result.reset();
        m_level = {};
        restart();
    });
}

void LiveCheck::check()
{
    if (!m_shell.editor())
        return;
    m_linkProblems = m_shell.editor()->document().linkProblems();
    m_job.start(
        [last = m_level, map = m_shell.editor()->map(), linkProblems = m_linkProblems,
         shared = m_shell.pictures()](const Cancel& cancel) {
            PictureCache pictures = shared;
            CheckMemory memory{last, {}};
            const MapCheck check = checkMap(map, linkProblems, pictures, memory, cancel);
            return std::optional(Answer{check, memory.level, pictures.decoded()});
        },
        [this](const std::optional<Answer>& answer) {
            const QString noMemory = Tr::tr("there is not enough memory for this job");
            m_result = answer ? answer->check
                              : MapCheck{.findings = {{Finding::Kind::NotChecked, noMemory}},
                                         .whyNotChecked = noMemory};
            if (answer) {
                m_level = answer->level;
                m_shell.pictures().adopt(answer->images);
            }
            m_onChange();
        });
}

} // namespace tw
