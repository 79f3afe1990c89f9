/// The interface of a plugin that reads or writes maps, tilesets and templates.
#pragma once

#include "core/base/Cancel.h"
#include "core/map/Map.h"
#include "core/vfs/Files.h"

#include <QtPlugin>

#include <variant>

namespace tw {

using Content = std::variant<Map, Tileset, ObjectTemplate>;

/// In the order of `Content`.
enum class ContentKind { Map, Tileset, Template };

inline ContentKind kindOf(const Content& content)
{
    return static_cast<ContentKind>(content.index());
}

/// For a job that looks at few objects, `Packed` ones are checked and then left as the file's text until they
/// are needed.
enum class Objects { Unpacked, Packed };

struct ReadOptions {
    Cancel cancel = {};
    /// For a format that leaves the types of class members to the project.
    CustomTypes types = {};
    Objects objects = Objects::Unpacked;
};

/// Where written bytes go.
struct Destination {
    /// References are made relative to this file. When it is empty, they stay absolute.
    QString path;
    QIODevice& device;
    Cancel cancel = {};
    /// What a reader of the file will find in its project.
    CustomTypes types = {};
    /// Without white space that only helps people, where the file is written anew.
    bool isMinimal = false;
};

/// A format keeps no state and opens no file: it gets bytes, and leaves references for the caller to follow.
class MapFormat {
public:
    enum class Use {
        /// Reads and writes everything, so work can be saved in it.
        Native,
        Import,
        Export,
        /// A game's own. Its files are read and written whole, but it cannot hold all that a map can.
        Game,
    };

    virtual ~MapFormat() = default;

    virtual QString name() const = 0;
    virtual Use use() const = 0;
    /// In lower case, the usual one first; empty when the format has no such files.
    virtual QStringList extensions(ContentKind kind) const = 0;

    /// Whether a file that begins with these bytes is in this format.
    virtual bool recognises(QByteArrayView /*start*/) const { return false; }
    virtual Result<Content> read(const SourceFile& file, const Cancel& /*cancel*/) const
    {
        return Problem{file.path, compose(Tr::tr("%1 files can be written, but not read"), name())};
    }
    /// For a format that can make use of more.
    virtual Result<Content> readWith(const SourceFile& file, const ReadOptions& options) const
    {
        return read(file, options.cancel);
    }

    /// Returns what the format could not hold.
    virtual Result<Problems> write(const Content& /*content*/, const Destination& destination) const
    {
        return Problem{destination.path, compose(Tr::tr("%1 files can be read, but not written"), name())};
    }
};

} // namespace tw

#define TILEWRIGHT_MAP_FORMAT_IID "org.tilewright.MapFormat/2"
Q_DECLARE_INTERFACE(tw::MapFormat, TILEWRIGHT_MAP_FORMAT_IID)
