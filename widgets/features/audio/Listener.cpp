/// Sounds on the map, and a listener to drag among them. These tools lie in the Sight workspace.
#include "core/analysis/overlays/Marks.h"
#include "core/analysis/overlays/SightTools.h"
#include "core/audio/Soundscape.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/features/audio/Studio.h"
#include "widgets/shell/Analysis.h"
#include "widgets/shell/MapWorkspaces.h"

#include <QToolBar>

namespace tw {
namespace {

class MapListener : public QObject {
public:
    explicit MapListener(Studio& studio) : QObject(&studio), m_studio(studio), m_shell(studio.shell())
    {
        connect(&m_shell, &Shell::editorChanged, this, [this] {
            m_meaningGrid = {};
            m_point.reset();
            visibility();
        });
        connect(&m_shell, &Shell::mapChanged, this, &MapListener::visibility);
        connect(&m_shell, &Shell::lentToolChanged, this, &MapListener::visibility);
        connect(&m_shell, &Shell::mapAdded, this, [this](MapCanvas* canvas) {
            canvas->addOverlay([this](QPainter& painter, const QRectF&) { paint(painter); });
        });
        connect(&m_player, &Player::stopped, this,
                [this](const QString& cause) { m_shell.notify(cause, true); });
    }

    const std::shared_ptr<Tool>& tool() const { return m_listen; }
    bool isPlacing() const { return m_place && m_shell.lentTool().tool == m_place.get(); }

    void placeSound(const QString& path)
    {
        auto tool = std::make_unique<ActorTool>(
            "sound", Properties{{"file", "file", path}, {"radius", "float", "8"}, {"volume", "float", "0"}},
            QStringList{"sound"});
        m_shell.lendTool({tool.get(), Tr::tr("Click to place one, or drag one that is there.")});
        m_place = std::move(tool);
        visibility();
    }

private:
    bool isListening() const { return m_shell.editor() && m_shell.lentTool().tool == m_listen.get(); }

    void visibility()
    {
        const bool hadSources = !std::exchange(m_sources, {}).empty();
        Problems problems;
        if (isListening() || (m_shell.editor() && isPlacing()))
            m_sources = soundSourcesOf(m_shell.editor()->map(), m_shell.pictures(), problems);
        if (isListening() && m_sources.empty() && problems.isEmpty())
            problems.append({{}, Tr::tr("This map has no sounds. Place Sound adds one.")});
        if (isListening()) {
            const Result<std::shared_ptr<const Level>> level = m_shell.analysis().levelNow();
            m_meaningGrid = level ? (*level)->meaningGrid() : MeaningGrid();
            if (!level)
                problems.append(level.problem());
        }
        if (!problems.isEmpty())
            m_shell.notify(problems.first().cause, true);
        if (!isListening())
            m_stems.clear();
        if (hadSources || !m_sources.empty() || m_player.isPlaying())
            listen();
    }

    void listen()
    {
        if (m_shell.canvas())
            m_shell.canvas()->update();
        if (!isListening() || !m_point)
            return m_player.stop();
        const Mix mix = soundscapeAt(*m_point, m_sources, m_meaningGrid.blocksSight());
        openStems(m_shell.formats(), mix, m_stems);
        for (const Track& track : mix.tracks)
            if (const std::optional<Problem> fault = m_stems[track.clip.location].fault)
                m_shell.notify(fault->text(), true);
        if (m_player.isPlaying())
            m_player.change(mix, m_stems, 0.08);
        else
            m_shell.check(m_player.play(m_studio.device(), mix, m_stems, 0, true));
    }

    void paint(QPainter& painter) const
    {
        if (m_sources.empty())
            return;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(CellSpace(m_shell.editor()->map()).toPicture(), true);
        const QColor color(0x5EE6C8);
        const bool hasListener = isListening() && m_point;
        for (const SoundSource& source : m_sources) {
            painter.setPen(screenPen(color, 1, Qt::DashLine));
            painter.drawEllipse(toQt(source.point), source.radius, source.radius);
            if (const SoundSource::Heard heard = hasListener
                                                     ? source.heardAt(*m_point, m_meaningGrid.blocksSight())
                                                     : SoundSource::Heard{{dsp::silentDecibels}};
                heard.fader.decibels > dsp::silentDecibels) {
                painter.setPen(screenPen(heard.wallDepth > 0 ? QColor(0xEE8530) : color,
                                         1 + 5 * std::pow(dsp::gainOf(heard.fader.decibels), 0.5),
                                         heard.wallDepth > 0 ? Qt::DotLine : Qt::SolidLine));
                painter.drawLine(toQt(source.point), toQt(*m_point));
            }
            drawDot(painter, source.point, color, 10);
        }
        if (hasListener)
            drawDot(painter, *m_point, Qt::white, 14);
    }

    Studio& m_studio;
    Shell& m_shell;
    std::shared_ptr<Tool> m_listen = std::make_shared<ProbeTool>([this](sight::Point, sight::Point to) {
        m_point = to;
        listen();
    });
    std::unique_ptr<Tool> m_place;
    std::optional<sight::Point> m_point;
    std::vector<SoundSource> m_sources;
    MeaningGrid m_meaningGrid;
    Stems m_stems;
    Player m_player;
};

} // namespace

QAction* installListener(Studio& studio)
{
    Shell& shell = studio.shell();
    MapListener& listener = *new MapListener(studio);
    Workspace& sight = **std::ranges::find(shell.workspaces(), "sight", &QObject::objectName);
    Action listen =
        lentToolAction(shell, sight, listener.tool(),
                       {.id = "listen-on-the-map",
                        .text = Tr::tr("Listen on the Map"),
                        .icon = "headphones",
                        .hint = Tr::tr("Drag to move the listener. Walls muffle the sounds behind them.")});
    listen.isEnabled = [&shell] { return shell.editor() && !shell.editor()->map().isStaggered(); };
    const auto place = [&shell, &sight, &listener] {
        if (const QString path = askWhatToOpen(shell, Tr::tr("Place Sound"), soundFilter());
            !path.isEmpty()) {
            shell.showWorkspace(sight);
            listener.placeSound(path);
        }
    };
    const QList<QAction*> actions =
        shell.actions().add(Menu::Sight, {{.id = "place-sound",
                                           .text = Tr::tr("Place Sound…"),
                                           .run = place,
                                           .icon = "volume-up",
                                           .isEnabled = listen.isEnabled,
                                           .isChecked = [&listener] { return listener.isPlacing(); }},
                                          listen});
    sight.toolBar().addSeparator();
    sight.toolBar().addActions(actions);
    return actions.last();
}

} // namespace tw
