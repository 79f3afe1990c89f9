/// Finds the name of a map inside a text, and the pattern that texts like it have.
#pragma once

#include <QHash>
#include <QJsonValue>
#include <QStringList>

namespace tw {

struct Mention {
    int map = 0;
    /// Patterns for what stands around the name.
    QString before;
    QString after;
    bool hasFolder = false;

    /// With `slot`, such as "{map}", in the place of the name. A list where it has a folder, which others may
    /// lack.
    QJsonValue pattern(const QString& slot) const;
};

class Mentions {
public:
    /// What each map is called, in their order.
    explicit Mentions(const QStringList& names);

    /// -1 for none.
    int mapNamed(const QString& name) const { return m_maps.value(name.trimmed().toCaseFolded(), -1); }
    /// Two numbers after the name are taken for {x} and {y}.
    std::optional<Mention> find(const QString& text) const;

private:
    QHash<QString, int> m_maps;
};

} // namespace tw
