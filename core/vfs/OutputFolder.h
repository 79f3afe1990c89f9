/// A folder that files are extracted into. Nothing is written outside it or through a symbolic link, even
/// if links appear while it works. Its implementation is the only code that needs POSIX.
#pragma once

#include "core/vfs/ByteSource.h"

namespace tw {

class OutputFolder {
public:
    enum class Outcome { Written, AlreadyThere };

    /// Makes the folder if it does not exist.
    static Result<std::shared_ptr<OutputFolder>> open(const QString& path);
    explicit OutputFolder(int descriptor) : m_descriptor(descriptor) {}
    ~OutputFolder();
    OutputFolder(const OutputFolder&) = delete;
    OutputFolder& operator=(const OutputFolder&) = delete;

    /// `path` comes from `SafeNames`. The file appears whole or not at all. Throws `Malformed`, and may be
    /// called from several threads.
    Outcome write(const QString& path, bool overwrites,
                  const std::function<void(const ByteSink&)>& produce) const;

private:
    int m_descriptor;
};

} // namespace tw
