/// A change to many files, which is made whole or not at all, and can be taken back.
#pragma once

#include "core/formats/Formats.h"

namespace tw {

class Rewrite {
public:
    /// Reads each file as a map, tileset or template, and keeps those that `change` changes. A map comes with
    /// its tilesets. A .json or .xml file that is none of these is passed over; any other fails.
    static Result<Rewrite> plan(const Formats& formats, const QStringList& paths,
                                const std::function<void(const QString& path, Content&)>& change,
                                Progress& progress);

    void add(const QString& path, const QByteArray& before, const QByteArray& after)
    {
        m_files.append({path, before, after});
    }

    QStringList paths() const;
    /// Both refuse where someone else has changed a file meanwhile.
    Status apply() const { return replace(&File::before, &File::after); }
    Status undo() const { return replace(&File::after, &File::before); }

private:
    struct File {
        QString path;
        QByteArray before;
        QByteArray after;
    };

    Status replace(QByteArray File::*from, QByteArray File::*to) const;

    QList<File> m_files;
};

/// Those of the files that can be saved without loss.
QStringList nativeExtensions(const Formats& formats);
/// Absolute, and each once. A folder or a project stands for the files in it that have those extensions.
Result<QStringList> filesAt(const Formats& formats, const QStringList& paths);

} // namespace tw
