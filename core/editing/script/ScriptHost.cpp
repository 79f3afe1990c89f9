#include "core/editing/script/ScriptHost.h"

#include <QJSEngine>

namespace tw {

void ScriptHost::throwIntoScript(const QString& cause) const
{
    qjsEngine(this)->throwError(cause);
}

} // namespace tw
