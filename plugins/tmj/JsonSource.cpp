#include "plugins/tmj/JsonSource.h"

#include "core/base/Limits.h"

namespace tw::tiled {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::string_view escapeLetters = "\"\\/bfnrt";
constexpr std::string_view escapeMeanings = "\"\\/\b\f\n\r\t";

/// JSON libraries keep neither the place of a value nor, for most faults, of an error; both are needed here.
class JsonParser {
public:
    explicit JsonParser(std::string_view text) : m_text(text), m_at(text.starts_with("\xEF\xBB\xBF") ? 3 : 0)
    {
    }

    JsonNode document()
    {
        if (m_text.starts_with("\xFF\xFE") || m_text.starts_with("\xFE\xFF"))
            failEncoding();
        JsonNode root;
        value(root, 1);
        skipSpace();
        if (m_at < m_text.size())
            fail(Tr::tr("the end of the file"));
        return root;
    }

private:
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
        while (peek() == ' ' || peek() == '\n' || peek() == '\r' || peek() == '\t')
            ++m_at;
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

    void value(JsonNode& node, int depth)
    {
        if (depth > limits::nesting * 2)
            throw Damage{m_at, compose(Tr::tr("nesting is past the limit of %1 levels"), limits::nesting)};
        skipSpace();
        const std::size_t start = m_at;
        node.lead = node.lead.data() ? std::string_view(node.lead.data(), m_text.data() + m_at) : since(m_at);
        if (accept('{')) {
            node.kind = JsonKind::Object;
            members(node, depth);
        } else if (accept('[')) {
            node.kind = node.key == "data" && acceptCells() ? JsonKind::Cells : JsonKind::Array;
            if (node.kind == JsonKind::Array)
                list(']', [&] { value(node.items.emplace_back(), depth + 1); });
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

    void members(JsonNode& object, int depth)
    {
        list('}', [&] {
            skipSpace();
            JsonNode& member = object.items.emplace_back();
            if (peek() != '"')
                fail(Tr::tr("a key in double quotes"));
            member.lead = string();
            member.key = unescapeJson(member.lead.substr(1, member.lead.size() - 2)).toStdString();
            skipSpace();
            if (!accept(':'))
                fail(Tr::tr("a colon"));
            value(member, depth + 1);
        });
        std::vector<const JsonNode*> sorted;
        sorted.reserve(object.items.size());
        for (const JsonNode& member : object.items)
            sorted.push_back(&member);
        std::ranges::stable_sort(sorted, {}, &JsonNode::key);
        if (const auto twin = std::ranges::adjacent_find(sorted, {}, &JsonNode::key); twin != sorted.end())
            throw Damage{static_cast<std::size_t>(twin[1]->lead.data() - m_text.data()),
                         compose(Tr::tr("the key \"%1\" appears twice"), (*twin)->key)};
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
    return kind == JsonKind::String ? QString::fromUtf8(unescapeJson(inside())) : toText(value);
}

void JsonSource::parse()
{
    root = JsonParser(text()).document();
}

} // namespace tw::tiled
