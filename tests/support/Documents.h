/// Saving documents as the window does, without its questions.
#pragma once

#include "core/editing/documents/SaveJob.h"

namespace tw::test {

/// To its own file, unless `path` names another.
inline Status saved(Document& document, const QString& path = {})
{
    SaveJob job(document, path.isEmpty() ? document.path() : path);
    Progress progress;
    Status written = job.write(progress);
    if (written)
        job.finish();
    return written;
}

/// The files that a save would have to ask about.
inline QStringList clashesOf(Document& document)
{
    QStringList paths;
    for (const Document* each : SaveJob(document, document.path()).clashes())
        paths.append(each->path());
    return paths;
}

} // namespace tw::test
