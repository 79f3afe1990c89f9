#include "core/editing/tools/MapEditor.h"

#include "core/editing/documents/DocumentStore.h"
#include "core/editing/edits/LayerEdits.h"

namespace tw {
namespace {

/// The lowest tile layer that can be painted on, where a level's ground usually is; failing that, any.
LayerId firstLayerToEdit(const Map& map)
{
    LayerId found = 0;
    forEachLayer(map.layers, [&](const Layer& layer) {
        if (found == 0 && layer.kind == LayerKind::Tiles && map.effectOn(layer.id).isEditable())
            found = layer.id;
    });
    return found != 0 || map.layers.empty() ? found : map.layers.back().id;
}

} // namespace

MapEditor::MapEditor(const Formats& formats, LoadedMap loaded, Brush& brush, PictureCache& pictures)
    : MapEditor(std::make_shared<DocumentStore>(formats), std::move(loaded), brush, pictures)
{
}

MapEditor::MapEditor(std::shared_ptr<DocumentStore> store, LoadedMap loaded, Brush& brush,
                     PictureCache& pictures)
    : MapEditor(std::make_unique<MapDocument>(std::move(store), std::move(loaded)), brush, pictures)
{
}

MapEditor::MapEditor(std::unique_ptr<MapDocument> document, Brush& brush, PictureCache& pictures)
    : m_document(std::move(document)), m_brush(brush), m_geometry(pictures)
{
    m_geometry.setMap(map());
    selectLayers(firstLayerToEdit(map()));
    m_inspected = {};
    connect(m_document.get(), &MapDocument::linkedFilesChanged, this,
            [this, &pictures](const QStringList& paths) {
                pictures.forgetChanged(paths);
                m_geometry.forgetPictures();
                m_selectionBounds.reset();
            });
    connect(&m_document->store(), &DocumentStore::pixelsChanged, this,
            [this](const QString&, const QRect& area) {
                if (area.isNull())
                    m_geometry.forgetPictures();
                else
                    m_geometry.forgetPixels();
            });
    connect(m_document.get(), &MapDocument::changed, this, &MapEditor::dropWhatIsGone);
}

void MapEditor::setSelectedObjects(const QList<ObjectId>& objects)
{
    m_selectedObjects = objects;
    m_selectedObjectSet = {objects.begin(), objects.end()};
    m_selectionBounds.reset();
}

bool MapEditor::dropObjectsThatAreGone()
{
    qsizetype found = 0;
    forEachLayer(map().layers, [&](const Layer& layer) {
        found += std::ssize(layer.objects.placesOf(m_selectedObjectSet));
    });
    if (found == m_selectedObjectSet.size())
        return false;
    QSet<ObjectId> left;
    map().forEachObject(m_selectedObjectSet,
                        [&](const Layer&, const MapObject& object) { left.insert(object.id); });
    QList<ObjectId> kept = m_selectedObjects;
    kept.removeIf([&](ObjectId id) { return !left.contains(id); });
    setSelectedObjects(kept);
    return true;
}

QRectF MapEditor::boundsOfSelectedObjects()
{
    if (!m_selectionBounds || m_selectionBounds->second != m_geometry.options().viewCentre) {
        QRectF bounds;
        forEachLayer(map().layers, [&](const Layer& layer) {
            if (!layer.objects.isEmpty() && map().effectOn(layer.id).isEditable())
                bounds |= m_geometry.boundsOf(layer, m_selectedObjectSet);
        });
        m_selectionBounds.emplace(bounds, m_geometry.options().viewCentre);
    }
    return m_selectionBounds->first;
}

void MapEditor::dropWhatIsGone(const ChangeSet& changes)
{
    const Map before = m_geometry.map();
    m_geometry.setMap(map());
    bool isDropped = m_selectedLayers.removeIf([this](LayerId id) { return !map().layer(id); }) > 0;
    if (!currentLayer() && !map().layers.empty()) {
        // The nearest layer below the one that went.
        LayerId below = 0;
        bool isPassed = false;
        forEachLayer(before.layers, [&](const Layer& layer) {
            isPassed = isPassed || layer.id == m_currentLayer;
            if (map().layer(layer.id) && (!isPassed || below == 0))
                below = layer.id;
        });
        m_currentLayer = below != 0 ? below : firstLayerToEdit(map());
        m_selectedLayers = {m_currentLayer};
        isDropped = true;
    }
    if (changes.changesStructure() || !changes.objects.isEmpty())
        m_selectionBounds.reset();
    if (!m_selectedObjects.isEmpty() && (changes.layerTree || !changes.objects.isEmpty()))
        isDropped = dropObjectsThatAreGone() || isDropped;
    if (before.size != map().size && !m_selectedCells.isEmpty()) {
        m_selectedCells = {};
        isDropped = true;
    }
    if (changes.tilesets && m_inspected.kind == PropertyOwner::Kind::Tile)
        m_inspectedTiles.removeIf([this](int id) {
            return !PropertyOwner{m_inspected.kind, m_inspected.id, id}.existsIn(map());
        });
    if (!m_inspected.existsIn(map())) {
        m_inspected =
            currentLayer() ? PropertyOwner{PropertyOwner::Kind::Layer, m_currentLayer} : PropertyOwner();
        isDropped = true;
    }
    emit changed(changes);
    if (isDropped)
        emit selectionChanged();
}

void MapEditor::selectLayers(LayerId current, const QList<LayerId>& others)
{
    if (!map().layer(current))
        return;
    m_currentLayer = current;
    m_selectedLayers = others;
    if (!others.contains(current))
        m_selectedLayers.append(current);
    if (currentLayer()->kind != LayerKind::Objects)
        setSelectedObjects({});
    inspect({PropertyOwner::Kind::Layer, current});
}

Result<LayerId> MapEditor::editableLayer(LayerKind kind) const
{
    const Layer* layer = currentLayer();
    if (!layer || layer->kind != kind)
        return Problem{{},
                       kind == LayerKind::Tiles ? Tr::tr("Select a tile layer in the Layers dock first.")
                                                : Tr::tr("Select an object layer in the Layers dock first.")};
    if (const Status editable = checkEditable(map(), layer->id); !editable)
        return editable.problem();
    return layer->id;
}

QList<LayerId> MapEditor::editableTileLayers() const
{
    QList<LayerId> ids;
    forEachLayer(map().layers, [&](const Layer& layer) {
        if (layer.kind == LayerKind::Tiles && m_selectedLayers.contains(layer.id) &&
            map().effectOn(layer.id).isEditable())
            ids.append(layer.id);
    });
    return ids;
}

void MapEditor::selectCells(CellRegion cells)
{
    m_selectedCells = std::move(cells);
    emit selectionChanged();
}

void MapEditor::selectObjects(const QList<ObjectId>& objects)
{
    setSelectedObjects(objects);
    if (objects.isEmpty() && m_inspected.kind != PropertyOwner::Kind::Object)
        emit selectionChanged();
    else
        inspect(objects.isEmpty() ? PropertyOwner{PropertyOwner::Kind::Layer, m_currentLayer}
                                  : PropertyOwner{PropertyOwner::Kind::Object, objects.last()});
}

PropertyOwner MapEditor::inspected() const
{
    const bool isMapOrLayer =
        m_inspected.kind == PropertyOwner::Kind::Map || m_inspected.kind == PropertyOwner::Kind::Layer;
    return isMapOrLayer && m_subject != PropertyOwner() ? m_subject : m_inspected;
}

void MapEditor::standInFor(PropertyOwner subject, const QStringList& hiddenAttributes, const QString& title)
{
    m_subject = subject;
    m_titleOfObjects = title;
    m_hiddenAttributes = hiddenAttributes;
}

void MapEditor::inspect(PropertyOwner owner)
{
    m_inspected = owner.existsIn(map()) ? owner : PropertyOwner();
    m_inspectedTiles.clear();
    emit selectionChanged();
}

void MapEditor::inspectTiles(int tileset, const std::vector<std::pair<Cell, int>>& picked)
{
    m_inspectedTiles.clear();
    for (const auto& [slot, id] : picked)
        m_inspectedTiles.append(id);
    const PropertyOwner first{PropertyOwner::Kind::Tile, tileset, m_inspectedTiles.value(0)};
    m_inspected = first.existsIn(map()) ? first : PropertyOwner();
    emit selectionChanged();
}

QList<PropertyOwner> MapEditor::owners() const
{
    QList<PropertyOwner> all{inspected()};
    if (inspected().kind == PropertyOwner::Kind::Object)
        for (const ObjectId id : selectedObjects())
            if (id != inspected().id)
                all.append({PropertyOwner::Kind::Object, id});
    if (inspected().kind == PropertyOwner::Kind::Tile)
        for (const int id : m_inspectedTiles)
            if (id != inspected().tileId)
                all.append({PropertyOwner::Kind::Tile, inspected().id, id});
    return all;
}

} // namespace tw
