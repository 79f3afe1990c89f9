/// A document with what is selected in it: all that a tool works on.
#pragma once

#include "core/editing/documents/MapDocument.h"
#include "core/editing/edits/PropertyOwner.h"
#include "core/editing/tools/Brush.h"
#include "core/render/MapRenderer.h"

namespace tw {

class MapEditor : public QObject {
    Q_OBJECT

public:
    MapEditor(std::unique_ptr<MapDocument> document, Brush& brush, PictureCache& pictures);
    MapEditor(std::shared_ptr<DocumentStore> store, LoadedMap loaded, Brush& brush, PictureCache& pictures);
    /// For a map that shares nothing with others.
    MapEditor(const Formats& formats, LoadedMap loaded, Brush& brush, PictureCache& pictures);

    MapDocument& document() { return *m_document; }
    const MapDocument& document() const { return *m_document; }
    const Map& map() const { return m_document->map(); }
    Brush& brush() const { return m_brush; }
    /// Always has the current map; for finding where things lie in the picture.
    MapRenderer& geometry() { return m_geometry; }

    /// Null in a map without layers.
    const Layer* currentLayer() const { return map().layer(m_currentLayer); }
    /// Includes the current one.
    const QList<LayerId>& selectedLayers() const { return m_selectedLayers; }
    void selectLayers(LayerId current, const QList<LayerId>& others = {});
    /// The current layer, if it is of that kind and neither hidden nor locked.
    Result<LayerId> editableLayer(LayerKind kind) const;
    /// The selected tile layers that are neither hidden nor locked, from the bottom up.
    QList<LayerId> editableTileLayers() const;

    const CellRegion& selectedCells() const { return m_selectedCells; }
    void selectCells(CellRegion cells);
    const QList<ObjectId>& selectedObjects() const { return m_selectedObjects; }
    const QSet<ObjectId>& selectedObjectSet() const { return m_selectedObjectSet; }
    void selectObjects(const QList<ObjectId>& objects);
    /// Around the selected objects that can be changed, in the picture.
    QRectF boundsOfSelectedObjects();

    /// What was selected last, and so shows in the Properties dock.
    PropertyOwner inspected() const;
    /// That, and the other selected objects or picked tiles if it is one of them.
    QList<PropertyOwner> owners() const;
    void inspect(PropertyOwner owner);
    /// The first shows, and changes go to all.
    void inspectTiles(int tileset, const std::vector<std::pair<Cell, int>>& picked);

    /// For a map that only holds something else. `subject` is inspected in place of the map and its layers.
    /// `title` is what its objects are called.
    void standInFor(PropertyOwner subject, const QStringList& hiddenAttributes, const QString& title = {});
    const QString& titleOfObjects() const { return m_titleOfObjects; }
    const QStringList& hiddenAttributes() const { return m_hiddenAttributes; }

signals:
    /// The document's signal, sent on once the selection is free of what no longer exists.
    void changed(const tw::ChangeSet& changes);
    void selectionChanged();

private:
    void dropWhatIsGone(const ChangeSet& changes);
    bool dropObjectsThatAreGone();
    void setSelectedObjects(const QList<ObjectId>& objects);

    std::unique_ptr<MapDocument> m_document;
    Brush& m_brush;
    MapRenderer m_geometry;
    LayerId m_currentLayer = 0;
    QList<LayerId> m_selectedLayers;
    CellRegion m_selectedCells;
    QList<ObjectId> m_selectedObjects;
    QSet<ObjectId> m_selectedObjectSet;
    /// With the middle of the view, which parallax depends on.
    std::optional<std::pair<QRectF, std::optional<QPointF>>> m_selectionBounds;
    PropertyOwner m_inspected;
    QList<int> m_inspectedTiles;
    PropertyOwner m_subject;
    QStringList m_hiddenAttributes;
    QString m_titleOfObjects;
};

} // namespace tw
