#include "plugins/tmx/XmlOutline.h"

#include "core/base/Limits.h"

namespace tw::tiled {
namespace {

class BulkFinder {
public:
    BulkFinder(std::string_view text, std::vector<ObjectSpan>& spans) : m_text(text), m_spans(spans) {}

    std::vector<XmlBulk> run()
    {
        for (std::size_t at = m_text.find('<'); at != nowhere && m_open.size() <= limits::nesting;
             at = m_text.find('<', at)) {
            const char second = letterAt(at + 1);
            if (second == '!' || second == '?') {
                at = afterRemark(at);
            } else if (second == '/') {
                m_open.resize(std::max<std::size_t>(m_open.size(), 1) - 1);
                ++at;
            } else {
                at = !m_open.empty() && m_open.back() == Kind::Objects && hasName(at + 1, "object")
                         ? addObject(at)
                         : enter(at);
            }
        }
        return std::move(m_bulk);
    }

private:
    enum class Kind { Layers, Objects, Tiles, Cells, Other };
    static constexpr std::size_t nowhere = std::string_view::npos;

    char letterAt(std::size_t at) const { return at < m_text.size() ? m_text[at] : '\0'; }

    bool hasName(std::size_t at, std::string_view name) const
    {
        const char next = letterAt(at + name.size());
        return letterAt(at) == name.front() &&
               (next == ' ' || next == '>' || next == '/' || next == '\n' || next == '\r' || next == '\t') &&
               m_text.substr(at, name.size()) == name;
    }

    std::size_t after(std::string_view mark, std::size_t from) const
    {
        const std::size_t found = m_text.find(mark, from);
        return found == nowhere ? nowhere : found + mark.size();
    }

    /// A document type has others inside.
    std::size_t afterTag(std::size_t at, bool mayNest = false) const
    {
        int depth = 1;
        for (++at; at < m_text.size(); ++at) {
            const char letter = m_text[at];
            if (letter == '"' || letter == '\'') {
                do
                    ++at;
                while (at < m_text.size() && m_text[at] != letter);
            } else if (letter == '>' && --depth == 0) {
                return at + 1;
            } else if (letter == '<' && mayNest &&
                       (m_text.substr(at, 4) == "<!--" || letterAt(at + 1) == '?')) {
                at = afterRemark(at) - 1;
            } else if (letter == '<' && mayNest) {
                ++depth;
            }
        }
        return nowhere;
    }

    std::size_t afterRemark(std::size_t at) const
    {
        const std::string_view rest = m_text.substr(at);
        if (rest.starts_with("<!--"))
            return after("-->", at + 4);
        if (rest.starts_with("<![CDATA["))
            return after("]]>", at);
        return rest.starts_with("<?") ? after("?>", at + 2) : afterTag(at, true);
    }

    Kind kindAt(std::size_t name) const
    {
        if (m_open.empty())
            return hasName(name, "map") ? Kind::Layers : Kind::Other;
        const Kind parent = m_open.back();
        if (parent == Kind::Layers && hasName(name, "group"))
            return Kind::Layers;
        if (parent == Kind::Layers && hasName(name, "objectgroup"))
            return Kind::Objects;
        if (parent == Kind::Layers && hasName(name, "layer"))
            return Kind::Tiles;
        const bool isData = parent == Kind::Tiles && hasName(name, "data");
        return isData || (parent == Kind::Cells && hasName(name, "chunk") &&
                          m_open[m_open.size() - 2] == Kind::Tiles)
                   ? Kind::Cells
                   : Kind::Other;
    }

    std::size_t enter(std::size_t at)
    {
        constexpr std::size_t worthLeavingOut = 64;
        const std::size_t content = afterTag(at);
        if (content == nowhere || m_text[content - 2] == '/')
            return content;
        m_open.push_back(kindAt(at + 1));
        const std::size_t next = m_text.find('<', content);
        if (m_open.back() == Kind::Cells && next != nowhere && next - content > worthLeavingOut)
            m_bulk.push_back({content, next});
        return next;
    }

    /// Only tags of the same name have to be counted.
    std::size_t afterObject(std::size_t at) const
    {
        for (int depth = 0; at != nowhere; at = m_text.find('<', at)) {
            const char second = letterAt(at + 1);
            const bool closes = second == '/';
            if (second == '!' || second == '?') {
                at = afterRemark(at);
            } else if (hasName(at + (closes ? 2 : 1), "object")) {
                at = afterTag(at);
                if (at != nowhere && m_text[at - 2] != '/')
                    depth += closes ? -1 : 1;
                if (depth == 0)
                    return at;
            } else {
                ++at;
            }
        }
        return nowhere;
    }

    std::size_t addObject(std::size_t begin)
    {
        const std::size_t end = afterObject(begin);
        if (end == nowhere)
            return end;
        const bool goesOn =
            !m_bulk.empty() && m_bulk.back().spanCount > 0 &&
            std::ranges::all_of(m_text.substr(m_bulk.back().end, begin - m_bulk.back().end), [](char letter) {
                return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
            });
        if (!goesOn)
            m_bulk.push_back({begin});
        m_bulk.back().end = end;
        ++m_bulk.back().spanCount;
        m_spans.push_back({begin, end, !goesOn});
        return end;
    }

    std::string_view m_text;
    std::vector<ObjectSpan>& m_spans;
    std::vector<Kind> m_open;
    std::vector<XmlBulk> m_bulk;
};

} // namespace

std::vector<XmlBulk> findBulk(std::string_view text, std::vector<ObjectSpan>& spans)
{
    return BulkFinder(text, spans).run();
}

} // namespace tw::tiled
