/// Making and opening maps.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

class MapFiles : public QObject {
public:
    explicit MapFiles(Shell& shell);

    void create();
    void chooseAndOpen();
    /// A map that is already open is only brought to the front.
    void open(const QString& path);
    void openSample(const QString& name);

private:
    void remember(const QString& path);

    Shell& m_shell;
};

} // namespace tw
