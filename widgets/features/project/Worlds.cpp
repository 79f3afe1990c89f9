#include "widgets/features/project/Worlds.h"

#include "core/analysis/overlays/Marks.h"
#include "core/project/World.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/InputFields.h"
#include "widgets/dialogs/FileDialogs.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QMouseEvent>
#include <QThreadPool>

namespace tw {
namespace {

class WorldView : public QObject {
public:
    explicit WorldView(Shell& shell) : QObject(&shell), m_shell(shell)
    {
        connect(&shell, &Shell::editorChanged, this, &WorldView::follow);
        connect(&shell, &Shell::mapAdded, this, [this](MapCanvas* canvas) {
            canvas->installEventFilter(this);
            canvas->addOverlay([this, canvas](QPainter& painter, const QRectF& exposed) {
                paint(*canvas, painter, exposed);
            });
        });
        shell.addOpener(
            [this](const QString& path) { return extensionOf(path) == "world" && (open(path), true); });
        const auto toggle = [this] {
            m_shell.settings().setValue("view/world", !isShown());
            m_shell.canvas()->update();
        };
        shell.actions().add(Menu::Map,
                            {{.id = "place-map-in-world",
                              .text = Tr::tr("Place Map in World…"),
                              .run = [this] { place(); },
                              .isEnabled = shell.whenMap(
                                  [](MapEditor& editor) { return !editor.document().path().isEmpty(); })},
                             {.id = "show-world",
                              .text = Tr::tr("Show World"),
                              .run = toggle,
                              .isEnabled = shell.hasMap(),
                              .isChecked = [this] { return isShown(); }}},
                            Tr::tr("World"));
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::MouseButtonPress || watched != m_shell.canvas() ||
            static_cast<QMouseEvent*>(event)->button() != Qt::LeftButton)
            return false;
        MapCanvas& canvas = *m_shell.canvas();
        const QPointF point = canvas.toPicture(static_cast<QMouseEvent*>(event)->position());
        if (canvas.isPanning() || canvas.editor().geometry().frame().contains(point))
            return false;
        for (const Neighbour& each : neighbours()) {
            if (each.frame.contains(point)) {
                QTimer::singleShot(0, this,
                                   [this, each, zoom = canvas.zoom(),
                                    centre = canvas.visibleArea().center()] { visit(each, zoom, centre); });
                return true;
            }
        }
        return false;
    }

private:
    struct Neighbour {
        QString path;
        /// Its origin, and all of it, in the current map's picture.
        QPointF origin;
        QRectF frame;
    };

    bool isShown() const { return m_shell.settings().value("view/world", true).toBool(); }
    QString currentPath() const { return m_shell.editor() ? m_shell.editor()->document().path() : QString(); }

    std::vector<Neighbour> neighbours() const
    {
        std::vector<Neighbour> found;
        for (const World::Member& each :
             m_world&& isShown() ? m_world->neighboursOf(currentPath()) : QList<World::Member>()) {
            const QPointF origin = each.area.topLeft() - m_world->member(currentPath())->area.topLeft();
            const auto loaded = m_maps.find(each.path);
            found.push_back({each.path, origin,
                             loaded != m_maps.end() && loaded->second
                                 ? loaded->second->frame().translated(origin)
                                 : QRectF(origin, each.area.size().expandedTo({1, 1}))});
        }
        return found;
    }

    void open(const QString& path)
    {
        const Result<SourceFile> file = readFile(path);
        const Result<World> world = file ? World::read(*file) : file.problem();
        const auto first =
            world
                ? std::ranges::find_if(world->members,
                                       [](const World::Member& each) { return QFileInfo::exists(each.path); })
                : QList<World::Member>::const_iterator();
        if (!world || first == world->members.end())
            return m_shell.reportUnopened(
                world ? world->missingMembers().value(0, {path, Tr::tr("has no maps")}) : world.problem());
        adopt(*world);
        m_shell.openFile(first->path);
    }

    void adopt(const World& world)
    {
        m_world = world;
        m_maps.clear();
        for (const Problem& problem : world.missingMembers())
            emit m_shell.problemFound(problem);
    }

    void follow()
    {
        if (const std::optional<World> world =
                m_world && m_world->member(currentPath()) ? std::nullopt : World::around(currentPath()))
            adopt(*world);
        std::erase_if(m_maps, [this](const auto& entry) { return entry.first == m_lastPath; });
        m_lastPath = currentPath();
    }

    /// A map is read when it first comes into view. One that is open shows as it is there.
    MapRenderer* rendererOf(const QString& path)
    {
        const auto [entry, isNew] = m_maps.try_emplace(path);
        const auto show = [this, path](const std::optional<Map>& map) {
            if (map) {
                m_maps[path] =
                    std::make_unique<MapRenderer>(m_shell.pictures(), RenderOptions{.showsShapes = false});
                m_maps[path]->setMap(*map);
            }
        };
        for (const MapCanvas* canvas : isNew ? m_shell.canvases() : QList<MapCanvas*>())
            if (canvas->editor().document().path() == path)
                show(canvas->editor().map());
        if (isNew && !entry->second)
            m_pool.start([this, path, show, &formats = m_shell.formats()] {
                const Result<LoadedMap> loaded = MapLoader(formats).open(path);
                QMetaObject::invokeMethod(
                    this, [this, show, map = loaded ? std::optional(loaded->map) : std::nullopt] {
                        show(map);
                        if (m_shell.canvas())
                            m_shell.canvas()->update();
                    });
            });
        return entry->second.get();
    }

    void paint(const MapCanvas& canvas, QPainter& painter, const QRectF& exposed)
    {
        QPainterPath outside;
        outside.addRect(exposed.adjusted(-1, -1, 1, 1));
        outside.addRect(canvas.editor().geometry().frame() & exposed.adjusted(-1, -1, 1, 1));
        for (const Neighbour& each : neighbours()) {
            if (!each.frame.intersects(exposed))
                continue;
            painter.save();
            painter.setClipPath(outside, Qt::IntersectClip);
            painter.setPen(screenPen(QColor(128, 128, 128), 1));
            painter.drawRect(each.frame);
            painter.translate(each.origin);
            painter.setOpacity(0.65);
            if (MapRenderer* renderer = rendererOf(each.path))
                renderer->draw(painter, exposed.translated(-each.origin));
            painter.restore();
        }
    }

    void visit(const Neighbour& neighbour, double zoom, QPointF centre)
    {
        m_shell.openFile(neighbour.path);
        if (currentPath() != neighbour.path)
            return;
        m_shell.canvas()->setZoom(zoom);
        m_shell.canvas()->centreOn(centre - neighbour.origin);
    }

    void place()
    {
        QString path = m_world ? m_world->path : QString();
        if (path.isEmpty())
            path = QFileDialog::getSaveFileName(&m_shell, Tr::tr("Choose a World, or Name a New One"),
                                                m_shell.currentFolder() + "/game.world",
                                                fileFilter(Tr::tr("Worlds"), {"world"}), nullptr,
                                                QFileDialog::DontConfirmOverwrite);
        const auto read = [&path] {
            const Result<SourceFile> file = QFileInfo::exists(path) ? readFile(path) : SourceFile{path, "{}"};
            return file ? World::read(*file) : file.problem();
        };
        Result<World> world = read();
        if (path.isEmpty() || !m_shell.check(world))
            return;
        QPoint proposed;
        for (const World::Member& each : world->members)
            proposed = each.area.right() >= proposed.x() ? each.area.topRight() + QPoint(1, 0) : proposed;
        proposed = world->member(currentPath()) ? world->member(currentPath())->area.topLeft() : proposed;
        FormDialog dialog(m_shell, Tr::tr("Place Map in World"), Tr::tr("Place"));
        QSpinBox* x = spinBox(-500'000'000, 500'000'000, proposed.x(), Tr::tr(" px"));
        QSpinBox* y = spinBox(-500'000'000, 500'000'000, proposed.y(), Tr::tr(" px"));
        dialog.form().addRow(Tr::tr("X"), x);
        dialog.form().addRow(Tr::tr("Y"), y);
        dialog.setNote(compose(Tr::tr("Where its top-left corner lies in %1."), fileNameOf(path)), false);
        if (dialog.exec() != QDialog::Accepted)
            return;
        // Someone else may have changed it while the dialog was open.
        world = read();
        if (!m_shell.check(world))
            return;
        const QByteArray bytes =
            world->bytesWith(currentPath(), {QPoint(x->value(), y->value()),
                                             m_shell.editor()->geometry().frame().size().toSize()});
        if (const Result<World> changed = World::read({path, bytes});
            changed && m_shell.check(writeFile(path, bytes)))
            adopt(*changed);
        m_shell.canvas()->update();
    }

    Shell& m_shell;
    std::optional<World> m_world;
    QString m_lastPath;
    /// Null while one is being read, or cannot be.
    std::map<QString, std::unique_ptr<MapRenderer>> m_maps;
    QThreadPool m_pool;
};

} // namespace

void installWorlds(Shell& shell)
{
    new WorldView(shell);
}

} // namespace tw
