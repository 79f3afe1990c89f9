#include "core/editing/autotile/RuleOptions.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/map/PropertyReader.h"

namespace tw {
namespace {

constexpr double largestWeight = 1e9;

/// Remembers which options were asked for, and so knows the properties that are none.
class OptionReader {
public:
    OptionReader(const Properties& properties, const QString& owner, Problems& warnings)
        : m_values(properties, owner, warnings), m_unread(properties), m_owner(owner), m_warnings(warnings)
    {
    }

    bool flag(const char* name, bool usual = false)
    {
        markRead(name);
        return m_values.flag(name).value_or(usual);
    }

    /// A number past either end counts as that end, as in Tiled.
    std::optional<double> number(const char* name, double lowest, double highest)
    {
        markRead(name);
        const std::optional<double> value = toNumber(m_values.text(name).value_or(QString()));
        if (!value)
            return m_values.number(name, lowest, highest);
        return corrected(name, *value, std::clamp(*value, lowest, highest));
    }

    int wholeNumber(const char* name, int lowest, int highest, int usual)
    {
        const double value = number(name, lowest, highest).value_or(usual);
        return static_cast<int>(corrected(name, value, std::round(value)));
    }

    const Properties& unread() const { return m_unread; }

    void warnOfUnread() const
    {
        for (const Property& property : m_unread)
            addWarning(m_warnings,
                       compose(Tr::tr("%1: \"%2\" is not an automapping option there, so it is ignored"),
                               m_owner, property.name));
    }

private:
    void markRead(const char* name)
    {
        const auto count = m_unread.removeIf([name](const Property& property) {
            return property.name.trimmed().compare(QLatin1String(name), Qt::CaseInsensitive) == 0;
        });
        if (count > 0 && !m_values.text(name))
            addWarning(m_warnings,
                       compose(Tr::tr("%1: %2 has no value, so it is ignored"), m_owner, QString(name)));
    }

    double corrected(const char* name, double stated, double used) const
    {
        if (used != stated)
            addWarning(m_warnings, compose(Tr::tr("%1: %2 cannot be %3, so it counts as %4"), m_owner,
                                           QString(name), stated, used));
        return used;
    }

    PropertyReader m_values;
    Properties m_unread;
    QString m_owner;
    Problems& m_warnings;
};

OptionReader optionsOfLayer(const Layer& layer, Problems& warnings)
{
    return {layer.properties, compose(Tr::tr("layer \"%1\""), layer.name), warnings};
}

RuleOptions ruleOptionsFrom(OptionReader& reader, const RuleOptions& usual)
{
    constexpr int reach = limits::mapSide;
    return {.modulus = {reader.wholeNumber("ModX", 1, reach, usual.modulus.x),
                        reader.wholeNumber("ModY", 1, reach, usual.modulus.y)},
            .offset = {reader.wholeNumber("OffsetX", -reach, reach, usual.offset.x),
                       reader.wholeNumber("OffsetY", -reach, reach, usual.offset.y)},
            .probability = reader.number("Probability", 0, 1).value_or(usual.probability),
            .isDisabled = reader.flag("Disabled", usual.isDisabled),
            .avoidsOverlap = reader.flag("NoOverlappingOutput", usual.avoidsOverlap),
            .ignoresLock = reader.flag("IgnoreLock", usual.ignoresLock)};
}

} // namespace

RuleMapOptions readRuleMapOptions(const Map& map, bool isLegacy, Problems& warnings)
{
    OptionReader reader(map.properties, Tr::tr("the map"), warnings);
    RuleMapOptions options;
    // Each of these wins over the one before.
    if (reader.flag("MatchOutsideMap"))
        options.border = RuleMapOptions::Border::Empty;
    if (reader.flag("OverflowBorder"))
        options.border = RuleMapOptions::Border::Overflow;
    if (reader.flag("WrapBorder"))
        options.border = RuleMapOptions::Border::Wrap;
    options.radius = reader.wholeNumber("AutomappingRadius", 0, 1024, 0);
    options.matchesInOrder = reader.flag("MatchInOrder", isLegacy);
    options.deletesTiles = reader.flag("DeleteTiles");
    // The name that NoOverlappingOutput once had.
    options.forRules.avoidsOverlap = reader.flag("NoOverlappingRules");
    options.forRules = ruleOptionsFrom(reader, options.forRules);
    reader.warnOfUnread();
    return options;
}

RuleOptions readRuleOptions(const MapObject& rectangle, const RuleOptions& usual, Problems& warnings)
{
    OptionReader reader(rectangle.properties, describe(rectangle), warnings);
    const RuleOptions options = ruleOptionsFrom(reader, usual);
    reader.warnOfUnread();
    return options;
}

InputOptions readInputOptions(const Layer& layer, Problems& warnings)
{
    OptionReader reader = optionsOfLayer(layer, warnings);
    InputOptions options;
    options.asksForEmpty = reader.flag("StrictEmpty", reader.flag("AutoEmpty"));
    for (const auto& [name, flip] :
         {std::pair("IgnoreHorizontalFlip", flipHorizontal), std::pair("IgnoreVerticalFlip", flipVertical),
          std::pair("IgnoreDiagonalFlip", flipDiagonal), std::pair("IgnoreHexRotate120", turnHexagonal)})
        if (reader.flag(name))
            options.ignoredFlips |= flip;
    reader.warnOfUnread();
    return options;
}

OutputOptions readOutputOptions(const Layer& layer, Problems& warnings)
{
    OptionReader reader = optionsOfLayer(layer, warnings);
    const std::optional<double> probability = reader.number("Probability", 0, largestWeight);
    return {probability, reader.unread()};
}

void warnOfOptions(const Layer& layer, Problems& warnings)
{
    optionsOfLayer(layer, warnings).warnOfUnread();
}

void addWarning(Problems& warnings, const QString& cause)
{
    if (warnings.size() < PropertyReader::mostProblems && !warnings.contains(Problem{{}, cause}))
        warnings.append({{}, cause});
}

} // namespace tw
