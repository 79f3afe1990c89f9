/// The first-person view, and the keys that walk in it.
#include "widgets/controls/DockContents.h"
#include "widgets/controls/Labels.h"
#include "widgets/controls/LatestJob.h"
#include "widgets/features/sight/SightDocks.h"

#include <QElapsedTimer>
#include <QKeyEvent>

namespace tw {
namespace {

/// Where the first viewer stands, or else the open cell nearest to the middle row's middle.
Camera firstCameraOf(const Visibility& visibility)
{
    if (!visibility.sights().empty())
        return {sight::Point::centreOf(visibility.sights().front()->viewer.cell),
                visibility.sights().front()->viewer.cone.facing};
    const CellRect area = visibility.meaningGrid().area();
    Cell cell{area.x + area.width / 2, area.y + area.height / 2};
    while (cell.x + 1 < area.right() && visibility.meaningGrid().at(cell).flags != 0)
        ++cell.x;
    return {sight::Point::centreOf(cell)};
}

class FirstPersonView : public QWidget {
public:
    explicit FirstPersonView(SightState& state) : m_state(state)
    {
        setAccessibleName(Tr::tr("First person"));
        setMinimumSize(160, 110);
        setFocusPolicy(Qt::StrongFocus);
        connect(&state, &SightState::changed, this, &FirstPersonView::draw);
        connect(&state.shell(), &Shell::mapChanged, this, &FirstPersonView::faceBrush);
        connect(&m_ticker, &QTimer::timeout, this, &FirstPersonView::step);
    }

protected:
    bool event(QEvent* event) override
    {
        const auto type = event->type();
        const auto* key =
            type == QEvent::ShortcutOverride || type == QEvent::KeyPress || type == QEvent::KeyRelease
                ? static_cast<QKeyEvent*>(event)
                : nullptr;
        if (key && !key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
            QList<int>{Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D, Qt::Key_Q, Qt::Key_E, Qt::Key_Up,
                       Qt::Key_Down, Qt::Key_Left, Qt::Key_Right}
                .contains(key->key())) {
            hold(*key);
            event->accept();
            return true;
        }
        if (type == QEvent::FocusOut || (key && type == QEvent::KeyRelease))
            m_held.clear();
        if (type == QEvent::Show || type == QEvent::Resize)
            draw();
        return QWidget::event(event);
    }

    void mousePressEvent(QMouseEvent* event) override { m_dragX = event->position().x(); }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        if (std::optional<Camera>& camera = m_state.view().camera)
            camera->angle += (event->position().x() - std::exchange(m_dragX, event->position().x())) / 2;
        emit m_state.changed();
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        if (m_state.visibility() && !m_state.visibility()->meaningGrid().space().isSquare())
            return paintHint(*this, Tr::tr("First person needs square cells."));
        QPainter painter(this);
        painter.drawImage(rect(), m_image);
        const QRect line = rect().adjusted(0, height() - fontMetrics().height() - 4, 0, 0);
        painter.fillRect(line, QColor(0, 0, 0, 130));
        painter.setPen(Qt::white);
        painter.drawText(line, Qt::AlignCenter,
                         hasFocus() ? Tr::tr("WASD walks; arrows or a drag turn")
                                    : Tr::tr("Click here to walk"));
    }

private:
    void hold(const QKeyEvent& key)
    {
        if (key.isAutoRepeat() || key.type() == QEvent::ShortcutOverride)
            return;
        if (key.type() == QEvent::KeyRelease) {
            m_held.remove(key.key());
            return;
        }
        m_held.insert(key.key());
        m_ticker.start(16);
        step();
    }

    void step()
    {
        const double seconds =
            m_clock.isValid() ? std::min(0.1, static_cast<double>(m_clock.elapsed()) / 1000) : 0.02;
        m_clock.start();
        std::optional<Camera>& camera = m_state.view().camera;
        if (m_held.isEmpty() || !camera || !m_state.visibility()) {
            m_ticker.stop();
            m_clock.invalidate();
            return;
        }
        const auto axis = [&](const QSet<int>& more, const QSet<int>& less) {
            return seconds * ((m_held.intersects(more) ? 1 : 0) - (m_held.intersects(less) ? 1 : 0));
        };
        camera->angle += 140 * axis({Qt::Key_Right, Qt::Key_E}, {Qt::Key_Left, Qt::Key_Q});
        camera = camera->walked(m_state.visibility()->meaningGrid(),
                                4 * axis({Qt::Key_W, Qt::Key_Up}, {Qt::Key_S, Qt::Key_Down}),
                                4 * axis({Qt::Key_D}, {Qt::Key_A}));
        emit m_state.changed();
    }

    void faceBrush(const ChangeSet& changes)
    {
        std::optional<Camera>& camera = m_state.view().camera;
        if (!camera || changes.cells.empty() || changes.cells.front().areas.empty() ||
            !m_state.option("follow", true).toBool())
            return;
        const QPointF way = toQt(changes.cells.front().areas.front()).center() - toQt(camera->point);
        camera->angle = qRadiansToDegrees(std::atan2(way.y(), way.x()));
    }

    /// One picture at a time; whatever changed meanwhile goes into the next.
    void draw()
    {
        m_isStale = m_isDrawing;
        SightState::View& view = m_state.view();
        const bool canDraw = view.visibility && view.visibility->meaningGrid().space().isSquare();
        if (!canDraw) {
            m_image = {};
            update();
        }
        if (m_isDrawing || !isVisible() || !canDraw)
            return;
        if (!view.camera)
            view.camera = firstCameraOf(*view.visibility);
        view.camera->isVoxel = m_state.option("voxel", false).toBool();
        m_isDrawing = true;
        m_job.start(
            [visibility = view.visibility, shared = m_state.shell().pictures(), camera = *view.camera,
             size = size()](const Cancel&) {
                PictureCache pictures = shared;
                return renderFirstPerson(visibility->meaningGrid(), pictures, camera, size);
            },
            [this](const QImage& image) {
                m_image = m_state.visibility() ? image : QImage();
                m_isDrawing = false;
                update();
                if (m_isStale)
                    draw();
            });
    }

    SightState& m_state;
    QImage m_image;
    bool m_isDrawing = false;
    bool m_isStale = false;
    QSet<int> m_held;
    double m_dragX = 0;
    QTimer m_ticker;
    QElapsedTimer m_clock;
    LatestJob m_job;
};

} // namespace

QWidget* makeFirstPersonPanel(SightState& state)
{
    auto* panel = new QWidget;
    const auto optionSwitch = [&](const QString& text, const QString& option, bool usual) {
        auto* action = new QAction(text, panel);
        action->setCheckable(true);
        action->setChecked(state.option(option, usual).toBool());
        QObject::connect(action, &QAction::toggled, &state,
                         [&state, option](bool isOn) { state.setOption(option, isOn); });
        return action;
    };
    QToolBar* buttons = dockButtons({optionSwitch(Tr::tr("Voxels"), "voxel", false),
                                     optionSwitch(Tr::tr("Face the Brush"), "follow", true)});
    buttons->setToolButtonStyle(Qt::ToolButtonTextOnly);
    fillWith(*panel, {new FirstPersonView(state), buttons});
    return panel;
}

} // namespace tw
