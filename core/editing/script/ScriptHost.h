/// What the objects that built-in scripts call have in common.
#pragma once

#include "core/editing/script/ScriptModel.h"

#include <QObject>

namespace tw {

class ScriptHost : public QObject {
protected:
    /// Runs `job`, and throws a `ScriptMistake` on into the script.
    template <class Job>
    auto guarded(const Job& job) const -> decltype(job())
    {
        try {
            return job();
        } catch (const ScriptMistake& mistake) {
            throwIntoScript(mistake.cause);
            return decltype(job())();
        }
    }

    template <class T>
    static T orThrow(Result<T> result)
    {
        if (!result)
            throw ScriptMistake{result.problem().text()};
        return std::move(*result);
    }

private:
    void throwIntoScript(const QString& cause) const;
};

} // namespace tw
