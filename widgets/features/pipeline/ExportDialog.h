/// Asks where to export to, in which format, and with which options.
#pragma once

#include "core/exports/Exporter.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/features/pipeline/ExtensionSession.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace tw {

class ExportDialog : public FormDialog {
public:
    enum class Subject { Map, Tileset, ManyMaps };

    /// The target is a file, or for many maps a folder. Without a format, its name chooses one.
    ExportDialog(Shell& shell, ExtensionSession& extensions, Subject subject, const StoredExport& target,
                 const ExportOptions& options);

    StoredExport target() const;
    ExportOptions options() const;
    /// For many maps: whether each goes to the target that it has stored.
    bool usesStoredTargets() const { return m_subject == Subject::ManyMaps && m_where->currentIndex() == 1; }

private:
    void addRows();
    void listFormats(const QString& chosen);
    void followPreset();
    void followFormat();
    void followName();
    void browse();
    void check();

    Shell& m_shell;
    ExtensionSession& m_extensions;
    Subject m_subject;
    QList<ExportFormat> m_formats;
    QComboBox* m_where = new QComboBox(this);
    QComboBox* m_preset = new QComboBox(this);
    QComboBox* m_format = new QComboBox;
    QLineEdit* m_path = new QLineEdit;
    QPushButton* m_browse;
    QList<QCheckBox*> m_switches;
};

} // namespace tw
