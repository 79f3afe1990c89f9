#include "widgets/features/problems/LiveCheck.h"

#include "widgets/shell/Analysis.h"

#include <QGuiApplication>

namespace tw {

LiveCheck::LiveCheck(Shell& shell, std::function<void()> onChange)
    : m_shell(shell), m_onChange(std::move(onChange))
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, &LiveCheck::check);
    const auto restart = [this] {
        m_shell.analysis().withdraw(*this);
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

        restart();
    });
}

void LiveCheck::check()
{
    if (!m_shell.editor())
        return;
    m_linkProblems = m_shell.editor()->document().linkProblems();
    m_shell.analysis().request(*this,
                               [this, linkProblems = m_linkProblems,
                                jumps = m_jumps](const Analysis::Snapshot& snapshot, PictureCache& pictures,
                                                 const Cancel& cancel) -> std::function<void()> {
                                   CheckMemory memory{snapshot.level ? *snapshot.level : Level(), {}, jumps};
                                   MapCheck check =
                                       checkMap(snapshot.map, linkProblems, pictures, memory, cancel);
                                   if (snapshot.map.layers.empty() && !snapshot.failure.isEmpty())
                                       check = {.findings = {{Finding::Kind::NotChecked, snapshot.failure}},
                                                .whyNotChecked = snapshot.failure};
                                   // So that the next check need not read the images again.
                                   return [this, check, images = pictures.decoded()] {
                                       m_result = check;
                                       m_shell.pictures().adopt(images);
                                       m_onChange();
                                   };
                               });
}

} // namespace tw
