/// The open maps, tilesets, templates, worlds and projects, one tab each.
#pragma once

#include "widgets/canvas/MapCanvas.h"

#include <QTabWidget>

namespace tw {

class DocumentTabs : public QTabWidget {
public:
    DocumentTabs();

    /// The page owns the document, and the editor if it has one.
    void add(QWidget* page, Document& document, MapEditor* editor);
    void remove(QWidget& page);
    /// Null for none.
    Document* documentOf(const QWidget* page) const { return m_documents.value(page); }
    MapEditor* editorOf(const QWidget* page) const { return m_editors.value(page); }
    /// That shows the document, or stands in for it.
    QWidget* pageOf(const Document* document) const;
    /// Null unless the current tab is a map.
    MapCanvas* currentCanvas() const { return qobject_cast<MapCanvas*>(currentWidget()); }
    QList<MapCanvas*> canvases() const;

private:
    void refreshTitle(QWidget* page);

    QHash<const QWidget*, Document*> m_documents;
    QHash<const QWidget*, MapEditor*> m_editors;
};

} // namespace tw
