#include "core/editing/documents/Edit.h"

#include "core/editing/documents/MapDocument.h"

namespace tw {
namespace {

/// Resizing, and removing or renumbering tilesets, change cells that nobody has painted.
bool isComparable(const Map& before, const Map& after)
{
    const QList<TilesetRef> kept = after.tilesets.mid(0, before.tilesets.size());
    return after.size == before.size &&
           std::ranges::equal(before.tilesets, kept, {}, &TilesetRef::firstGid, &TilesetRef::firstGid);
}

} // namespace

Edit::Edit(MapDocument& document, QString name) : m_document(document), m_name(std::move(name))
{
    m_document.finishEdit();
    m_document.m_openEdit = this;
}

Edit::~Edit()
{
    if (!isOpen())
        return;
    m_document.m_openEdit = nullptr;
    m_document.show(m_document.m_committed);
    if (m_document.m_reloadIsDue)
        m_document.reloadLinkedFiles();
}

bool Edit::isOpen() const
{
    return m_document.m_openEdit == this;
}

void Edit::applyTo(const Map& before, const std::function<void(Map&)>& change)
{
    if (!isOpen())
        return;
    Map map = before;
    change(map);
    if (m_document.m_followUp && isComparable(before, map))
        m_document.m_followUp(before, map);
    m_document.show(std::move(map));
}

void Edit::apply(const std::function<void(Map&)>& change)
{
    applyTo(m_document.map(), change);
}

void Edit::replace(const std::function<void(Map&)>& change)
{
    applyTo(m_document.m_committed, change);
}

void Edit::commit()
{
    if (!isOpen())
        return;
    m_document.m_openEdit = nullptr;
    m_document.record(m_name);
}

} // namespace tw
