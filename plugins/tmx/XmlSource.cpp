#include "plugins/tmx/XmlSource.h"

#include "core/base/Limits.h"
#include "plugins/tiled/TextCache.h"
#include "plugins/tmx/XmlOutline.h"

#include <QRegularExpression>

#include <pugixml.hpp>

namespace tw::tiled {
namespace {

constexpr unsigned parseOptions = pugi::parse_full | pugi::parse_ws_pcdata_single;

/// Parts of the source, copied for pugixml to parse in place. It knows where each came from.
class Excerpt {
public:
    void clear()
    {
        m_bytes.clear();
        m_starts.clear();
    }

    void add(std::string_view part, std::size_t place)
    {
        m_starts.emplace_back(m_bytes.size(), place);
        m_bytes += part;
    }

    /// Throws `Damage`.
    void parseInto(pugi::xml_document& document, std::string_view source);
    std::size_t placeOf(const char* parsed) const { return placeAt(parsed - m_bytes.data()); }

private:
    std::size_t placeAt(std::size_t offset) const
    {
        const auto& [start, place] =
            m_starts.size() == 1 ? m_starts.front()
                                 : *std::prev(std::ranges::upper_bound(m_starts, offset, {}, &Start::first));
        return place + offset - start;
    }

    using Start = std::pair<std::size_t, std::size_t>;
    std::string m_bytes;
    std::vector<Start> m_starts;
};

/// Places come from where pugixml leaves its names and values.
class XmlWalker {
public:
    XmlWalker(XmlSource& source, const Excerpt& excerpt, TextCache& texts, std::span<const XmlBulk> bulk = {})
        : m_source(source), m_text(source.text()), m_excerpt(excerpt), m_texts(texts), m_bulk(bulk)
    {
    }

    /// Without `syntax`, it gathers none.
    Element object(pugi::xml_node node, XmlNode* syntax)
    {
        constexpr int depthInMap = 3;
        XmlNode unwanted;
        m_keepsSyntax = syntax != nullptr;
        Element object;
        element(node, syntax ? *syntax : unwanted, object, depthInMap);
        return object;
    }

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
                element(node, m_source.root, root, 1);
            else if (node.type() == pugi::node_comment || node.type() == pugi::node_pi)
                remark(node);
        }
        return root;
    }

private:
    static constexpr std::size_t npos = std::string_view::npos;

    std::size_t placeOf(const char* parsed) const { return m_excerpt.placeOf(parsed); }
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
    std::size_t startTag(pugi::xml_node node, XmlNode& syntax, Element& element)
    {
        syntax.name = m_text.substr(element.offset + 1, element.name.size());
        std::size_t at = placeAfter(syntax.name);
        element.fields.reserve(
            node.first_attribute() ? std::distance(node.attributes_begin(), node.attributes_end()) : 0);
        for (pugi::xml_attribute attribute = node.first_attribute(); attribute;
             attribute = attribute.next_attribute()) {
            const std::string_view name =
                m_text.substr(placeOf(attribute.name()), std::strlen(attribute.name()));
            if (element.fields.size() == limits::attributesPerElement)
                throw Damage{at, compose(Tr::tr("an element is past the limit of %1 attributes"),
                                         limits::attributesPerElement)};
            if (element.field(name))
                throw Damage{at, compose(Tr::tr("the attribute \"%1\" appears twice"), name)};
            std::size_t quote = placeAfter(name);
            while (m_text[quote] != '"' && m_text[quote] != '\'')
                ++quote;
            std::size_t close = quote + 1;
            bool isPlain = true;
            for (; m_text[close] != m_text[quote]; ++close)
                isPlain = isPlain && m_text[close] >= ' ' && m_text[close] <= '~' && m_text[close] != '&' &&
                          m_text[close] != '<';
            const std::string_view spelled = between(quote + 1, close);
            if (m_keepsSyntax)
                syntax.attributes.push_back({name, between(at, quote + 1), spelled});
            const QString& value = m_texts.textOf(spelled, [&] {
                if (isPlain)
                    return QString::fromLatin1(spelled.data(), std::ssize(spelled));
                checkEscapes(quote + 1, close);
                return decode(attribute.value());
            });
            element.fields.emplaceBack(Field{std::string(name), value});
            at = close + 1;
        }
        syntax.tagEnd = between(at, m_text.find('>', at) + 1);
        return placeAfter(syntax.tagEnd);
    }

    /// Whether the element was put in the place of a run of objects.
    bool takeRun(XmlNode& syntax, Element& element) const
    {
        const auto run = std::ranges::lower_bound(m_bulk, element.offset, {}, &XmlBulk::begin);
        if (run == m_bulk.end() || run->begin != element.offset || run->spanCount == 0)
            return false;
        element.spanCount = run->spanCount;
        syntax = {.name = m_text.substr(run->begin + 1, element.name.size()),
                  .whole = between(run->begin, run->end),
                  .isRun = true};
        return true;
    }

    void element(pugi::xml_node node, XmlNode& syntax, Element& element, int depth)
    {
        if (depth > limits::nesting)
            throw Damage{placeOf(node.name()),
                         compose(Tr::tr("nesting is past the limit of %1 levels"), limits::nesting)};
        element.name = node.name();
        element.offset = placeOf(node.name()) - 1;
        if (takeRun(syntax, element))
            return;
        const std::size_t contentBegin = startTag(node, syntax, element);
        const auto isIn = [&](std::string_view name, std::string_view parent) {
            return element.name == name && node.parent().name() == parent;
        };
        const bool holdsCells = isIn("data", "layer") || isIn("chunk", "data");
        if (!holdsCells && node.first_child())
            element.children.reserve(std::distance(node.begin(), node.end()));

        std::size_t at = contentBegin;
        for (pugi::xml_node child = node.first_child(); child; child = child.next_sibling()) {
            if (child.type() == pugi::node_element) {
                XmlNode childSyntax;
                this->element(child, childSyntax, element.children.emplace_back(), depth + 1);
                at = placeAfter(childSyntax.whole);
                if (holdsCells && element.children.back().name == "tile")
                    element.children.pop_back();
                else if (m_keepsSyntax)
                    syntax.children.push_back(std::move(childSyntax));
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
    }

    XmlSource& m_source;
    std::string_view m_text;
    const Excerpt& m_excerpt;
    TextCache& m_texts;
    std::span<const XmlBulk> m_bulk;
    bool m_keepsSyntax = true;
};

QString describe(const pugi::xml_parse_result& result, bool isAtEnd)
{
    if (result.status == pugi::status_no_document_element)
        return Tr::tr("this is not XML");
    if (isAtEnd)
        return Tr::tr("the file ends before its elements are closed; it may have been cut short");
    if (result.status == pugi::status_end_element_mismatch)
        return Tr::tr("this end tag does not match the element that is open");
    return compose(Tr::tr("this is not well-formed XML (%1)"), QString(result.description()));
}

void Excerpt::parseInto(pugi::xml_document& document, std::string_view source)
{
    const auto result =
        document.load_buffer_inplace(m_bytes.data(), m_bytes.size(), parseOptions, pugi::encoding_utf8);
    if (result)
        return;
    if (const std::size_t marker = source.find("\n<<<<<<< "); marker != std::string_view::npos)
        throw Damage{marker + 1, Tr::tr("a merge conflict is still marked here")};
    const std::size_t place = placeAt(result.offset);
    throw Damage{place, describe(result, place + 1 >= source.size())};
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

struct XmlSource::ObjectParser {
    Excerpt excerpt;
    pugi::xml_document document;
    TextCache texts;
};

XmlSource::XmlSource(const QString& path, QByteArray bytes) : TiledSource(path, std::move(bytes)) {}

XmlSource::XmlSource(const XmlSource& other, Blank tag) : TiledSource(other, tag) {}

XmlSource::~XmlSource() = default;

Element XmlSource::parseObject(ObjectSpan span, XmlNode* syntax)
{
    if (!m_objectParser)
        m_objectParser = std::make_unique<ObjectParser>();
    auto& [excerpt, document, texts] = *m_objectParser;
    excerpt.clear();
    excerpt.add(text().substr(span.begin, span.end - span.begin), span.begin);
    excerpt.parseInto(document, text());
    return XmlWalker(*this, excerpt, texts).object(document.first_child(), syntax);
}

Element XmlSource::parse()
{
    // Places must refer to `bytes`, so other encodings are converted before the parse that counts.
    const QByteArray start = bytes.left(256);
    pugi::xml_document document;
    if (const auto other = converterFor(document.load_buffer(start.constData(), start.size()).encoding)) {
        encoding = *other;
        bytes = QString(QStringDecoder(encoding, QStringDecoder::Flag::ConvertInitialBom)(bytes)).toUtf8();
    }

    const std::vector<XmlBulk> bulk = findBulk(text(), objectSpans);
    Excerpt excerpt;
    std::size_t copied = 0;
    for (const XmlBulk& each : bulk) {
        excerpt.add(text().substr(copied, each.begin - copied), copied);
        if (each.spanCount > 0)
            excerpt.add("<object/>", each.begin);
        copied = each.end;
    }
    excerpt.add(text().substr(copied), copied);
    excerpt.parseInto(document, text());
    TextCache texts;
    return XmlWalker(*this, excerpt, texts, bulk).document(document);
}

} // namespace tw::tiled
