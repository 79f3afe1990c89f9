#include "widgets/features/worlds/Neighbours.h"

#include "core/analysis/overlays/Marks.h"
#include "core/project/WorldDocument.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/InputFields.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/dialogs/Saving.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QMouseEvent>
#include <QThreadPool>

namespace tw {
namespace {

class NeighbourView : public QObject {
public:
    explicit NeighbourView(Shell& shell) : QObject(&shell), m_shell(shell)
    {
        connect(&shell, &Shell::editorChanged, this, &NeighbourView::follow);
        connect(&shell, &Shell::mapAdded, this, [this](MapCanvas* canvas) {
            canvas->installEventFilter(this);
            canvas->addOverlay([this, canvas](QPainter& painter, const QRectF& exposed) {
                paint(*canvas, painter, exposed);
            });
        });
        const auto toggle = [this] {
            m_shell.settings().setValue("view/world", !isShown());
            m_shell.canvas()->update();
        };
        shell.actions().add(Menu::Map,
                            {{.id = "edit-world",
                              .text = Tr::tr("Edit World"),
                              .run = [this] { m_shell.openFile(m_world.value_or(World()).path); },
                              .isEnabled = shell.whenMap([this](MapEditor&) { return m_world.has_value(); })},
                             {.id = "place-map-in-world",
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

    /// The one that has the current map, as its tab or else its file has it.
    std::optional<World> findWorld() const
    {
        if (currentPath().isEmpty())
            return std::nullopt;
        for (const Document* document : m_shell.store()->documents())
            if (const auto* open = dynamic_cast<const WorldDocument*>(document);
                open && open->value().member(currentPath()))
                return open->value();
        std::optional<World> world = World::around(currentPath());
        // Failing that, the last one, so that the map can be placed in it.
        if (const Result<World> last = World::open(m_lastWorld);
            last && (last->member(currentPath()) || (!world && last->isInGameOf(currentPath()))))
            world = *last;
        if (const WorldDocument* open = world ? documentOf(world->path) : nullptr)
            return open->value();
        return world;
    }

    WorldDocument* documentOf(const QString& path) const
    {
        return dynamic_cast<WorldDocument*>(m_shell.store()->find(path));
    }

    void follow()
    {
        if (!m_shell.editor() && m_shell.currentTab())
            return;
        const std::optional<World> old = std::exchange(m_world, findWorld());
        const Problems before = old ? old->missingMembers() : Problems();
        if (const Problems now = m_world ? m_world->missingMembers() : Problems(); now != before) {
            for (const Problem& problem : before)
                if (!now.contains(problem))
                    emit m_shell.problemGone(problem);
            for (const Problem& problem : now) {
                // Once, since it opens the Problems dock.
                if (!m_reported.contains(problem))
                    emit m_shell.problemFound(m_reported.emplace_back(problem));
            }
        }
        if (m_world && std::exchange(m_lastWorld, m_world->path) != m_world->path)
            m_maps.clear();
        m_maps.erase(std::exchange(m_lastPath, currentPath()));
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
            // A world need not state sizes, and then a map has to be read to know whether it reaches into
            // view.
            constexpr int usualMostCells = 256;
            if (const QRectF reach(each.origin, canvas.editor().map().tileSize * usualMostCells);
                each.frame.size() == QSizeF(1, 1) && reach.intersects(exposed))
                rendererOf(each.path);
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
        follow();
        QString path = m_world ? m_world->path : QString();
        if (path.isEmpty())
            path = QFileDialog::getSaveFileName(&m_shell, Tr::tr("Choose a World, or Name a New One"),
                                                m_shell.currentFolder() + "/game.world",
                                                fileFilter(Tr::tr("Worlds"), {"world"}), nullptr,
                                                QFileDialog::DontConfirmOverwrite);
        const auto read = [&]() -> Result<World> {
            if (const WorldDocument* open = documentOf(path))
                return open->value();
            if (QFileInfo::exists(path))
                return World::open(path);
            return World{.path = path, .json = {{"type", "world"}}};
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
        const QRect area(QPoint(x->value(), y->value()),
                         m_shell.editor()->geometry().frame().size().toSize());
        const auto put = [&](World& own) { own.place(currentPath(), area); };
        if (WorldDocument* open = documentOf(path)) {
            open->change(Tr::tr("Place Map"), put);
        } else {
            WorldDocument closed(m_shell.store(), *world, stampOf(path));
            closed.change({}, put);
            saveDocument(m_shell, closed);
        }
        m_lastWorld = path;
        follow();
        m_shell.canvas()->update();
    }

    Shell& m_shell;
    std::optional<World> m_world;
    Problems m_reported;
    QString m_lastWorld;
    QString m_lastPath;
    /// Null while one is being read, or cannot be.
    std::map<QString, std::unique_ptr<MapRenderer>> m_maps;
    QThreadPool m_pool;
};

} // namespace

void installNeighbours(Shell& shell)
{
    new NeighbourView(shell);
}

} // namespace tw
