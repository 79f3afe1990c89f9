/// Something that went wrong or needs attention, in words that the user can act on.
#pragma once

#include <QList>
#include <QString>

namespace tw {

struct Problem {
    QString file;
    QString cause;
    /// Counted from 1; 0 when no line applies.
    int line = 0;
    /// The file that could not be found, when locating it would mend the problem.
    QString missingFile = {};

    /// `cave.tmx:14: layer "Ground" has 99 cells, but its size is 10 x 10`
    QString text() const;

    friend bool operator==(const Problem&, const Problem&) = default;
};

using Problems = QList<Problem>;

} // namespace tw
