/// Bytes that can be read at any place, from any thread: a file, memory, or a part of either.
#pragma once

#include "core/base/Result.h"

#include <QByteArray>

#include <functional>
#include <memory>
#include <span>

namespace tw {

/// Thrown by what reads binary formats. `guarded` turns it into a `Problem` at their boundary.
struct Malformed {
    QString cause;
};

template <class Job>
auto guarded(const QString& file, Job job) -> Result<decltype(job())>
{
    try {
        return job();
    } catch (const Malformed& malformed) {
        return Problem{file, malformed.cause};
    }
}

/// Takes the next piece of a stream. It stops the stream by throwing.
using ByteSink = std::function<void(QByteArrayView)>;

/// Reading throws `Malformed` when the bytes are not there.
class ByteSource {
public:
    virtual ~ByteSource() = default;

    virtual qint64 size() const = 0;
    bool holds(qint64 offset, qint64 count) const
    {
        return offset >= 0 && count >= 0 && offset <= size() && count <= size() - offset;
    }

    void read(qint64 offset, std::span<char> into) const;
    QByteArray read(qint64 offset, qint64 count) const;
    /// The first bytes, or all if there are fewer.
    QByteArray start(qint64 count) const { return read(0, std::min(count, size())); }
    /// In pieces, so that any amount takes little memory.
    void stream(qint64 offset, qint64 count, const ByteSink& sink) const;

private:
    /// The range has been checked.
    virtual void fetch(qint64 offset, std::span<char> into) const = 0;
};

using Bytes = std::shared_ptr<const ByteSource>;

Result<Bytes> openBytes(const QString& path);
Bytes bytesOf(QByteArray memory);
Bytes sliceOf(Bytes whole, qint64 offset, qint64 size);

} // namespace tw
