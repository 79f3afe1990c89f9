/// Opening, saving and exporting maps, with the questions that go with it.
#pragma once

#include "widgets/shell/Parts.h"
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

    void exportPicture(const MapEditor& editor);
    void exportLayer(const MapEditor& editor);

    QStringList recentFiles() const;

private:
    bool saveTo(MapCanvas& canvas, const QString& path);
    /// Asks where to write. `filters` pairs a name with its extensions, the first of which is the default.
    QString chooseTarget(const Document& document, const QString& title,
                         const QList<SaveFilter>& filters) const;
    MapCanvas* canvasOf(const QString& path) const;
    void remember(const QString& path);

    Shell& m_shell;
};

} // namespace tw
