/// What a part of a map carries besides its meaning, so that a save loses nothing.
#pragma once

#include "core/base/Problem.h"

#include <QList>
#include <QString>

#include <cstdint>
#include <string>
#include <vector>

namespace tw {

/// The file that a map, tileset or template was read from. Its format keeps the text here, and on saving
/// writes anew only what differs from it.
struct Source {
    virtual ~Source() = default;
    /// What exists only in that text, such as comments, and is lost in any other format.
    Problems untranslatable;
    /// The same as it is written, for telling whether two versions differ in it.
    QStringList opaque;
};

/// Where in which source a part was read. The default means "made in the editor".
struct Origin {
    std::uint64_t source = 0;
    std::size_t offset = 0;

    friend bool operator==(Origin, Origin) = default;
};

struct Field {
    std::string name;
    QString value;

    friend bool operator==(const Field&, const Field&) = default;
};

/// An element that the model does not interpret, in TMX's vocabulary.
struct Markup {
    std::string name;
    QList<Field> fields;
    QString text;
    std::vector<Markup> children;

    bool operator==(const Markup&) const = default;
};

/// All of it as text that is the same for elements that mean the same.
inline QString spelledOut(const Markup& markup)
{
    QStringList parts;
    for (const Field& field : markup.fields)
        parts.append(QString::fromStdString(field.name) + u'=' + field.value);
    parts.sort();
    parts.append(markup.text.trimmed());
    for (const Markup& child : markup.children)
        parts.append(spelledOut(child));
    return u'<' + QString::fromStdString(markup.name) + u' ' + parts.join(u' ').trimmed() + u'>';
}

struct Extras {
    Origin origin;
    QList<Field> fields;
    QList<Markup> elements;

    friend bool operator==(const Extras&, const Extras&) = default;
};

} // namespace tw
