/// Small pictures of many maps, drawn in the background.
#pragma once

#include "core/render/MapPicture.h"
#include "widgets/shell/Shell.h"

#include <QThreadPool>

namespace tw {

class MapThumbnails : public QObject {
public:
    MapThumbnails(Shell& shell, std::function<void()> onDrawn);
    ~MapThumbnails() override;

    /// Draws those that are new or have changed. A map that is open shows as it is there.
    void request(const QStringList& paths);
    /// Empty until it is drawn.
    MapThumbnail of(const QString& path) const { return m_drawn.value(path); }

private:
    Shell& m_shell;
    std::function<void()> m_onDrawn;
    /// The stamp of each map's file, and its revision if it is open.
    QHash<QString, std::pair<FileStamp, int>> m_requested;
    QHash<QString, MapThumbnail> m_drawn;
    std::stop_source m_stop;
    QThreadPool m_worker;
};

} // namespace tw
