#include "core/map/StoredExport.h"

#include <algorithm>

namespace tw {

StoredExport StoredExport::in(const Extras& extras)
{
    StoredExport stored;
    const auto settings = std::ranges::find(extras.elements, "editorsettings", &Markup::name);
    if (settings == extras.elements.end())
        return stored;
    for (const Markup& setting : settings->children)
        for (const Field& field : setting.fields)
            if (setting.name == "export" && (field.name == "target" || field.name == "format"))
                (field.name == "target" ? stored.target : stored.format) = field.value;
    return stored;
}

void StoredExport::putInto(Extras& extras) const
{
    auto settings = std::ranges::find(extras.elements, "editorsettings", &Markup::name);
    if (settings == extras.elements.end())
        settings = extras.elements.insert(0, Markup{"editorsettings", {}, {}, {}});
    std::erase_if(settings->children, [](const Markup& setting) { return setting.name == "export"; });
    if (!target.isEmpty())
        settings->children.push_back({"export", {{"target", target}, {"format", format}}, {}, {}});
    if (settings->children.empty() && settings->fields.isEmpty())
        extras.elements.removeAt(settings - extras.elements.begin());
}

} // namespace tw
