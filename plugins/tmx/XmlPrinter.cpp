#include "plugins/tmx/XmlPrinter.h"

#include "plugins/tiled/CellEncoder.h"
#include "plugins/tiled/ObjectRuns.h"

namespace tw::tiled {

bool XmlPrinter::hasContent(const Element& element)
{
    return element.cells || !element.children.empty() || !element.text.isEmpty();
}

void XmlPrinter::element(const Element& element, const std::string& indent)
{
    if (element.run) {
        element.run->write(m_out, {}, lineBreak(indent), [&](Output& out) -> WriteObject {
            return [&, printer = XmlPrinter(out, *this)](const ObjectSpan*, const Element&,
                                                         const Element& object) mutable {
                printer.element(object, indent);
            };
        });
        return;
    }
    m_out << "<" << element.name;
    for (const Field& field : element.fields)
        attribute(field);
    if (!hasContent(element)) {
        m_out << "/>";
        return;
    }
    m_out << ">";
    content(element, indent);
    m_out << "</" << element.name << ">";
}

void XmlPrinter::content(const Element& element, const std::string& indent)
{
    if (element.cells)
        cells(*element.cells, indent);
    escape(element.text, 0);
    const std::string inner = deeper(indent);
    for (const Element& child : element.children) {
        startLine(inner);
        if (!m_delegate || !m_delegate(child, inner))
            this->element(child, inner);
    }
    if (!element.children.empty())
        startLine(indent);
}

void XmlPrinter::attribute(const Field& field)
{
    m_out << " " << field.name << "=\"";
    escape(field.value, '"');
    m_out << "\"";
}

void XmlPrinter::cells(const CellBlock& cells, const std::string& indent)
{
    const std::string inner = deeper(indent);
    if (cells.encoding == Encoding::Csv) {
        startLine("");
        writeNumbers(cells, ",", "," + lineBreak(""), m_out);
        startLine("");
        return;
    }
    if (isBinary(cells.encoding)) {
        const QByteArray letters = toBase64(cells);
        startLine(inner);
        m_out << std::string_view(letters.constBegin(), letters.constEnd());
    } else {
        std::vector<Gid> row(cells.area.width);
        for (int y = cells.area.y; y < cells.area.bottom(); ++y) {
            cells.tiles.readRow({cells.area.x, y}, row);
            for (const Gid gid : row) {
                startLine(inner);
                m_out << (gid == noTile ? "<tile/>" : "<tile gid=\"" + std::to_string(gid) + "\"/>");
            }
        }
    }
    startLine(indent);
}

void XmlPrinter::escape(const QString& text, char quote)
{
    const auto isPlain = [](QChar letter) {
        const char16_t code = letter.unicode();
        return code >= ' ' && code <= '~' && code != '&' && code != '<' && code != '>' && code != '"' &&
               code != '\'';
    };
    if (std::ranges::all_of(text, isPlain)) {
        m_out.commit(std::ranges::transform(text, m_out.reserve(text.size()), &QChar::toLatin1).out);
        return;
    }
    QString escaped;
    for (const char32_t letter : text.toUcs4()) {
        const bool isLayout = letter == '\n' || letter == '\t';
        if ((letter < ' ' && !isLayout && letter != '\r') || letter == 0xFFFE || letter == 0xFFFF)
            *m_droppedLetters = true;
        else if (letter == '&')
            escaped += u"&amp;";
        else if (letter == '<')
            escaped += u"&lt;";
        else if (letter == '>')
            escaped += u"&gt;";
        else if (letter == static_cast<char32_t>(quote))
            escaped += quote == '"' ? u"&quot;" : u"&apos;";
        else if (letter == '\r' || (isLayout && quote != 0) || letter > m_highestLetter)
            escaped += QStringLiteral("&#%1;").arg(static_cast<uint>(letter));
        else if (letter == '\n')
            escaped += toText(m_out.newline());
        else
            escaped += QStringView(QChar::fromUcs4(letter));
    }
    m_out << escaped.toStdString();
}

} // namespace tw::tiled
