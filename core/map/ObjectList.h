/// The objects of a layer: a list whose copies share every block of objects that neither has changed.
#pragma once

#include "core/map/MapObject.h"

#include <QSet>
#include <QStringList>

#include <atomic>
#include <memory>
#include <mutex>
#include <span>

namespace tw {

/// What is asked of all objects so often that each block keeps the answer.
struct ObjectSummary {
    /// In the order of the objects, and sorted with each one's place.
    std::vector<ObjectId> ids;
    std::vector<std::pair<ObjectId, int>> placesById;
    /// These three hold each value once.
    QStringList templates;
    std::vector<Gid> ownTiles;
    /// The ids that properties name.
    std::vector<ObjectId> referenced;
    bool hasMadeUpIds = false;
    /// Whether any object may be written differently in another folder.
    bool dependsOnFolder = false;

    static ObjectSummary of(std::span<const MapObject> objects);
};

/// Whether it has a template, or a property that names a file or whose members the project defines.
bool dependsOnFolder(const MapObject& object);

/// Objects that follow each other in a list. Safe to read from several threads.
class ObjectBlock {
public:
    static constexpr qsizetype mostObjects = 256;
    using Unpack = std::function<std::vector<MapObject>()>;

    explicit ObjectBlock(std::vector<MapObject> objects) : m_objects(std::move(objects)) {}
    ObjectBlock(std::vector<MapObject> objects, ObjectSummary summary);
    /// A packed one, whose objects take no memory until one of them is asked for.
    ObjectBlock(Unpack unpack, ObjectSummary summary);

    qsizetype size() const { return m_unpack ? std::ssize(m_summary.ids) : std::ssize(m_objects); }
    std::span<const MapObject> objects() const;
    /// All of a packed block are copied without unpacking it.
    std::vector<MapObject> copyOfObjects() const { return copyOfObjects(0, size()); }
    std::vector<MapObject> copyOfObjects(qsizetype from, qsizetype count) const;

private:
    friend class ObjectList;
    const ObjectSummary& summary() const;

    Unpack m_unpack;
    mutable std::vector<MapObject> m_objects;
    mutable ObjectSummary m_summary;
    mutable std::atomic<bool> m_isUnpacked = false;
    mutable std::atomic<bool> m_isSummarised = false;
    mutable std::mutex m_mutex;
};

using SharedObjectBlock = std::shared_ptr<const ObjectBlock>;

/// Reading never copies. Only what goes through `edit` can be changed, and such a reference holds until the
/// list is next copied or changes its length.
class ObjectList {
public:
    struct Part {
        SharedObjectBlock block;
        /// The place of its first object in the list.
        qsizetype start = 0;
    };

    class const_iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = MapObject;
        using difference_type = std::ptrdiff_t;
        using pointer = const MapObject*;
        using reference = const MapObject&;

        const_iterator() = default;
        explicit const_iterator(std::span<const Part> parts) : m_parts(parts) { enterBlock(); }
        reference operator*() const { return m_rest.front(); }
        pointer operator->() const { return m_rest.data(); }
        const_iterator& operator++()
        {
            m_rest = m_rest.subspan(1);
            if (m_rest.empty())
                enterBlock();
            return *this;
        }
        const_iterator operator++(int) { return std::exchange(*this, ++const_iterator(*this)); }
        bool operator==(const const_iterator& other) const { return m_rest.data() == other.m_rest.data(); }

    private:
        void enterBlock();

        std::span<const Part> m_parts;
        std::span<const MapObject> m_rest;
    };
    using value_type = MapObject;

    ObjectList() = default;
    ObjectList(const QList<MapObject>& objects);
    ObjectList(std::initializer_list<MapObject> objects) : ObjectList(QList<MapObject>(objects)) {}
    QList<MapObject> toList() const { return {begin(), end()}; }

    bool isEmpty() const { return m_parts.isEmpty(); }
    qsizetype size() const { return isEmpty() ? 0 : m_parts.last().start + m_parts.last().block->size(); }
    const_iterator begin() const { return const_iterator(parts()); }
    const_iterator end() const { return {}; }
    const MapObject& at(qsizetype place) const;
    const MapObject& operator[](qsizetype place) const { return at(place); }
    const MapObject& first() const { return at(0); }
    const MapObject& last() const { return at(size() - 1); }

    // These four leave packed blocks packed.
    /// -1 when there is none.
    qsizetype placeOf(ObjectId id) const;
    /// In order.
    std::vector<qsizetype> placesOf(const QSet<ObjectId>& ids) const;
    QList<ObjectId> ids() const;
    void forEachSummary(const std::function<void(const Part&, const ObjectSummary&)>& visit) const;

    MapObject& edit(qsizetype place);
    std::vector<std::reference_wrapper<MapObject>> editAll();
    /// `change` gets a copy of each object of the blocks that `mayChange`. Those that it leaves as they were
    /// stay shared.
    void transform(const std::function<void(MapObject&)>& change,
                   const std::function<bool(const ObjectSummary&)>& mayChange = {});
    MapObject& append(MapObject object = {});
    void append(SharedObjectBlock block);
    /// In order.
    void removeAt(std::span<const qsizetype> places);
    void removeIf(const std::function<bool(const MapObject&)>& isUnwanted);
    void clear() { m_parts.clear(); }

    /// No block is empty.
    std::span<const Part> parts() const
    {
        return {m_parts.constData(), static_cast<std::size_t>(m_parts.size())};
    }
    bool isSharedWith(const ObjectList& other) const
    {
        return m_parts.constData() == other.m_parts.constData();
    }
    friend bool operator==(const ObjectList& a, const ObjectList& b);

private:
    qsizetype partAt(qsizetype place) const;
    /// Null for a block that could still be changed through a reference, and so cannot keep one.
    const ObjectSummary* keptSummaryOf(const Part& part) const;
    std::vector<MapObject>& ownObjectsOf(qsizetype part);

    QList<Part> m_parts;
};

} // namespace tw
