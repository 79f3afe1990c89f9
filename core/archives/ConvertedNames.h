/// What an entry is called once it is converted to a common format.
#pragma once

#include "core/archives/EntryFiles.h"

namespace tw {

/// Whether an entry of that type is worth reading to find out.
bool mayBeConverted(const QString& type);

class ConvertedNames {
public:
    /// Both must outlive this.
    ConvertedNames(const Archive& archive, const EntryFiles& files);

    /// A safe path without an extension.
    QString stemOf(int index) const;

private:
    const Archive& m_archive;
    const EntryFiles& m_files;
    /// Godot renames each picture and sound that it imports, and leaves a note where the file was.
    QHash<int, QString> m_pathsBeforeImport;
};

} // namespace tw
