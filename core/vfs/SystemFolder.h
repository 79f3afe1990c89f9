/// The calls to the system that extracting needs, each on one name inside a folder.
#pragma once

#include "core/vfs/ByteSource.h"

namespace tw {

/// Hands all bytes of a file to the sink.
using ByteProducer = std::function<void(const ByteSink&)>;

/// No function follows a symbolic link. Each may be called from several threads, and throws `Malformed`.
class SystemFolder {
public:
    SystemFolder() = default;
    virtual ~SystemFolder() = default;
    Q_DISABLE_COPY_MOVE(SystemFolder)

    /// Makes the inner folder if there is none. Null when a file or a link has its name.
    virtual std::unique_ptr<SystemFolder> enter(const QString& name) const = 0;
    virtual bool has(const QString& name) const = 0;
    /// Fails when the name is taken. With `syncs`, it waits until the disk has the file.
    virtual void create(const QString& name, const ByteProducer& produce, bool syncs) const = 0;
    /// False when `to` is taken and may not be replaced.
    virtual bool rename(const QString& from, const QString& to, bool replaces) const = 0;
    /// Never throws.
    virtual void remove(const QString& name) const = 0;

protected:
    [[noreturn]] static void fail(const QString& reason);
};

/// Holds each folder open, so that even a link that appears while it works is not followed. Only where the
/// system is POSIX.
std::unique_ptr<SystemFolder> openPosixFolder(const QString& path);
/// Looks at each name before it uses it, so another program could put a link there in between.
std::unique_ptr<SystemFolder> openPortableFolder(const QString& path);
/// The safest that this system has.
std::unique_ptr<SystemFolder> openSystemFolder(const QString& path);

} // namespace tw
