/// Reads custom properties as people type them, whatever their stated type and letter case.
#pragma once

#include "core/base/Problem.h"
#include "core/map/PropertyResolver.h"

namespace tw {

class PropertyReader {
public:
    /// A list that is this long gets no more.
    static constexpr int mostProblems = 200;

    /// A value that cannot be used counts as absent, and adds a problem that begins with `owner`.
    PropertyReader(Properties properties, QString owner, Problems& problems)
        : m_properties(std::move(properties)), m_owner(std::move(owner)), m_problems(problems)
    {
    }

    std::optional<QString> text(const char* name) const;
    std::optional<bool> flag(const char* name) const;
    std::optional<double> number(const char* name, double lowest, double highest) const;
    std::optional<QColor> color(const char* name) const;
    /// An absolute path. Only a property of the type file knows which folder a relative one starts from.
    std::optional<QString> file(const char* name) const;
    bool isFile(const char* name) const;
    /// Adds the problem that the property names a file without being of that type.
    std::nullopt_t refuseAsFile(const char* name) const;

private:
    const Property* find(const char* name) const;
    std::nullopt_t report(const QString& cause) const;
    std::nullopt_t refuse(const char* name, const QString& expected) const;

    Properties m_properties;
    QString m_owner;
    Problems& m_problems;
};

/// `classNameOf`, in lower case.
QString classOf(const Map& map, const MapObject& object);
/// Such as `object 12 "Torch"`.
QString describe(const MapObject& object);

} // namespace tw
