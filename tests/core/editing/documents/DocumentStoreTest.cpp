#include "core/editing/documents/DocumentStore.h"

#include "core/editing/documents/ScriptDocument.h"
#include "core/editing/edits/PortableAssets.h"
#include "core/editing/edits/TilesetEdits.h"
#include "tests/core/editing/documents/SmallGame.h"

namespace tw::test {
namespace {

/// Plays each step on the documents and on a model of plain values. Map `n` tags the tiles `2n` and `2n + 1`.
/// The fourth "map" is the first tileset's own tab.
class ModelledSession {
public:
    explicit ModelledSession(unsigned seed) : m_dice(seed) {}

    void step()
    {
        const int map = m_dice.between(0, tilesetTab);
        const int choice = m_dice.between(0, 19);
        if (m_dice.oneIn(5))
            workOnTemplate();
        else if (!m_documents[map])
            open(map);
        else if (choice < 3 && map != tilesetTab)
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
    static constexpr int tilesetTab = 3;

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

    struct ModelTemplate {
        QString onDisk = "1";
        bool isStale = false;
        /// Of its gold, while it is open.
        QStringList steps = {};
        int index = 0;
        int savedIndex = 0;
    };

    const ModelStep& now(int map) const { return m_maps[map].steps[m_maps[map].index]; }
    QString unique() { return toText(++m_count); }

    bool hasEdited(int map, int tileset) const
    {
        const ModelTileset& model = m_tilesets[tileset];
        const int first = 2 * map;
        return model.shown[first] != model.base[first] || model.shown[first + 1] != model.base[first + 1];
    }

    bool isSavedWith(int map, int tileset) const
    {
        return hasEdited(map, tileset) || (map == tilesetTab && tileset == 0);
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
        m_documents[map] = map == tilesetTab ? m_game.openTileset(0) : m_game.open(map);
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
            m_gold.onDisk = unique();
            m_gold.isStale = true;
            m_game.writeTemplate(m_gold.onDisk);
        }
    }

    void pushGold(const QString& gold)
    {
        m_gold.steps.resize(++m_gold.index);
        m_gold.steps.append(gold);
        if (m_gold.savedIndex >= m_gold.index)
            m_gold.savedIndex = -1;
    }

    void workOnTemplate()
    {
        const int choice = m_dice.between(0, 6);
        if (!m_template) {
            m_template = m_game.openTemplate();
            m_gold = {.onDisk = m_gold.onDisk, .steps = {m_gold.onDisk}};
        } else if (choice < 3) {
            pushGold(unique());
            setGold(*m_template, m_gold.steps.last());
        } else if (choice < 5) {
            m_gold.index = std::clamp(m_gold.index + (choice == 3 ? -1 : 1), 0,
                                      static_cast<int>(m_gold.steps.size()) - 1);
            m_template->goTo(m_gold.index);
        } else if (choice == 5) {
            QCOMPARE(clashesOf(*m_template).contains(m_game.templatePath()), m_gold.isStale);
            valueOf(saved(*m_template));
            m_gold = {m_gold.steps[m_gold.index], false, m_gold.steps, m_gold.index, m_gold.index};
        } else {
            m_template->close();
            m_template.reset();
        }
    }

    void save(int map)
    {
        QStringList clashes;
        if (m_maps[map].isStale)
            clashes.append(m_game.mapPath(map));
        for (int i = 0; i < 2; ++i)
            if (isSavedWith(map, i) && m_tilesets[i].isStale)
                clashes.append(m_game.tilesetPath(i));
        QCOMPARE(clashesOf(*m_documents[map]), clashes);
        if (!clashes.isEmpty() && m_dice.oneIn(2))
            return;
        valueOf(saved(*m_documents[map]));
        m_maps[map].onDisk = now(map).row;
        m_maps[map].isStale = false;
        m_maps[map].savedRevision = now(map).revision;
        for (int i = 0; i < 2; ++i)
            if (const Tags shown = m_tilesets[i].shown; isSavedWith(map, i))
                m_tilesets[i] = {shown, shown, shown};
    }

    void followDisk()
    {
        for (ModelTileset& tileset : m_tilesets)
            if (const Tags onDisk = tileset.onDisk; tileset.shown == tileset.base)
                tileset = {onDisk, onDisk, onDisk};
        if (m_template) {
            SmallGame::followDisk(*m_template);
            if (m_gold.isStale && m_gold.index == m_gold.savedIndex) {
                pushGold(m_gold.onDisk);
                m_gold.savedIndex = m_gold.index;
                m_gold.isStale = false;
            }
        }
        for (int map = 0; map <= tilesetTab; ++map) {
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
        VERIFY_CONTAINS(contentsOf(m_game.templatePath()), "value=\"" + m_gold.onDisk + u'"');
        if (m_template)
            QCOMPARE(m_template->isModified(), m_gold.index != m_gold.savedIndex);
        if (const auto& tab = m_documents[tilesetTab]) {
            QCOMPARE(tab->isModified(), isModified(tilesetTab));
            QVERIFY(tagsOf(*tab->map().tilesets[0].tileset) == m_tilesets[0].shown);
        }
        for (int map = 0; map < tilesetTab; ++map) {
            QCOMPARE(rowsOf(openMap(m_game.mapPath(map)), 1), QStringList{m_maps[map].onDisk});
            if (!m_documents[map])
                continue;
            const MapDocument& document = *m_documents[map];
            QCOMPARE(rowsOf(document.map(), 1), QStringList{now(map).row});
            QCOMPARE(document.isModified(), isModified(map));
            for (int i = 0; i < SmallGame::tilesetCountOf(map); ++i)
                QVERIFY(tagsOf(*document.map().tilesets[i].tileset) == m_tilesets[i].shown);
            QCOMPARE(ofInstance(document, "gold"), m_template ? m_gold.steps[m_gold.index] : m_gold.onDisk);
            QCOMPARE(ofInstance(document, "tag"), m_tilesets[1].shown[0]);
        }
    }

    Dice m_dice;
    SmallGame m_game;
    std::array<std::unique_ptr<MapDocument>, 4> m_documents;
    std::array<ModelMap, 4> m_maps;
    std::array<ModelTileset, 2> m_tilesets;
    std::unique_ptr<TemplateDocument> m_template;
    ModelTemplate m_gold;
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
        QVERIFY(game.tagsOnDisk(0) == Tags({""}) && game.tagsOnDisk(7) == Tags({"mine"}));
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
