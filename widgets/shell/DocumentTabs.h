/// The open maps and worlds, one tab each.
#pragma once

#include "widgets/canvas/MapCanvas.h"

#include <QTabWidget>

namespace tw {

class DocumentTabs : public QTabWidget {
public:
    DocumentTabs();

    /// The page owns the document.
    void add(QWidget* page, Document& document);
    void remove(QWidget& page);
    /// Null for none.
    Document* documentOf(const QWidget* page) const { return m_documents.value(page); }
    QWidget* pageOf(const Document* document) const;
    /// Null unless the current tab is a map.
    MapCanvas* currentCanvas() const { return qobject_cast<MapCanvas*>(currentWidget()); }
    QList<MapCanvas*> canvases() const;

private:
    void refreshTitle(QWidget* page);

    QHash<const QWidget*, Document*> m_documents;
};

} // namespace tw
