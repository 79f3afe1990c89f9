#include "plugins/tmj/JsonPrinter.h"

#include "plugins/tiled/CellEncoder.h"
#include "plugins/tiled/ObjectRuns.h"

namespace tw::tiled {

JsonPrinter::JsonPrinter(Output& out, const JsonSource* source, Translate translate)
    : m_out(out), m_translate(std::move(translate))
{
    if (!source || source->root.value.starts_with("{ \""))
        return;
    const JsonNode& first = source->root.items.front();
    const std::string_view opening(source->root.value.data(), first.lead.data());
    m_layout = opening.find('\n') == opening.npos ? Layout::Minimal : Layout::Indented;
    m_step = source->indentAt(first.lead.data() - source->text().data());
    m_escapesSlashes = source->text().find("\\/") != std::string_view::npos;
}

void JsonPrinter::breakLine(const std::string& indent)
{
    if (m_layout != Layout::Minimal)
        m_out.startLine(indent);
}

void JsonPrinter::document(const JsonValue& root, bool isMinimal)
{
    if (isMinimal)
        m_layout = Layout::Minimal;
    m_out << (isMinimal ? "{" : "{ ");
    for (const JsonValue& each : root.items) {
        if (&each != &root.items.front()) {
            m_out << ",";
            breakLine(m_step);
        }
        member(each, m_step);
    }
    breakLine("");
    m_out << "}";
}

void JsonPrinter::member(const JsonValue& member, const std::string& indent)
{
    string(member.key);
    m_out << ":";
    if (m_layout == Layout::Tiled && member.kind == JsonKind::Object) {
        breakLine(indent + "   ");
        value(member, indent + "   ");
        return;
    }
    m_out << (m_layout == Layout::Indented ? " " : "");
    value(member, indent);
}

void JsonPrinter::objects(const ObjectRun& run, const std::string& indent, std::string_view separator)
{
    run.write(m_out, {}, separator, [&](Output& out) -> WriteObject {
        return [&, printer = JsonPrinter(out, *this)](const ObjectSpan*, const Element&,
                                                      const Element& object) mutable {
            printer.value(translated(object, true), indent);
        };
    });
}

void JsonPrinter::value(const JsonValue& value, const std::string& indent)
{
    if (value.run)
        objects(*value.run, indent,
                commaIn(JsonKind::Array) +
                    (m_layout == Layout::Minimal ? std::string() : std::string(m_out.newline()) + indent));
    else if (value.cells)
        cells(*value.cells, indent);
    else if (value.kind == JsonKind::Object)
        object(value, indent);
    else if (value.kind == JsonKind::Array)
        array(value, indent);
    else if (value.kind == JsonKind::String)
        string(value.text);
    else
        m_out << value.text;
}

void JsonPrinter::object(const JsonValue& object, const std::string& indent)
{
    const std::string inner = indent + m_step;
    m_out << "{";
    for (const JsonValue& each : object.items) {
        m_out << (&each == &object.items.front() ? "" : ",");
        breakLine(inner);
        member(each, inner);
    }
    if (!object.items.empty())
        breakLine(indent);
    m_out << "}";
}

void JsonPrinter::array(const JsonValue& array, const std::string& indent)
{
    const bool isTiled = m_layout == Layout::Tiled;
    const std::string inner = indent + (isTiled ? "       " : m_step);
    m_out << "[";
    for (const JsonValue& each : array.items) {
        m_out << (&each == &array.items.front() ? "" : commaIn(array.kind));
        if (!isTiled || each.kind == JsonKind::Object)
            breakLine(inner);
        if (!m_delegate || !m_delegate(each, inner))
            value(each, inner);
    }
    if (!isTiled && !array.items.empty())
        breakLine(indent);
    m_out << "]";
}

void JsonPrinter::cells(const CellBlock& cells, const std::string& indent)
{
    if (isBinary(cells.encoding)) {
        const QByteArray letters = toBase64(cells);
        string({letters.constBegin(), letters.constEnd()});
        return;
    }
    const bool isMinimal = m_layout == Layout::Minimal;
    const std::string rowBreak =
        std::string(m_out.newline()) + indent + (m_layout == Layout::Tiled ? "   " : m_step);
    m_out << "[";
    writeNumbers(cells, isMinimal ? "," : ", ", isMinimal ? "," : "," + rowBreak, m_out);
    m_out << "]";
}

void JsonPrinter::string(std::string_view utf8)
{
    constexpr std::string_view special = "\"\\/\n\r\t";
    constexpr std::string_view spelled = "\"\\/nrt";
    const auto needsEscape = [this](char letter) {
        return static_cast<unsigned char>(letter) < ' ' || letter == '"' || letter == '\\' ||
               (letter == '/' && m_escapesSlashes);
    };
    m_out << "\"";
    for (const auto* stop = std::ranges::find_if(utf8, needsEscape); stop != utf8.end();
         stop = std::ranges::find_if(utf8, needsEscape)) {
        m_out << std::string_view(utf8.begin(), stop) << "\\";
        if (const std::size_t known = special.find(*stop); known != special.npos)
            m_out << spelled.substr(known, 1);
        else
            m_out << "u00" << QByteArray(1, *stop).toHex().toStdString();
        utf8 = {stop + 1, utf8.end()};
    }
    m_out << utf8 << "\"";
}

} // namespace tw::tiled
