#include "widgets/shell/Inspection.h"

namespace tw {

void Inspection::setTab(MapEditor* editor)
{
    m_tab = editor;
    m_lent = nullptr;
    connectEditors();
}

void Inspection::lend(MapEditor* editor)
{
    m_lent = editor;
    connectEditors();
}

void Inspection::connectEditors()
{
    m_connections = std::make_unique<QObject>();
    for (const MapEditor* editor : {m_tab.data(), m_lent.data()}) {
        if (!editor)
            continue;
        connect(editor, &MapEditor::selectionChanged, m_connections.get(), [this, editor] {
            if (editor == m_tab)
                m_lent = nullptr;
            emit changed();
        });
        connect(editor, &MapEditor::changed, m_connections.get(), [this](const ChangeSet& changes) {
            if (changes.changesStructure() || !changes.objects.isEmpty())
                emit changed();
        });
    }
    emit changed();
}

} // namespace tw
