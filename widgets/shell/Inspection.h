/// Whose selection the Properties dock shows: that of the current tab, or of a panel in it.
#pragma once

#include "core/editing/tools/MapEditor.h"

#include <QPointer>

namespace tw {

class Inspection : public QObject {
    Q_OBJECT

public:
    /// Null for none.
    MapEditor* editor() const { return m_lent ? m_lent : m_tab; }
    void setTab(MapEditor* editor);
    /// Until something is selected in the tab, or null is lent.
    void lend(MapEditor* editor);

signals:
    /// The editor, what is selected in it, or the values of that.
    void changed();

private:
    void connectEditors();

    QPointer<MapEditor> m_tab;
    QPointer<MapEditor> m_lent;
    std::unique_ptr<QObject> m_connections;
};

} // namespace tw
