/// Takes typed values and children out of one element, and remembers what nobody took.
#pragma once

#include "core/map/Names.h"
#include "plugins/tiled/Fields.h"
#include "plugins/tiled/TiledSource.h"

#include <QVarLengthArray>

namespace tw::tiled {

/// Throws `Damage` for a value that is not of its type, unless Tiled opens it and its meaning is plain.
class FieldReader {
public:
    FieldReader(const Element& element, TiledSource& source);

    // The vocabulary of Fields.h. An absent field leaves its value alone, unless `optional` names one.
    bool when(bool /*isWritten*/, std::string_view name, auto&& value)
    {
        const QString* text = take(name);
        if (!text || isUnset(*text, value))
            return false;
        parse(name, *text, value);
        return true;
    }
    void always(std::string_view name, auto&& value) { when(true, name, value); }
    void required(std::string_view name, auto&& value)
    {
        if (!when(true, name, value))
            failMissing(name);
    }
    void optional(std::string_view name, auto& value, const auto& absent)
    {
        if (!when(true, name, value))
            value = absent;
    }
    void path(std::string_view name, QString& value);
    const char* classField();

    const Element& element() const { return m_element; }
    QString resolve(const QString& reference) const;
    using Children = QVarLengthArray<const Element*, 8>;
    /// Takes every child of that name.
    Children children(std::string_view name);
    /// Takes the first child of that name, if there is one.
    const Element* child(std::string_view name);

    /// What was not taken, for a part of the model that has a place for it.
    Extras rest() const;
    /// For elements that the model has no extras for: what was not taken lives on only in the source.
    void leaveRestInSource() const;

private:
    const QString* take(std::string_view name);
    Markup toMarkup(const Element& element) const;
    [[noreturn]] void failMissing(std::string_view name) const;
    [[noreturn]] void failValue(std::string_view name, const QString& text, const QString& expected) const;

    /// Whether the text is what a script writes where it has no value, such as "" or "undefined".
    static bool isPlaceholder(const QString& text);
    static bool isUnset(const QString& text, const auto& /*value*/) { return isPlaceholder(text); }
    static bool isUnset(const QString& /*text*/, const QString& /*value*/) { return false; }
    static bool isUnset(const QString& /*text*/, const QColor& /*value*/) { return false; }
    static bool isUnset(const QString& text, const Bounded& value);

    void parse(std::string_view /*name*/, const QString& text, QString& value) const { value = text; }
    void parse(std::string_view name, const QString& text, double& value) const;
    void parse(std::string_view name, const QString& text, int& value) const;
    void parse(std::string_view name, const QString& text, Gid& value) const;
    void parse(std::string_view name, const QString& text, bool& value) const;
    void parse(std::string_view name, const QString& text, QColor& value);
    void parse(std::string_view name, const QString& text, Bounded value) const;
    void parse(std::string_view name, const QString& text, Choice value) const;
    template <NamedEnum Enum>
    void parse(std::string_view name, const QString& text, Enum& value) const
    {
        const std::optional<Enum> found = fromName<Enum>(text);
        // For all the others, Tiled takes the default.
        if (!found && std::is_same_v<Enum, Orientation>)
            failValue(name, text, compose(Tr::tr("one of: %1"), allNames<Enum>().join(", ")));
        value = found.value_or(value);
    }
    qint64 wholeNumber(std::string_view name, const QString& text, qint64 lowest, qint64 highest) const;

    const Element& m_element;
    TiledSource& m_source;
    QVarLengthArray<bool, 32> m_fieldTaken;
    QVarLengthArray<bool, 32> m_childTaken;
};

} // namespace tw::tiled
