#include "plugins/tmx/XmlSource.h"

#include "core/base/Limits.h"

#include <QRegularExpression>

#include <pugixml.hpp>

namespace tw::tiled {
namespace {

/// Places come from where pugixml, parsing a copy of the text in place, leaves its names and values.
class XmlWalker {
public:
    XmlWalker(XmlSource& source, const char* copy) : m_source(source), m_text(source.text()), m_copy(copy) {}

    Element document(const pugi::xml_document& document)
    {
        Element root;
        for (const pugi::xml_node node : document.children()) {
            if (node.type() == pugi::node_doctype && std::string_view(node.value()).find("<!ENTITY") != npos)
                throw Damage{placeOf(node.value()), Tr::tr("XML entities are not allowed in a map")};
            if (node.type() == pugi::node_element && !root.name.empty())
                throw Damage{placeOf(node.name()),
                             Tr::tr("another element follows the end of the file's content")};
            if (node.type() == pugi::node_element)
                root = element(node, m_source.root, 1);
            else if (node.type() == pugi::node_comment || node.type() == pugi::node_pi)
                remark(node);
        }
        return root;
    }

private:
    static constexpr std::size_t npos = std::string_view::npos;

    std::size_t placeOf(const char* parsed) const { return parsed - m_copy; }
    std::string_view between(std::size_t begin, std::size_t end) const
    {
        return m_text.substr(begin, end - begin);
    }
    std::size_t placeAfter(std::string_view part) const { return endOf(part) - m_text.data(); }

    QString decode(const char* parsed) const
    {
        QStringDecoder decoder(QStringDecoder::Utf8,
                               QStringDecoder::Flag::Stateless | QStringDecoder::Flag::ConvertInitialBom);
        QString text = decoder(QByteArrayView(parsed));
        if (decoder.hasError())
            throw Damage{placeOf(parsed), Tr::tr("this text is not UTF-8; save the file as UTF-8")};
        return text;
    }

    /// pugixml lets a bare & or < pass, but Tiled and engines refuse the file.
    void checkEscapes(std::size_t begin, std::size_t end) const
    {
        static const QRegularExpression reference(R"(^&(amp|lt|gt|quot|apos|#[0-9]+|#x[0-9a-fA-F]+);)");
        const std::string_view text = between(begin, end);
        for (auto at = text.find_first_of("&<"); at != npos; at = text.find_first_of("&<", at + 1))
            if (const std::string_view rest = text.substr(at, 16);
                !reference.match(QString::fromLatin1(rest.data(), std::ssize(rest))).hasMatch())
                throw Damage{begin + at, Tr::tr("& must be written as &amp; and < as &lt;")};
    }

    XmlNode remark(pugi::xml_node node)
    {
        const bool isComment = node.type() == pugi::node_comment;
        const std::size_t inside = placeOf(isComment ? node.value() : node.name());
        const std::string_view close = isComment ? "-->" : "?>";
        m_source.noteUntranslatable(inside,
                                    isComment ? Tr::tr("comments") : Tr::tr("processing instructions"),
                                    toText(between(inside, m_text.find(close, inside))));
        return {{}, between(inside - (isComment ? 4 : 2), m_text.find(close, inside) + close.size())};
    }

    /// Reads the start tag and returns the place after it.
    std::size_t startTag(pugi::xml_node node, XmlNode& syntax, Element& element) const
    {
        element.name = node.name();
        element.offset = placeOf(node.name()) - 1;
        syntax.name = m_text.substr(element.offset + 1, element.name.size());
        std::size_t at = placeAfter(syntax.name);
        for (const pugi::xml_attribute attribute : node.attributes()) {
            const std::string_view name =
                m_text.substr(placeOf(attribute.name()), std::strlen(attribute.name()));
            if (element.fields.size() == limits::attributesPerElement)
                throw Damage{at, compose(Tr::tr("an element is past the limit of %1 attributes"),
                                         limits::attributesPerElement)};
            if (element.field(name))
                throw Damage{at, compose(Tr::tr("the attribute \"%1\" appears twice"), name)};
            const std::size_t quote = m_text.find_first_of("\"'", placeAfter(name));
            const std::size_t close = m_text.find(m_text[quote], quote + 1);
            checkEscapes(quote + 1, close);
            syntax.attributes.push_back({name, between(at, quote + 1), between(quote + 1, close)});
            element.add(std::string(name), decode(attribute.value()));
            at = close + 1;
        }
        syntax.tagEnd = between(at, m_text.find('>', at) + 1);
        return placeAfter(syntax.tagEnd);
    }

    Element element(pugi::xml_node node, XmlNode& syntax, int depth)
    {
        if (depth > limits::nesting)
            throw Damage{placeOf(node.name()),
                         compose(Tr::tr("nesting is past the limit of %1 levels"), limits::nesting)};
        Element element;
        const std::size_t contentBegin = startTag(node, syntax, element);
        const std::string_view parent = node.parent().name();
        const bool holdsCells =
            (element.name == "data" && parent == "layer") || (element.name == "chunk" && parent == "data");

        std::size_t at = contentBegin;
        for (const pugi::xml_node child : node.children()) {
            if (child.type() == pugi::node_element) {
                XmlNode childSyntax;
                Element childElement = this->element(child, childSyntax, depth + 1);
                at = placeAfter(childSyntax.whole);
                if (holdsCells && childElement.name == "tile")
                    continue;
                syntax.children.push_back(std::move(childSyntax));
                element.children.push_back(std::move(childElement));
            } else if (child.type() == pugi::node_comment || child.type() == pugi::node_pi) {
                at = placeAfter(syntax.children.emplace_back(remark(child)).whole);
            } else {
                if (child.type() == pugi::node_cdata)
                    at = m_text.find("]]>", placeOf(child.value()));
                else if (!holdsCells)
                    checkEscapes(placeOf(child.value()), m_text.find('<', placeOf(child.value())));
                if (!holdsCells)
                    element.text += decode(child.value());
            }
        }

        const std::size_t contentEnd = syntax.closesItself() ? at : m_text.find('<', at);
        syntax.content = between(contentBegin, contentEnd);
        syntax.whole = between(element.offset, syntax.closesItself() ? at : m_text.find('>', contentEnd) + 1);
        if (holdsCells)
            element.cellText = {QByteArray::fromRawData(syntax.content.data(), std::ssize(syntax.content)),
                                contentBegin};
        return element;
    }

    XmlSource& m_source;
    std::string_view m_text;
    const char* m_copy;
};

QString describe(const pugi::xml_parse_result& result, std::size_t size)
{
    if (result.status == pugi::status_no_document_element)
        return Tr::tr("this is not XML");
    if (static_cast<std::size_t>(result.offset) + 1 >= size)
        return Tr::tr("the file ends before its elements are closed; it may have been cut short");
    if (result.status == pugi::status_end_element_mismatch)
        return Tr::tr("this end tag does not match the element that is open");
    return compose(Tr::tr("this is not well-formed XML (%1)"), QString(result.description()));
}

std::optional<QStringConverter::Encoding> converterFor(pugi::xml_encoding encoding)
{
    switch (encoding) {
    case pugi::encoding_utf16_le: return QStringConverter::Utf16LE;
    case pugi::encoding_utf16_be: return QStringConverter::Utf16BE;
    case pugi::encoding_utf32_le: return QStringConverter::Utf32LE;
    case pugi::encoding_utf32_be: return QStringConverter::Utf32BE;
    case pugi::encoding_latin1: return QStringConverter::Latin1;
    default: return std::nullopt;
    }
}

} // namespace

Element XmlSource::parse()
{
    constexpr unsigned options = pugi::parse_full | pugi::parse_ws_pcdata_single;
    // Places must refer to `bytes`, so other encodings are converted before the parse that counts.
    const QByteArray start = bytes.left(256);
    pugi::xml_document document;
    if (const auto other = converterFor(document.load_buffer(start.constData(), start.size()).encoding)) {
        encoding = *other;
        bytes = QString(QStringDecoder(encoding, QStringDecoder::Flag::ConvertInitialBom)(bytes)).toUtf8();
    }

    QByteArray copy(bytes.constData(), bytes.size());
    const auto result = document.load_buffer_inplace(copy.data(), copy.size(), options, pugi::encoding_utf8);
    if (!result) {
        if (const std::size_t marker = text().find("\n<<<<<<< "); marker != std::string_view::npos)
            throw Damage{marker + 1, Tr::tr("a merge conflict is still marked here")};
        throw Damage{static_cast<std::size_t>(result.offset), describe(result, text().size())};
    }
    return XmlWalker(*this, copy.constData()).document(document);
}

} // namespace tw::tiled
