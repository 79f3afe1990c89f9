/// Opening and saving maps, with the questions that go with it.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

class MapFiles : public QObject {
public:
    explicit MapFiles(Shell& shell) : QObject(&shell), m_shell(shell) {}

    void create();
    void chooseAndOpen();
    /// A map that is already open is only brought to the front.
    void open(const QString& path);
    void openSample(const QString& name);

    /// These three return false when the work is still unsaved.
    bool save(MapCanvas& canvas);
    bool saveAs(MapCanvas& canvas);
    bool mayClose(MapCanvas& canvas);

    QStringList recentFiles() const;

private:
    bool saveTo(MapCanvas& canvas, const QString& path);
    bool saveTilesetElsewhere(MapDocument& document, const QString& path);
    MapCanvas* canvasOf(const QString& path) const;
    void remember(const QString& path);

    Shell& m_shell;
};

} // namespace tw
