/// Describes the members of a part of the model as attributes.
#pragma once

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/editing/edits/Attributes.h"
#include "core/map/Names.h"

namespace tw {

struct AttributeRange {
    double lowest = -limits::coordinate;
    double highest = limits::coordinate;
};

template <class Value>
Attribute describeAttribute(const QString& id, const QString& label, const Value& value)
{
    if constexpr (std::is_same_v<Value, bool>)
        return {.id = id, .label = label, .type = Property::Type::Bool, .value = value ? "true" : "false"};
    else if constexpr (std::is_same_v<Value, QColor>)
        return {.id = id, .label = label, .type = Property::Type::Color, .value = colorText(value)};
    else if constexpr (NamedEnum<Value>)
        return {.id = id, .label = label, .value = nameOf(value), .choices = allNames<Value>()};
    else if constexpr (std::is_same_v<Value, int>)
        return {.id = id, .label = label, .type = Property::Type::Int, .value = toText(value)};
    else if constexpr (std::is_same_v<Value, double>)
        return {.id = id, .label = label, .type = Property::Type::Float, .value = toText(value)};
    else
        return {.id = id, .label = label, .value = toText(value)};
}

template <class Value>
Value attributeFromText(const QString& text)
{
    if constexpr (std::is_same_v<Value, bool>)
        return text == "true";
    else if constexpr (std::is_same_v<Value, QColor>)
        return parseColor(text);
    else if constexpr (NamedEnum<Value>)
        return fromName<Value>(text).value_or(Value{});
    else if constexpr (std::is_arithmetic_v<Value>)
        return static_cast<Value>(text.toDouble());
    else
        return text;
}

/// Collects the attributes of one part. `Reach` finds that part in a map and lets a function change it.
template <class Part>
class AttributeList {
public:
    using Reach = std::function<void(Map&, const std::function<void(Part&)>&)>;

    AttributeList(Part part, Reach reach) : m_part(std::move(part)), m_reach(std::move(reach)) {}

    /// `member` is a pointer to a member, or a function that returns a reference into the part.
    Attribute& add(const QString& id, const QString& label, auto member, AttributeRange range = {})
    {
        using Value = std::remove_reference_t<std::invoke_result_t<decltype(member), Part&>>;
        Attribute& attribute =
            m_attributes.emplace_back(describeAttribute(id, label, std::invoke(member, m_part)));
        attribute.set = [reach = m_reach, member, range, label](Map& map, const QString& text) -> Status {
            const bool isNumber = std::is_same_v<Value, int> || std::is_same_v<Value, double>;
            if (isNumber && (text.toDouble() < range.lowest || text.toDouble() > range.highest))
                return Problem{
                    {}, compose(Tr::tr("%1 must be from %2 to %3"), label, range.lowest, range.highest)};
            reach(map, [&](Part& part) { std::invoke(member, part) = attributeFromText<Value>(text); });
            return Done{};
        };
        return attribute;
    }

    Attribute& show(const QString& id, const QString& label, const auto& value)
    {
        return m_attributes.emplace_back(describeAttribute(id, label, value));
    }
    std::vector<Attribute> take() { return std::move(m_attributes); }

private:
    Part m_part;
    Reach m_reach;
    std::vector<Attribute> m_attributes;
};

} // namespace tw
