#include "core/editing/documents/DocumentStore.h"

#include "core/editing/documents/MapDocument.h"
#include "core/editing/documents/ScriptDocument.h"
#include "core/editing/edits/PortableAssets.h"
#include "core/editing/edits/PropertyOwner.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/vfs/Paths.h"
#include "tests/support/Documents.h"
#include "tests/support/Maps.h"

#include <array>

namespace tw::test {
namespace {

/// The property "tag" of each of a tileset's eight tiles; empty for none.
using Tags = std::array<QString, 8>;

QByteArray taggedTileset(const Tags& tags)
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
QByteArray templatedMap(const QString& row, int tilesetCount)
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

QString valueNamed(const Properties& properties, const QString& name)
{
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found == properties.end() ? QString() : found->value;
}

Tags tagsOf(const Tileset& tileset)
{
    Tags tags;
    for (int id = 0; id < std::ssize(tags); ++id)
        if (const Tile* tile = tileset.tile(id))
            tags[id] = valueNamed(tile->properties, "tag");
    return tags;
}

void setTag(MapDocument& document, int tileset, int tile, const QString& tag)
{
    document.change("Tag", [&](Map& map) {
        changeProperties(map, {PropertyOwner::Kind::Tile, tileset, tile}, [&](Properties& properties) {
            putProperty(properties, {"tag", "string", tag});
        });
    });
}

QString ofInstance(const MapDocument& document, const QString& name)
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

    static int tilesetCountOf(int map) { return map == 2 ? 1 : 2; }
    QString mapPath(int index) const { return m_scratch.path(toText(index) + ".tmx"); }
    QString tilesetPath(int index) const { return m_scratch.path(toText(index) + ".tsx"); }
    DocumentStore& store() const { return *m_store; }

    std::unique_ptr<MapDocument> open(const QString& path) const
    {
        return std::make_unique<MapDocument>(m_store, valueOf(m_store->loader().open(path)));
    }
    std::unique_ptr<MapDocument> open(int index) const { return open(mapPath(index)); }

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
            m_scratch.path("chest.tx"),
            R"(<template><tileset firstgid="1" source="1.tsx"/><object gid="1" width="16" height="16"><properties>)"
            R"(<property name="gold" value=")" +
                gold.toUtf8() + R"("/></properties></object></template>)");
    }

    /// What the window does when a file changes.
    static void followDisk(MapDocument& document)
    {
        if (document.isStaleOnDisk() && !document.isModified())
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

/// Plays each step on the documents and on a model of plain values. Map `n` tags the tiles `2n` and `2n + 1`.
class ModelledSession {
public:
    explicit ModelledSession(unsigned seed) : m_dice(seed) {}

    void step()
    {
        const int map = m_dice.between(0, 2);
        const int choice = m_dice.between(0, 19);
        if (!m_documents[map])
            open(map);
        else if (choice < 3)
            paint(map);
        else if (choice < 8)
            tag(map);
        else if (choice < 13)
            move(map, choice < 11 ? -1 : 1);
        else if (choice < 14)
            close(map);
        else if (choice < 18)
            changeOutside();
        // Now and then before the window has noticed a change.
        if (choice >= 17 && m_documents[map])
            save(map);
        followDisk();
        compare();
    }

private:
    struct ModelStep {
        QString row;
        int revision = 0;
        bool isReload = false;
        /// -1 unless it tagged a tile.
        int tileset = -1;
        int tile = 0;
        QString before = {};
        QString after = {};
    };
    struct ModelMap {
        QString onDisk = "1111";
        bool isStale = false;
        QList<ModelStep> steps;
        int index = 0;
        int savedRevision = 0;
    };
    struct ModelTileset {
        Tags onDisk;
        /// As it was last read or saved.
        Tags base;
        Tags shown;
        bool isStale = false;
    };

    const ModelStep& now(int map) const { return m_maps[map].steps[m_maps[map].index]; }
    QString unique() { return toText(++m_count); }

    bool hasEdited(int map, int tileset) const
    {
        const ModelTileset& model = m_tilesets[tileset];
        const int first = 2 * map;
        return model.shown[first] != model.base[first] || model.shown[first + 1] != model.base[first + 1];
    }

    bool isModified(int map) const
    {
        return now(map).revision != m_maps[map].savedRevision || hasEdited(map, 0) || hasEdited(map, 1);
    }

    void push(int map, const ModelStep& step)
    {
        m_maps[map].steps.resize(++m_maps[map].index);
        m_maps[map].steps.append(step);
    }

    QString repainted(QString row, int x)
    {
        row[x] = QChar(u'1' + (row[x].digitValue() + m_dice.between(0, 6)) % 8);
        return row;
    }

    void open(int map)
    {
        m_documents[map] = m_game.open(map);
        m_maps[map] = {.onDisk = m_maps[map].onDisk, .steps = {{m_maps[map].onDisk}}};
    }

    void close(int map)
    {
        m_documents[map].reset();
        for (ModelTileset& tileset : m_tilesets)
            for (const int tile : {2 * map, 2 * map + 1})
                tileset.shown[tile] = tileset.base[tile];
    }

    void paint(int map)
    {
        const int x = m_dice.between(0, 3);
        const QString row = repainted(now(map).row, x);
        m_documents[map]->change("Paint", [&](Map& own) {
            own.layers.front().tiles.set({x, 0}, row[x].digitValue());
        });
        push(map, {row, ++m_count});
    }

    void tag(int map)
    {
        const int tileset = m_dice.between(0, SmallGame::tilesetCountOf(map) - 1);
        const int tile = 2 * map + m_dice.between(0, 1);
        const QString value = unique();
        setTag(*m_documents[map], tileset, tile, value);
        const QString before = std::exchange(m_tilesets[tileset].shown[tile], value);
        push(map, {now(map).row, now(map).revision, false, tileset, tile, before, value});
    }

    void move(int map, int direction)
    {
        ModelMap& model = m_maps[map];
        const int target = model.index + direction;
        if (target < 0 || target >= model.steps.size())
            return;
        const ModelStep& crossed = model.steps[std::max(target, model.index)];
        const bool asks = direction < 0 && crossed.isReload;
        QCOMPARE(m_documents[map]->history().undoesReload(target), asks);
        if (asks && m_dice.oneIn(2))
            return;
        m_documents[map]->goTo(target);
        model.index = target;
        if (crossed.tileset < 0)
            return;
        // What someone else has put there since stays.
        QString& shown = m_tilesets[crossed.tileset].shown[crossed.tile];
        if (shown == (direction < 0 ? crossed.after : crossed.before))
            shown = direction < 0 ? crossed.before : crossed.after;
    }

    void changeOutside()
    {
        const int file = m_dice.between(0, 5);
        if (file < 3) {
            m_maps[file].onDisk = repainted(m_maps[file].onDisk, 0);
            m_maps[file].isStale = true;
            m_game.writeMap(file, m_maps[file].onDisk);
        } else if (file < 5) {
            ModelTileset& tileset = m_tilesets[file - 3];
            tileset.onDisk[m_dice.between(0, 7)] = unique();
            tileset.isStale = true;
            m_game.writeTileset(file - 3, tileset.onDisk);
        } else {
            m_gold = unique();
            m_game.writeTemplate(m_gold);
        }
    }

    void save(int map)
    {
        QStringList clashes;
        if (m_maps[map].isStale)
            clashes.append(m_game.mapPath(map));
        for (int i = 0; i < 2; ++i)
            if (hasEdited(map, i) && m_tilesets[i].isStale)
                clashes.append(m_game.tilesetPath(i));
        QCOMPARE(clashesOf(*m_documents[map]), clashes);
        if (!clashes.isEmpty() && m_dice.oneIn(2))
            return;
        valueOf(saved(*m_documents[map]));
        m_maps[map].onDisk = now(map).row;
        m_maps[map].isStale = false;
        m_maps[map].savedRevision = now(map).revision;
        for (int i = 0; i < 2; ++i)
            if (const Tags shown = m_tilesets[i].shown; hasEdited(map, i))
                m_tilesets[i] = {shown, shown, shown};
    }

    void followDisk()
    {
        for (ModelTileset& tileset : m_tilesets)
            if (const Tags onDisk = tileset.onDisk; tileset.shown == tileset.base)
                tileset = {onDisk, onDisk, onDisk};
        for (int map = 0; map < 3; ++map) {
            if (!m_documents[map])
                continue;
            SmallGame::followDisk(*m_documents[map]);
            if (ModelMap& model = m_maps[map]; model.isStale && !isModified(map)) {
                model.isStale = false;
                model.savedRevision = ++m_count;
                push(map, {model.onDisk, model.savedRevision, true});
            }
        }
    }

    void compare() const
    {
        for (int i = 0; i < 2; ++i)
            QVERIFY(m_game.tagsOnDisk(i) == m_tilesets[i].onDisk);
        for (int map = 0; map < 3; ++map) {
            QCOMPARE(rowsOf(openMap(m_game.mapPath(map)), 1), QStringList{m_maps[map].onDisk});
            if (!m_documents[map])
                continue;
            const MapDocument& document = *m_documents[map];
            QCOMPARE(rowsOf(document.map(), 1), QStringList{now(map).row});
            QCOMPARE(document.isModified(), isModified(map));
            for (int i = 0; i < SmallGame::tilesetCountOf(map); ++i)
                QVERIFY(tagsOf(*document.map().tilesets[i].tileset) == m_tilesets[i].shown);
            QCOMPARE(ofInstance(document, "gold"), m_gold);
            QCOMPARE(ofInstance(document, "tag"), m_tilesets[1].shown[0]);
        }
    }

    Dice m_dice;
    SmallGame m_game;
    std::array<std::unique_ptr<MapDocument>, 3> m_documents;
    std::array<ModelMap, 3> m_maps;
    std::array<ModelTileset, 2> m_tilesets;
    QString m_gold = "1";
    int m_count = 1;
};

} // namespace

class DocumentStoreTest : public QObject {
    Q_OBJECT

private slots:
    void noEditIsLostAndNothingFromOutsideIsOverwrittenUnasked()
    {
        const int seeds = std::max(8, qEnvironmentVariableIntValue("TILEWRIGHT_SEEDS"));
        for (int seed = 1; seed <= seeds; ++seed) {
            ModelledSession session(seed);
            for (int step = 1; step <= 200; ++step) {
                session.step();
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(compose("seed %1, step %2", seed, step)));
            }
        }
    }

    void twoMapsEditOneTilesetAndEachUndoesItsOwn()
    {
        const SmallGame game;
        const auto first = game.open(0);
        const auto second = game.open(1);
        QCOMPARE(first->map().tilesets[0].tileset, second->map().tilesets[0].tileset);
        setTag(*first, 0, 0, "water");
        setTag(*second, 0, 1, "lava");
        first->undo();
        QVERIFY(tagsOf(*second->map().tilesets[0].tileset) == Tags({"", "lava"}));
        first->redo();
        for (MapDocument* document : {first.get(), second.get()}) {
            QVERIFY(clashesOf(*document).isEmpty());
            valueOf(saved(*document));
        }
        QVERIFY(game.tagsOnDisk(0) == Tags({"water", "lava"}));
    }

    void undoLeavesAValueThatAnotherMapHasChangedSince()
    {
        const SmallGame game;
        const auto first = game.open(0);
        const auto second = game.open(1);
        setTag(*first, 0, 0, "water");
        setTag(*second, 0, 0, "lava");
        first->undo();
        QCOMPARE(tagsOf(*first->map().tilesets[0].tileset)[0], "lava");
        QCOMPARE(game.store().unsaved(), QList<Document*>{second.get()});
    }

    void undoingAReloadDoesNotBringBackTheOldTileset()
    {
        SmallGame game;
        const auto document = game.open(0);
        game.writeMap(0, "2222");
        game.writeTileset(0, {"theirs"});
        SmallGame::followDisk(*document);
        QVERIFY(document->history().undoesReload(0));
        document->undo();
        valueOf(saved(*document));
        QVERIFY(game.tagsOnDisk(0) == Tags({"theirs"}));
    }

    void undoAndRedoAcrossAReloadLeaveNothingToSave()
    {
        SmallGame game;
        const auto document = game.open(0);
        setTag(*document, 0, 0, "mine");
        valueOf(saved(*document));
        game.writeTileset(0, {"mine", "theirs"});
        SmallGame::followDisk(*document);
        document->undo();
        document->redo();
        QVERIFY(!document->isModified());
    }

    void aTilesetThatCameThroughATemplateIsSavedOnceEdited()
    {
        const SmallGame game;
        const auto document = game.open(2);
        const TilesetRef added = valueOf(MapLoader(formats()).openTileset(game.tilesetPath(1)));
        document->change("Add", [&](Map& map) { addTileset(map, added); });
        setTag(*document, 1, 0, "chest");
        QCOMPARE(ofInstance(*document, "tag"), "chest");
        valueOf(saved(*document));
        QVERIFY(game.tagsOnDisk(1) == Tags({"chest"}));
    }

    void editsGoWithATilesetThatIsSavedAsAnotherAndUndoBringsThemBack()
    {
        const SmallGame game;
        const auto document = game.open(0);
        setTag(*document, 0, 0, "mine");
        valueOf(document->tryChange(
            {}, [&](Map& map) { return giveTilesetAFile(formats(), map, 0, {}, game.tilesetPath(7)); }));
        valueOf(saved(*document));
        QVERIFY(!document->isModified());
        QVERIFY(game.tagsOnDisk(0) == Tags() && game.tagsOnDisk(7) == Tags({"mine"}));
        document->undo();
        valueOf(saved(*document));
        QVERIFY(game.tagsOnDisk(0) == Tags({"mine"}));
    }

    void aMapIsSavedWithTheTilesThatAnotherAddedToItsTileset()
    {
        const SmallGame game;
        const auto first = game.open(0);
        const auto second = game.open(1);
        first->change({}, [](Map& map) {
            changeTileset(map, 1, [](Tileset& own) { own.setSheetSize({64, 48}); });
        });
        valueOf(saved(*second));
        VERIFY_CONTAINS(contentsOf(game.tilesetPath(1)), "tilecount=\"12\"");
    }

    void eachRecoveredMapAnswersForTheTilesetThatItEdited()
    {
        const SmallGame game;
        QList<UnsavedWork> works;
        for (const int index : {0, 1}) {
            const auto crashed = game.open(index);
            setTag(*crashed, 0, index, "kept");
            works.append(crashed->unsavedWork().value_or(UnsavedWork()));
        }
        auto first = game.open(0);
        const auto second = game.open(1);
        first->recover(works[0]);
        second->recover(works[1]);
        QVERIFY(tagsOf(*first->map().tilesets[0].tileset) == Tags({"kept", "kept"}));
        first.reset();
        valueOf(saved(*second));
        QCOMPARE(game.tagsOnDisk(0)[1], "kept");
    }

    void aTilesetGoesWithTheLastMapThatUsesIt()
    {
        const SmallGame game;
        auto first = game.open(0);
        auto second = game.open(1);
        const std::weak_ptr<const Tileset> tileset = first->map().tilesets[0].tileset;
        first.reset();
        QVERIFY(game.store().find(game.tilesetPath(0)));
        second.reset();
        QVERIFY(tileset.expired());
        QVERIFY(game.store().documents().isEmpty());
    }

    void aScriptIsSavedAndUndoneLikeAnyDocument()
    {
        const SmallGame game;
        const Scratch scratch;
        ScriptDocument script(game.store().shared_from_this(), "script", {"Scripts", {"js"}});
        script.setText("one");
        valueOf(saved(script, scratch.path("a.js")));
        script.setText("one two");
        QCOMPARE(game.store().unsaved(), QList<Document*>{&script});
        script.undo();
        QCOMPARE(script.value(), contentsOf(scratch.path("a.js")));
        QVERIFY(!script.isModified());
    }
};

TILEWRIGHT_TEST(DocumentStoreTest)

} // namespace tw::test

#include "DocumentStoreTest.moc"
