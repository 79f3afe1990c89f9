/// What the Sight workspace knows and shows of the current map. The analysis runs on a worker.
#pragma once

#include "core/analysis/visibility/FirstPerson.h"
#include "core/analysis/visibility/FogPicture.h"
#include "core/analysis/visibility/LightPicture.h"
#include "widgets/shell/Shell.h"

namespace tw {

class SightState : public QObject {
    Q_OBJECT

public:
    enum class Layer { Fog, Light, Stealth, MeaningRules };

    struct Probe {
        sight::Point from;
        sight::Point to;
    };

    /// What belongs to one open map.
    struct View {
        /// Null until the first answer, and while the map cannot be analysed.
        std::shared_ptr<const Visibility> visibility;
        QString failure;
        /// The trails, and the viewers and lights that are pinned.
        Previews previews;
        /// Where the viewer and the light that follow the pointer are. By default they do so in a map that
        /// has none of its own.
        std::optional<sight::Point> pointer;
        std::optional<bool> followsPointer;
        QString team;
        std::optional<Probe> probe;
        std::optional<Camera> camera;
    };

    SightState(Shell& shell, Workspace& workspace);

    Shell& shell() const { return m_shell; }
    bool isActive() const { return m_shell.editor() && m_shell.isShowing(m_workspace); }
    View& view() { return m_views[m_shell.editor()]; }
    const Visibility* visibility() { return view().visibility.get(); }
    /// The chosen team if it still has a viewer, or else the first.
    QString team();

    /// Options are kept in the settings.
    QVariant option(const QString& name, const QVariant& usual) const
    {
        return m_shell.settings().value("sight/" + name, usual);
    }
    void setOption(const QString& name, const QVariant& value);
    bool shows(Layer layer) const
    {
        return option(nameOf(layer), layer == Layer::Fog || layer == Layer::Light).toBool();
    }
    void toggle(Layer layer) { setOption(nameOf(layer), !shows(layer)); }
    Falloff falloff() const { return option("falloff", 0) == 1 ? Falloff::Retro : Falloff::Smooth; }
    FogLook fogLook() const
    {
        return {option("look", 0) == 1 ? QImage() : m_sheet, option("opacity", 55).toDouble() / 100};
    }
    const QImage& fogSheet() const { return m_sheet; }
    double hookLength() const { return option("hook", 5).toDouble(); }
    Problems problems();

    void analyse();
    /// Whether a viewer or a light follows the pointer.
    bool followsPointer();
    void followPointer(QPointF position);
    /// A viewer, or with the right button a light. A click on one takes it away.
    void pin(const Pointer& pointer);
    /// Moves the selected viewers by a cell where nothing blocks it. Returns whether there were any.
    bool walkSelection(Cell step);

signals:
    /// A new survey, or another option, team, probe or camera.
    void changed();

private:
    static QString nameOf(Layer layer)
    {
        return std::array{"fog", "light", "stealth", "rules"}[static_cast<int>(layer)];
    }
    void loadSheet();

    Shell& m_shell;
    Workspace& m_workspace;
    std::map<const QObject*, View> m_views;
    QImage m_sheet;
    Problems m_sheetProblems;
};

} // namespace tw
