/// Opening a world in a tab, and the actions that add and remove its maps.
#include "core/vfs/Paths.h"
#include "widgets/controls/Waiting.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/features/Features.h"
#include "widgets/features/worlds/Neighbours.h"
#include "widgets/features/worlds/WorldCanvas.h"

#include <QFileDialog>
#include <QFileInfo>

namespace tw {
namespace {

class WorldTabs : public QObject {
public:
    explicit WorldTabs(Shell& shell) : QObject(&shell), m_shell(shell)
    {
        addActions();
        shell.addOpener([this](const QString& path) {
            if (extensionOf(path) != WorldDocument::kind)
                return false;
            open(path);
            return true;
        });
        shell.addRestorer(
            {WorldDocument::kind, [this](const UnsavedWork& work) { return restore(work.file); }});
    }

private:
    /// Null unless the current tab is a world.
    WorldCanvas* current() const { return dynamic_cast<WorldCanvas*>(m_shell.currentTab()); }

    void addActions()
    {
        const auto hasWorld = [this] { return current() != nullptr; };
        const auto hasSelected = [this] { return current() && current()->selected(); };
        const auto remove = [this] {
            const QString path = current()->selected()->path;
            current()->document().change(Tr::tr("Remove Map"), [&](World& world) { world.remove(path); });
        };
        std::vector<Action> actions{
            {.id = "open-selected-map",
             .text = Tr::tr("Open Selected Map"),
             .run = [this] { m_shell.openFile(current()->selected()->path); },
             .isEnabled = hasSelected},
            {.id = "add-maps-to-world",
             .text = Tr::tr("Add Maps to World…"),
             .run = [this] { addMaps(); },
             .isEnabled = hasWorld},
            {.id = "remove-map-from-world",
             .text = Tr::tr("Remove Map from World"),
             .run = remove,
             .keys = "Del",
             .isEnabled = [this,
                           hasSelected] { return hasSelected() && !current()->selected()->isPlacedByName; },
             .hint = Tr::tr("The map's file stays.")},
            {.id = "fit-world-in-view",
             .text = Tr::tr("Fit World in View"),
             .run = [this] { current()->fit(); },
             .keys = "Ctrl+/",
             .isEnabled = hasWorld},
        };
        m_actions = m_shell.actions().add(Menu::Map, actions, Tr::tr("World"));
        m_actions.emplace_back(new QAction(this))->setSeparator(true);
        actions.clear();
        for (const auto& [id, text, side] :
             {std::tuple("new-map-to-the-left", Tr::tr("New Map to the Left…"), Side::Left),
              {"new-map-to-the-right", Tr::tr("New Map to the Right…"), Side::Right},
              {"new-map-above", Tr::tr("New Map Above…"), Side::Above},
              {"new-map-below", Tr::tr("New Map Below…"), Side::Below}})
            actions.push_back({.id = id,
                               .text = text,
                               .run = [this, side = side] { newMapBeside(side); },
                               .isEnabled = hasSelected});
        m_actions += m_shell.actions().add(Menu::Map, actions, Tr::tr("World"));
    }

    WorldCanvas& addTab(const World& world, const FileStamp& stamp)
    {
        auto* canvas = new WorldCanvas(m_shell, world, stamp);
        if (m_shell.editor())
            canvas->select(m_shell.editor()->document().path());
        canvas->addActions(m_actions);
        m_shell.addTab(canvas, canvas->document());
        return *canvas;
    }

    void open(const QString& path)
    {
        if (QWidget* page = m_shell.tabOf(path)) {
            m_shell.showTab(*page);
            return;
        }
        const FileStamp stamp = stampOf(path);
        if (const Result<World> world = World::open(path))
            addTab(*world, stamp);
        else
            m_shell.reportUnopened(world.problem());
    }

    Status restore(const SourceFile& work)
    {
        auto* canvas = dynamic_cast<WorldCanvas*>(m_shell.tabOf(work.path));
        if (!canvas || canvas->document().isModified())
            canvas = &addTab({.path = work.path}, work.stamp);
        return canvas->document().recover(work);
    }

    Result<LoadedMap> read(const QString& path) const
    {
        if (const auto* canvas = qobject_cast<MapCanvas*>(m_shell.tabOf(path)))
            return LoadedMap{canvas->editor().map(), path, {}, {}};
        return waitFor(m_shell, compose(Tr::tr("Opening %1"), fileNameOf(path)),
                       [&](const Cancel& cancel) { return MapLoader(m_shell.formats(), cancel).open(path); });
    }

    QSize sizeOf(const Map& map) const
    {
        MapRenderer renderer(m_shell.pictures());
        renderer.setMap(map);
        return renderer.frame().size().toSize();
    }

    /// In a row to the right of the others.
    void addMaps()
    {
        WorldCanvas& canvas = *current();
        const QString filter = fileFilter(
            Tr::tr("Maps"), m_shell.formats().extensions(ContentKind::Map, {MapFormat::Use::Native}));
        World world = canvas.world();
        QRect last = canvas.wholeArea();
        QString selected;
        for (const QString& path :
             QFileDialog::getOpenFileNames(&m_shell, Tr::tr("Add Maps"), m_shell.currentFolder(), filter)) {
            selected = path;
            if (world.member(path))
                continue;
            if (const Result<LoadedMap> loaded = read(path)) {
                last = {placeBeside(last, Side::Right, {}), sizeOf(loaded->map)};
                world.place(path, last);
            } else {
                m_shell.reportUnopened(loaded.problem());
            }
        }
        if (selected.isEmpty())
            return;
        canvas.document().change(Tr::tr("Add Maps"), [&](World& own) { own = world; });
        canvas.select(selected);
        canvas.fit();
    }

    void newMapBeside(Side side)
    {
        WorldCanvas& canvas = *current();
        const World::Member member = *canvas.selected();
        const Result<LoadedMap> model = read(member.path);
        if (!m_shell.check(model))
            return;
        const Map map = emptyMapLike(model->map);
        const auto write = [&](const QString& path, Progress&) -> Status {
            if (canvas.world().member(path))
                return Problem{path, Tr::tr("is in this world already")};
            const Result<Problems> written = m_shell.formats().writeFile(map, path);
            return written ? Status(Done{}) : written.problem();
        };
        const QFileInfo file(member.path);
        const QString proposed = file.path() + u'/' + compose(Tr::tr("%1-new"), file.completeBaseName());
        QStringList extensions = m_shell.formats().extensions(ContentKind::Map, {MapFormat::Use::Native});
        std::ranges::stable_partition(extensions,
                                      [&](const QString& each) { return each == extensionOf(member.path); });
        const QString path =
            exportFile(m_shell, Tr::tr("New Map"), proposed, {{Tr::tr("Maps"), extensions}}, write);
        if (path.isEmpty())
            return;
        const QSize size = sizeOf(map);
        const QRect area(placeBeside(canvas.areaOf(member), side, size), size);
        canvas.document().change(Tr::tr("Add Maps"), [&](World& world) { world.place(path, area); });
        canvas.select(path);
        m_shell.notify(compose(Tr::tr("Saved %1"), fileNameOf(path)));
        canvas.fit();
    }

    Shell& m_shell;
    QList<QAction*> m_actions;
};

} // namespace

void installWorlds(Shell& shell)
{
    installNeighbours(shell);
    new WorldTabs(shell);
}

} // namespace tw
