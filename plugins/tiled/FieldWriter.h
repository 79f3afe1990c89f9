/// Spells typed values as the fields of one element; the counterpart of `FieldReader`.
#pragma once

#include "core/map/Names.h"
#include "plugins/tiled/Fields.h"
#include "plugins/tiled/TiledSource.h"

namespace tw::tiled {

/// What a tree is written for.
struct WriteContext {
    /// The folder that references are made relative to.
    QString folder;
    /// The file that the content was read from, if any.
    const TiledSource* source = nullptr;
    /// Those that it has made, so a context is for one thread.
    mutable QHash<QString, QString> references = {};

    QString reference(const QString& path) const;
    /// The origin's place in `source`, or 0 when it comes from elsewhere.
    std::size_t offsetOf(Origin origin) const;
};

class FieldWriter {
public:
    FieldWriter(std::string tag, const WriteContext& context) : m_element{std::move(tag)}, m_context(context)
    {
    }

    // The vocabulary of Fields.h.
    bool when(bool isWritten, std::string_view name, const auto& value)
    {
        if (isWritten)
            m_element.add(std::string(name), spell(value));
        return isWritten;
    }
    void always(std::string_view name, const auto& value) { when(true, name, value); }
    void required(std::string_view name, const auto& value) { when(true, name, value); }
    void optional(std::string_view name, const auto& value, const auto& absent)
    {
        when(value != absent, name, value);
    }
    void path(std::string_view name, const QString& value)
    {
        when(!value.isEmpty(), name, m_context.reference(value));
    }
    static const char* classField() { return "type"; }

    Element& element() { return m_element; }
    void add(Element child) { m_element.children.push_back(std::move(child)); }
    Element finish() { return std::move(m_element); }
    /// For a part of the model, which has an origin and may carry what the model does not know.
    Element finish(const Extras& extras);

private:
    Element toElement(const Markup& markup) const;

    static QString spell(const QString& value) { return value; }
    static QString spell(double value) { return toText(value); }
    static QString spell(int value) { return toText(value); }
    static QString spell(Gid value) { return toText(value); }
    static QString spell(bool value) { return value ? QStringLiteral("1") : QStringLiteral("0"); }
    static QString spell(const QColor& value) { return colorText(value); }
    static QString spell(Bounded value) { return toText(value.value); }
    static QString spell(Choice value) { return value.value ? value.whenTrue : value.whenFalse; }
    static QString spell(NamedEnum auto value) { return nameOf(value); }

    Element m_element;
    const WriteContext& m_context;
};

} // namespace tw::tiled
