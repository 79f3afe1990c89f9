#include "plugins/tmj/JsonSource.h"

#include "core/base/Limits.h"
#include "plugins/tmj/JsonToTree.h"

#include <QVarLengthArray>

namespace tw::tiled {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::string_view escapeLetters = "\"\\/bfnrt";
constexpr std::string_view escapeMeanings = "\"\\/\b\f\n\r\t";

/// JSON libraries keep neither the place of a value nor, for most faults, of an error; both are needed here.
class JsonParser {
public:
    /// With `spans`, the objects of a map's layers are only found, and added there.
    JsonParser(std::string_view text, std::vector<ObjectSpan>* spans)
        : m_text(text), m_at(text.starts_with("\xEF\xBB\xBF") ? 3 : 0), m_spans(spans)
    {
    }

    JsonNode part(ObjectSpan span)
    {
        constexpr int depthInMap = 5;
        JsonNode node;
        m_at = span.begin;
        value(node, depthInMap);
        return node;
    }

    JsonNode document()
    {
        if (m_text.starts_with("\xFF\xFE") || m_text.starts_with("\xFE\xFF"))
            failEncoding();
        JsonNode root;
        value(root, 1, m_spans ? Role::Layer : Role::Other);
        skipSpace();
        if (m_at < m_text.size())
            fail(Tr::tr("the end of the file"));
        return root;
    }

private:
    /// The map counts as a layer.
    enum class Role { Other, Layer, Layers, Objects };

    char peek() const { return m_at < m_text.size() ? m_text[m_at] : '\0'; }
    std::string_view since(std::size_t start) const { return m_text.substr(start, m_at - start); }

    bool accept(char letter)
    {
        const bool found = peek() == letter;
        m_at += found ? 1 : 0;
        return found;
    }

    bool acceptWord(std::string_view word)
    {
        const bool found = m_text.substr(m_at).starts_with(word);
        m_at += found ? word.size() : 0;
        return found;
    }

    void skipSpace()
    {
        // Tiled indents by 7 or 8 spaces a level.
        while (peek() == ' ' || peek() == '\n' || peek() == '\r' || peek() == '\t')
            m_at +=
                m_text.size() - m_at >= 8 && std::memcmp(m_text.data() + m_at, "        ", 8) == 0 ? 8 : 1;
    }

    [[noreturn]] void fail(const QString& expected) const
    {
        if (m_at >= m_text.size())
            throw Damage{m_text.size(), Tr::tr("the file ends too early; it may have been cut short")};
        if (m_text.substr(m_at).starts_with("<<<<<<< "))
            throw Damage{m_at, Tr::tr("a merge conflict is still marked here")};
        const QString found = toText(m_text.substr(m_at, 16)).section(u'\n', 0, 0).trimmed();
        throw Damage{
            m_at, compose(Tr::tr("this is not valid JSON: expected %1, but found \"%2\""), expected, found)};
    }

    [[noreturn]] void failEncoding() const
    {
        throw Damage{m_at, Tr::tr("this text is not UTF-8; save the file as UTF-8")};
    }

    void value(JsonNode& node, int depth, Role role = Role::Other)
    {
        if (depth > limits::nesting * 2)
            throw Damage{m_at, compose(Tr::tr("nesting is past the limit of %1 levels"), limits::nesting)};
        skipSpace();
        const std::size_t start = m_at;
        node.lead = node.lead.data() ? std::string_view(node.lead.data(), m_text.data() + m_at) : since(m_at);
        if (accept('{')) {
            node.kind = JsonKind::Object;
            members(node, depth, role);
        } else if (accept('[')) {
            node.kind = node.key == "data" && acceptCells() ? JsonKind::Cells : JsonKind::Array;
            if (node.kind == JsonKind::Array && !(role == Role::Objects && acceptObjects(node)))
                list(']', [&] {
                    value(node.items.emplace_back(), depth + 1,
                          role == Role::Layers ? Role::Layer : Role::Other);
                });
        } else if (peek() == '"') {
            node.kind = JsonKind::String;
            string();
        } else if (acceptWord("true") || acceptWord("false")) {
            node.kind = JsonKind::Bool;
        } else if (!acceptWord("null")) {
            node.kind = JsonKind::Number;
            number();
        }
        node.value = since(start);
    }

    template <class ReadItem>
    void list(char close, ReadItem readItem)
    {
        skipSpace();
        if (accept(close))
            return;
        do {
            readItem();
            skipSpace();
        } while (accept(','));
        if (!accept(close))
            fail(compose(Tr::tr("a comma or %1"), QString(close)));
    }

    void members(JsonNode& object, int depth, Role role)
    {
        const std::size_t spansBefore = m_spans ? m_spans->size() : 0;
        object.items.reserve(4);
        list('}', [&] {
            skipSpace();
            JsonNode& member = object.items.emplace_back();
            if (peek() != '"')
                fail(Tr::tr("a key in double quotes"));
            member.lead = string();
            const std::string_view key = member.lead.substr(1, member.lead.size() - 2);
            member.key = key.find('\\') == npos ? key : unescapeJson(key).toStdString();
            skipSpace();
            if (!accept(':'))
                fail(Tr::tr("a colon"));
            const bool isInLayer = role == Role::Layer;
            value(member, depth + 1,
                  isInLayer && member.key == "layers"    ? Role::Layers
                  : isInLayer && member.key == "objects" ? Role::Objects
                                                         : Role::Other);
        });
        checkKeys(object);
        if (role == Role::Layer && m_spans->size() > spansBefore)
            takeBackUnused(object, depth);
    }

    /// Only now is it known what kind of layer it is, and so whether its objects and layers will be read.
    void takeBackUnused(JsonNode& layer, int depth)
    {
        const JsonNode* type = layer.member("type");
        const QString kind = depth == 1 ? "group" : type ? type->text() : QString();
        for (JsonNode& member : layer.items) {
            if (!(member.key == "objects" && kind != "objectgroup") &&
                !(member.key == "layers" && kind != "group"))
                continue;
            const std::size_t begin = member.value.data() - m_text.data();
            const ObjectSpan whole{begin, begin + member.value.size()};
            m_spans->erase(std::ranges::lower_bound(*m_spans, whole.begin, {}, &ObjectSpan::begin),
                           std::ranges::lower_bound(*m_spans, whole.end, {}, &ObjectSpan::begin));
            member.items = JsonParser(m_text, nullptr).part(whole).items;
        }
    }

    void checkKeys(const JsonNode& object) const
    {
        QVarLengthArray<const JsonNode*, 16> sorted;
        for (const JsonNode& member : object.items)
            sorted.push_back(&member);
        // Tiled writes them sorted.
        if (!std::ranges::is_sorted(sorted, {}, &JsonNode::key))
            std::ranges::stable_sort(sorted, {}, &JsonNode::key);
        if (const auto* twin = std::ranges::adjacent_find(sorted, {}, &JsonNode::key); twin != sorted.end())
            throw Damage{static_cast<std::size_t>(twin[1]->lead.data() - m_text.data()),
                         compose(Tr::tr("the key \"%1\" appears twice"), (*twin)->key)};
    }

    /// Moves past an object by its braces alone. Returns whether it has an end.
    bool skipObject()
    {
        for (int depth = 0; m_at < m_text.size();) {
            skipSpace();
            const char letter = peek();
            ++m_at;
            if (letter == '"') {
                while (m_at < m_text.size() && m_text[m_at] != '"')
                    m_at += m_text[m_at] == '\\' ? 2 : 1;
                ++m_at;
            } else if (letter == '{') {
                ++depth;
            } else if (letter == '}' && --depth == 0) {
                return true;
            }
        }
        return false;
    }

    /// Takes the rest of an array as one run. Anything but a list of objects is left to be read as any other
    /// array.
    bool acceptObjects(JsonNode& array)
    {
        const std::size_t start = m_at;
        const std::size_t first = m_spans->size();
        for (skipSpace(); peek() == '{'; skipSpace()) {
            const std::size_t begin = m_at;
            if (!skipObject())
                break;
            m_spans->push_back({begin, m_at, m_spans->size() == first});
            skipSpace();
            if (accept(']')) {
                const std::string_view run =
                    m_text.substr((*m_spans)[first].begin, m_spans->back().end - (*m_spans)[first].begin);
                array.items.push_back(
                    {JsonKind::Object, {}, run.substr(0, 0), run, {}, m_spans->size() - first});
                return true;
            }
            if (!accept(','))
                break;
        }
        m_spans->resize(first);
        m_at = start;
        return false;
    }

    /// Skips a flat array that begins with a number. Its numbers are checked when they are read as cells.
    bool acceptCells()
    {
        skipSpace();
        const bool isNumber = std::isdigit(static_cast<unsigned char>(peek())) != 0 || peek() == '-';
        const std::size_t close = isNumber ? m_text.find(']', m_at) : npos;
        if (close == npos)
            return false;
        const std::string_view inside = m_text.substr(m_at, close - m_at);
        if (std::ranges::any_of(std::string_view("\"[{<"),
                                [&](char letter) { return inside.find(letter) != npos; }))
            return false;
        m_at = close + 1;
        return true;
    }

    std::string_view string()
    {
        const std::size_t start = m_at++;
        bool isAscii = true;
        while (!accept('"')) {
            const auto letter = static_cast<unsigned char>(peek());
            if (letter < ' ')
                fail(Tr::tr("a closing quote"));
            isAscii = isAscii && letter < 0x80;
            ++m_at;
            if (letter == '\\')
                escape();
        }
        if (!isAscii && !QByteArrayView(since(start)).isValidUtf8())
            failEncoding();
        return since(start);
    }

    void escape()
    {
        const bool isCode = accept('u');
        for (int i = 0; i < (isCode ? 4 : 1); ++i, ++m_at)
            if (isCode ? std::isxdigit(static_cast<unsigned char>(peek())) == 0
                       : escapeLetters.find(peek()) == npos)
                fail(Tr::tr("an escape such as \\\\ after the backslash"));
    }

    void number()
    {
        const auto digits = [this] {
            const std::size_t first = m_at;
            while (peek() >= '0' && peek() <= '9')
                ++m_at;
            if (m_at == first)
                fail(Tr::tr("a value"));
        };
        accept('-');
        digits();
        if (accept('.'))
            digits();
        if (accept('e') || accept('E')) {
            if (!accept('+'))
                accept('-');
            digits();
        }
    }

    std::string_view m_text;
    std::size_t m_at;
    std::vector<ObjectSpan>* m_spans;
};

} // namespace

QByteArray unescapeJson(std::string_view inside)
{
    QByteArray result;
    for (std::size_t slash = inside.find('\\'); slash != npos; slash = inside.find('\\')) {
        result.append(inside.data(), static_cast<qsizetype>(slash));
        inside.remove_prefix(slash);
        // A run of codes is converted at once, so that a surrogate pair stays together.
        QString codes;
        for (; inside.starts_with("\\u"); inside.remove_prefix(6))
            codes += QChar(QByteArrayView(inside.substr(2, 4)).toUShort(nullptr, 16));
        if (codes.isEmpty()) {
            result += escapeMeanings[escapeLetters.find(inside[1])];
            inside.remove_prefix(2);
        } else {
            result += codes.toUtf8();
        }
    }
    return result.append(inside.data(), std::ssize(inside));
}

const JsonNode* JsonNode::member(std::string_view name) const
{
    const auto found = std::ranges::find(items, name, &JsonNode::key);
    return found == items.end() ? nullptr : &*found;
}

QString JsonNode::text() const
{
    if (kind != JsonKind::String)
        return toText(value);
    return inside().find('\\') == npos ? toText(inside()) : QString::fromUtf8(unescapeJson(inside()));
}

void JsonSource::parse(bool leavesOutObjects)
{
    root = JsonParser(text(), leavesOutObjects ? &objectSpans : nullptr).document();
}

JsonNode JsonSource::parsePart(ObjectSpan span) const
{
    return JsonParser(text(), nullptr).part(span);
}

Element JsonSource::parseObject(ObjectSpan span)
{
    return objectToTree(*this, parsePart(span));
}

void JsonSource::takeNotesFrom(const TiledSource& other)
{
    TiledSource::takeNotesFrom(other);
    isKeyed = isKeyed || dynamic_cast<const JsonSource&>(other).isKeyed;
}

QString JsonSource::textOf(const JsonNode& node)
{
    if (!m_texts)
        m_texts = std::make_unique<TextCache>();
    return m_texts->textOf(node.value, [&] { return node.text(); });
}

} // namespace tw::tiled
