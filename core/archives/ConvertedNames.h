/// What an entry is called once it is converted to a common format, and which entry such a name stands for.
#pragma once

#include "core/vfs/EntryFiles.h"

namespace tw {

class ConvertedNames {
public:
    /// The archive must outlive this.
    ConvertedNames(const Archive& archive, const EntryFiles& files);

    /// A safe path without an extension, for an entry that `mayBeConverted`. No other picture or sound gets
    /// the same.
    QString stemOf(int index) const { return m_stems.value(index); }
    /// Whether that has a number, because its own was taken.
    bool wasTaken(int index) const { return m_numbered.contains(index); }
    /// -1 for none.
    int entryOf(const QString& path) const;

    /// For one of an asset's parts.
    static QString pathOfPart(const QString& name);
    static constexpr auto folderOfParts = "wall-textures";

private:
    const Archive& m_archive;
    QHash<int, QString> m_stems;
    QSet<int> m_numbered;
    QMultiHash<QString, int> m_byFoldedStem;
};

} // namespace tw
