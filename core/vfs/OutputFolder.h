/// A folder that files are extracted into. Nothing is written outside it or through a symbolic link.
#pragma once

#include "core/vfs/SystemFolder.h"

namespace tw {

class OutputFolder {
public:
    enum class Outcome { Written, AlreadyThere };

    /// Makes the folder if it does not exist.
    static Result<std::shared_ptr<OutputFolder>> open(const QString& path);
    explicit OutputFolder(std::unique_ptr<SystemFolder> root) : m_root(std::move(root)) {}

    /// `path` comes from `SafeNames`. The file appears whole or not at all. Throws `Malformed`, and may be
    /// called from several threads.
    Outcome write(const QString& path, bool overwrites, const ByteProducer& produce) const;

private:
    std::unique_ptr<SystemFolder> m_root;
};

} // namespace tw
