/// The game that the current map belongs to: its profile, and the check of all its maps.
#pragma once

#include "core/analysis/detect/ProfileDocument.h"
#include "core/analysis/warps/GameCheck.h"
#include "core/analysis/warps/GameMaps.h"
#include "core/editing/documents/MapDocument.h"
#include "core/path/Way.h"
#include "widgets/controls/LatestJob.h"

#include <QTimer>

namespace tw {

class Shell;

/// It gives each open map its profile.
class GameSession : public QObject {
    Q_OBJECT

public:
    explicit GameSession(Shell& shell);

    /// That of the current map, or one that the user has opened since. Null for none.
    ProfileDocument* document() const { return m_current.get(); }
    /// Null until all maps have been read once. It may be a step behind.
    const std::shared_ptr<const GameCheck>& check() const { return m_check; }
    /// Why the current map's profile cannot be read.
    const std::optional<Problem>& fault() const { return m_fault; }

    /// The maps, and all that they use.
    QStringList filesRead() const { return m_maps.filesRead(); }
    /// By their paths, as they are in their tabs.
    QHash<QString, Map> openMaps() const;

    Status open(const QString& path);
    /// Takes a text that is not saved, in place of any that the profile at its path has.
    Status adopt(const SourceFile& file, bool isRecovered = false);
    /// Opens the map and shows the object, or else the cell. False where it did not open.
    bool showPlace(const QString& path, std::optional<Cell> cell, ObjectId object = 0);
    /// For a warp of that check.
    void showLanding(const GameCheck& game, const Warp& warp);
    /// After files have changed on disk.
    void refresh();

signals:
    /// Another profile, or another version of it.
    void profileChanged();
    void checked();
    /// The user is being led to a warp or a landing.
    void placeWanted();
    // Features send these three.
    void problemsWanted();
    /// From a cell of the current map.
    void playWanted(tw::Cell cell);
    /// Of a way from that cell, with those abilities; shown from a little before that leg.
    void replayWanted(tw::Cell cell, const QSet<QString>& held, const tw::path::Way& way, int leg);

private:
    using Shared = std::shared_ptr<ProfileDocument>;

    Shared documentAt(const QString& path) const;
    Result<Shared> openDocument(const QString& path);
    Shared add(const SharedProfile& profile);
    Result<Shared> documentFor(const QString& mapPath);
    void bind(MapDocument& map);
    void bindAll();
    void followEditor();
    void setCurrent(Shared document);
    void checkSoon();
    void startCheck();

    Shell& m_shell;
    QList<Shared> m_documents;
    Shared m_current;
    std::optional<Problem> m_fault;
    /// The version that the check is about, or is being run for.
    SharedProfile m_checked;
    GameMaps m_maps;
    std::shared_ptr<const GameCheck> m_check;
    bool m_isChecking = false;
    bool m_isDue = false;
    QTimer m_pause;
    LatestJob m_job;
};

} // namespace tw
