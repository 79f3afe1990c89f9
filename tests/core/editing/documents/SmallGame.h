/// A few files that share others, on disk and in one store.
#pragma once

#include "core/editing/documents/DocumentStore.h"
#include "core/editing/documents/TemplateDocument.h"
#include "core/editing/documents/TilesetStandIn.h"
#include "core/editing/edits/PropertyOwner.h"
#include "core/vfs/Paths.h"
#include "tests/support/Documents.h"
#include "tests/support/Maps.h"

#include <array>

namespace tw::test {

/// The property "tag" of each of a tileset's eight tiles; empty for none.
using Tags = std::array<QString, 8>;

inline QByteArray taggedTileset(const Tags& tags)
{
    QString tiles;
    for (std::size_t id = 0; id < tags.size(); ++id)
        if (!tags[id].isEmpty())
            tiles +=
                QString(R"(<tile id="%1"><properties><property name="tag" value="%2"/></properties></tile>)")
                    .arg(id)
                    .arg(tags[id]);
    return R"(<tileset name="t" tilewidth="16" tileheight="16" tilecount="8" columns="4">)"
           R"(<image source="t.png" width="64" height="32"/>)" +
           tiles.toUtf8() + "</tileset>";
}

/// One row of cells, and an instance of the template.
inline QByteArray templatedMap(const QString& row, int tilesetCount)
{
    QString tilesets;
    for (int i = 0; i < tilesetCount; ++i)
        tilesets += QString(R"(<tileset firstgid="%1" source="%2.tsx"/>)").arg(1 + 8 * i).arg(i);
    return QString(
               R"(<map orientation="orthogonal" width="4" height="1" tilewidth="16" tileheight="16" nextlayerid="3" )"
               R"(nextobjectid="2">%1<layer id="1" width="4" height="1"><data encoding="csv">%2</data></layer>)"
               R"(<objectgroup id="2"><object id="1" template="chest.tx"/></objectgroup></map>)")
        .arg(tilesets, row.split("", Qt::SkipEmptyParts).join(u','))
        .toUtf8();
}

inline QString valueNamed(const Properties& properties, const QString& name)
{
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found == properties.end() ? QString() : found->value;
}

inline Tags tagsOf(const Tileset& tileset)
{
    Tags tags;
    for (int id = 0; id < std::ssize(tags); ++id)
        if (const Tile* tile = tileset.tile(id))
            tags[id] = valueNamed(tile->properties, "tag");
    return tags;
}

inline void setTag(MapDocument& document, int tileset, int tile, const QString& tag)
{
    document.change("Tag", [&](Map& map) {
        changeProperties(map, {PropertyOwner::Kind::Tile, tileset, tile}, [&](Properties& properties) {
            putProperty(properties, {"tag", "string", tag});
        });
    });
}

inline void setGold(TemplateDocument& document, const QString& gold)
{
    document.change("Gold",
                    [&](Map& map) { map.object(TemplateDocument::objectId)->properties[0].value = gold; });
}

inline QString ofInstance(const MapDocument& document, const QString& name)
{
    return valueNamed(resolvedPropertiesOf(document.map(), {PropertyOwner::Kind::Object, 1}), name);
}

/// Three maps, two tilesets and a template. The last map has the second tileset only through the template.
class SmallGame {
public:
    SmallGame()
    {
        m_scratch.write("t.png", contentsOf(casePath("t.png")));
        writeTemplate("1");
        for (int i = 0; i < 2; ++i)
            writeTileset(i, {});
        for (int i = 0; i < 3; ++i)
            writeMap(i, "1111");
    }

    static int tilesetCountOf(int map) { return map >= 2 ? 1 : 2; }
    QString mapPath(int index) const { return m_scratch.path(toText(index) + ".tmx"); }
    QString tilesetPath(int index) const { return m_scratch.path(toText(index) + ".tsx"); }
    QString templatePath() const { return m_scratch.path("chest.tx"); }
    DocumentStore& store() const { return *m_store; }

    std::unique_ptr<MapDocument> open(const QString& path) const
    {
        return std::make_unique<MapDocument>(m_store, valueOf(m_store->loader().open(path)));
    }
    std::unique_ptr<MapDocument> open(int index) const { return open(mapPath(index)); }

    std::unique_ptr<MapDocument> openTileset(int index) const
    {
        return std::make_unique<TilesetStandIn>(m_store,
                                                TilesetStandIn::load(m_store->loader(), tilesetPath(index)));
    }
    std::unique_ptr<TemplateDocument> openTemplate() const
    {
        return std::make_unique<TemplateDocument>(
            m_store,
            valueOf(TemplateDocument::load(m_store->loader(), formats(), valueOf(readFile(templatePath())))));
    }

    Tags tagsOnDisk(int index) const
    {
        return tagsOf(*valueOf(MapLoader(formats()).openTileset(tilesetPath(index))).tileset);
    }

    // As another program would.
    void writeMap(int index, const QString& row)
    {
        write(mapPath(index), templatedMap(row, tilesetCountOf(index)));
    }
    void writeTileset(int index, const Tags& tags) { write(tilesetPath(index), taggedTileset(tags)); }
    void writeTemplate(const QString& gold)
    {
        write(
            templatePath(),
            R"(<template><tileset firstgid="1" source="1.tsx"/><object gid="1" width="16" height="16"><properties>)"
            R"(<property name="gold" value=")" +
                gold.toUtf8() + R"("/></properties></object></template>)");
    }

    /// What the window does when a file changes.
    static void followDisk(MapDocument& document)
    {
        if (document.stamp().exists() && document.isStaleOnDisk() && !document.isModified())
            valueOf(document.prepareReload()({}))();
        if (document.hasStaleLinks())
            document.reloadLinkedFiles();
    }

private:
    void write(const QString& path, const QByteArray& bytes)
    {
        // A time of its own, since a test is quicker than the disk's clock.
        QFile file(m_scratch.write(fileNameOf(path), bytes));
        QVERIFY(file.open(QIODevice::Append));
        QVERIFY(file.setFileTime(QDateTime::fromSecsSinceEpoch(++m_clock), QFile::FileModificationTime));
    }

    Scratch m_scratch;
    std::shared_ptr<DocumentStore> m_store = std::make_shared<DocumentStore>(formats());
    qint64 m_clock = 1'000'000'000;
};

} // namespace tw::test
