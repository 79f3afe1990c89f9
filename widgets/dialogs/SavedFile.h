/// The ties of a script or a mix to its file, and the questions that keep its changes and other people's
/// safe.
#pragma once

#include "core/vfs/Paths.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/shell/Shell.h"

namespace tw {

class SavedFile {
public:
    /// `filter` gives the file's kind, and `usualName` a name without an extension for a new one.
    SavedFile(Shell& shell, SaveFilter filter, QString usualName)
        : m_shell(shell), m_filter(std::move(filter)), m_usualName(std::move(usualName))
    {
    }

    /// Empty for what has never been saved.
    const QString& path() const { return m_path; }
    QString title() const { return m_path.isEmpty() ? Tr::tr("Untitled") : fileNameOf(m_path); }
    /// With new content, as a draft.
    SourceFile holding(const QByteArray& bytes) const { return {m_path, bytes, m_stamp}; }
    void tieTo(const QString& path, const FileStamp& stamp = {});

    /// Empty if cancelled.
    QString chooseToOpen() const;
    /// `bytesFor(path)` gives the content. Returns false when it is still unsaved.
    bool save(const std::function<QByteArray(const QString&)>& bytesFor, bool asksWhere = false);
    /// For changed content: offers to `save` it, and returns whether it may now be dropped.
    bool mayDiscard(const std::function<bool()>& save) const;

private:
    Shell& m_shell;
    SaveFilter m_filter;
    QString m_usualName;
    QString m_path;
    FileStamp m_stamp;
};

// The questions, which maps and archives ask too.
enum class Unsaved { Save, Discard, Cancel };
Unsaved askAboutUnsaved(QWidget& window, const QString& title);
enum class Clash { SaveElsewhere, Overwrite, Cancel };
Clash askAboutClash(QWidget& window, const QString& path);
enum class FailedSave { TryAgain, SaveElsewhere, Cancel };
FailedSave askAboutFailedSave(QWidget& window, const QString& title, const Problem& problem);

} // namespace tw
