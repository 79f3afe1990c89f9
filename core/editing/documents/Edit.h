/// The only way to change a document. However often it is applied, an edit is one step of the history.
#pragma once

#include "core/map/Map.h"

#include <functional>

namespace tw {

class MapDocument;

/// Changes show at once. An edit that is not committed is taken back when it goes out of scope.
/// Starting another edit, undoing or saving commits it; from then on it does nothing.
class Edit {
public:
    Edit(MapDocument& document, QString name);
    ~Edit();
    Edit(const Edit&) = delete;
    Edit& operator=(const Edit&) = delete;

    void apply(const std::function<void(Map&)>& change);
    /// Applies `change` to the map as it was when the edit began, in place of what was applied so far.
    void replace(const std::function<void(Map&)>& change);
    void commit();

private:
    bool isOpen() const;
    void applyTo(const Map& before, const std::function<void(Map&)>& change);

    MapDocument& m_document;
    QString m_name;
};

} // namespace tw
