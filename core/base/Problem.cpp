#include "core/base/Problem.h"

#include "core/base/Text.h"

namespace tw {

QString Problem::text() const
{
    if (file.isEmpty())
        return printable(cause);
    return printable(line > 0 ? compose("%1:%2: %3", file, line, cause) : compose("%1: %2", file, cause));
}

} // namespace tw
