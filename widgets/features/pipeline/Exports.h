/// The actions that export the current tab, or every map.
#pragma once

#include "widgets/features/pipeline/ExportDialog.h"

namespace tw {

class Exports : public QObject {
public:
    Exports(Shell& shell, ExtensionSession& extensions, OutputPanel& output);

private:
    void addActions();
    void exportAs(MapEditor& editor);
    /// Without `mayAsk`, one that needs an answer is left undone, and the user is told.
    void exportAgain(MapEditor& editor, bool mayAsk);
    bool write(const ExportSource& source, const StoredExport& target, const ExportOptions& options);
    void exportAll(const QString& source);
    void exportGameData();
    bool isAgreed(const QString& source, const QString& target) const;

    Shell& m_shell;
    ExtensionSession& m_extensions;
    OutputPanel& m_output;
    /// Of the last export to each target.
    QHash<QString, Problems> m_losses;
};

} // namespace tw
