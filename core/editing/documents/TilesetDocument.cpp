#include "core/editing/documents/TilesetDocument.h"

#include "core/vfs/Paths.h"

namespace tw {
namespace {

SharedTileset withChange(const SharedTileset& current, const SharedTileset& from, const SharedTileset& to,
                         OnClash onClash)
{
    if (current == from)
        return to;
    return std::make_shared<const Tileset>(rebased(*from, *to, *current, onClash));
}

void takeOrigins(Properties& properties, const Properties& others)
{
    for (qsizetype i = 0; i < std::min(properties.size(), others.size()); ++i) {
        properties[i].extras.origin = others[i].extras.origin;
        takeOrigins(properties[i].members, others[i].members);
    }
}

/// A property that is undone and redone across a reload no longer knows its place in the file.
bool differOnlyInOrigins(const Tileset& a, const Tileset& b)
{
    if (a.tiles.size() != b.tiles.size())
        return false;
    Tileset copy = a;
    takeOrigins(copy.properties, b.properties);
    for (auto& [id, tile] : copy.tiles) {
        if (const Tile* other = b.tile(id)) {
            tile.extras.origin = other->extras.origin;
            takeOrigins(tile.properties, other->properties);
        }
    }
    return copy == b;
}

} // namespace

TilesetDocument::TilesetDocument(std::shared_ptr<DocumentStore> store, const QString& path)
    : ValueDocument(std::move(store), path, {}, nullptr)
{
}

bool TilesetDocument::needsReading() const
{
    return !value() || (!isModified() && (isStaleOnDisk() || isGoneFromDisk()));
}

void TilesetDocument::apply(const Document& author, const SharedTileset& from, const SharedTileset& to,
                            OnClash onClash)
{
    if (!value())
        return;
    const SharedTileset next = withChange(value(), from, to, onClash);
    if (isSame(next, value()))
        return;
    if (!m_unsaved.isEmpty() && m_unsaved.last().author == &author)
        m_unsaved.last().to = next;
    else
        m_unsaved.append({&author, value(), next});
    // The authors' own histories hold the steps.
    extendStep({Tr::tr("Change Tiles")}, next);
}

QList<TilesetDocument::Change> TilesetDocument::changesWithout(const Document* author) const
{
    QList<Change> kept;
    for (const Change& change : m_unsaved) {
        if (change.author == author)
            continue;
        const SharedTileset from = valueAfter(kept);
        const SharedTileset to =
            from && change.from ? withChange(from, change.from, change.to, OnClash::TakeChange) : change.to;
        kept.append({change.author, from, to});
    }
    return kept;
}

SharedTileset TilesetDocument::valueAfter(const QList<Change>& changes) const
{
    return changes.isEmpty() ? m_unsaved.first().from : changes.last().to;
}

void TilesetDocument::discardEditsBy(const Document& author)
{
    if (std::ranges::count(std::as_const(m_unsaved), &author, &Change::author) == 0)
        return;
    const QList<Change> kept = changesWithout(&author);
    const SharedTileset tileset = valueAfter(kept);
    m_unsaved = kept;
    extendStep({Tr::tr("Change Tiles")}, tileset);
}

Status TilesetDocument::mergeFromDisk()
{
    const FileStamp stamp = stampOf(path());
    const Result<SharedTileset> fresh = reader()(path());
    if (!fresh)
        return fresh.problem();
    const QList<Change> changes = m_unsaved;
    takeFromDisk(*fresh, stamp);
    for (const Change& change : changes)
        apply(*change.author, change.from ? change.from : *fresh, change.to, OnClash::TakeChange);
    return Done{};
}

void TilesetDocument::recover(const Document& author, const SharedTileset& tileset, const FileStamp& stamp)
{
    const SharedTileset base = m_unsaved.isEmpty() ? value() : m_unsaved.first().from;
    // Several maps may bring the same work, or work from different versions of the file. Then a save asks.
    tieTo(path(), isModified() && stamp != this->stamp() ? FileStamp() : stamp);
    const SharedTileset merged = base ? withChange(value(), base, tileset, OnClash::TakeChange) : tileset;
    m_unsaved.append({&author, base, merged});
    extendStep({Tr::tr("Recover")}, merged);
}

bool TilesetDocument::hasUnsavedLayout() const
{
    const SharedTileset old = saved().value_or(nullptr);
    return old && value() && (old->tileCount != value()->tileCount || old->columns != value()->columns);
}

QList<SaveFilter> TilesetDocument::saveFilters() const
{
    return {{Tr::tr("Tilesets"), formats().extensions(ContentKind::Tileset, {MapFormat::Use::Native})}};
}

TilesetDocument::Writer TilesetDocument::writerOf(const SharedTileset& tileset, const QString& path,
                                                  int /*filter*/) const
{
    return [&formats = formats(), tileset, path](FileBatch& files, Progress& progress) -> Result<Problems> {
        if (!tileset)
            return Problem{path, Tr::tr("cannot be saved while it is missing or damaged")};
        Problems losses;
        const Status written =
            formats.writeInto(files, *tileset, spelledAsOnDisk(path), &losses, progress.cancel);
        return written ? Result(losses) : written.problem();
    };
}

std::function<Result<SharedTileset>(const QString&)> TilesetDocument::reader() const
{
    return [&formats = formats()](const QString& path) -> Result<SharedTileset> {
        const Result<TilesetRef> opened = MapLoader(formats).openTileset(path);
        return opened ? Result(opened->tileset) : opened.problem();
    };
}

bool TilesetDocument::isSame(const SharedTileset& a, const SharedTileset& b) const
{
    return a == b || (a && b && differOnlyInOrigins(*a, *b));
}

void TilesetDocument::findAuthors()
{
    if (!isModified())
        m_unsaved.clear();
    QSet<const Document*> all;
    for (const Change& change : std::as_const(m_unsaved))
        all.insert(change.author);
    m_authors = all;
    m_authors.removeIf(
        [this](const Document* author) { return isSame(valueAfter(changesWithout(author)), value()); });
    // Two may have made the same change, and someone has to save it.
    if (m_authors.isEmpty())
        m_authors = all;
}

void TilesetDocument::afterChange()
{
    findAuthors();
    emit changed();
}

void TilesetDocument::afterSave()
{
    // What was edited while it was being written is still unsaved.
    if (isModified() && !m_unsaved.isEmpty())
        m_unsaved = {{m_unsaved.last().author, saved().value_or(nullptr), value()}};
    afterChange();
}

} // namespace tw
