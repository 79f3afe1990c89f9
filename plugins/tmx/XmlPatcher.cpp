#include "plugins/tmx/XmlPatcher.h"

#include "plugins/tiled/CellEncoder.h"
#include "plugins/tiled/CellScanner.h"
#include "plugins/tmx/XmlRelocator.h"

#include <QScopeGuard>

#include <unordered_map>

namespace tw::tiled {
namespace {

/// Siblings of one family keep the model's order. Between families the file's own order holds.
std::string_view familyOf(std::string_view tag)
{
    return layerKindOf(tag) ? "layer" : tag;
}

/// A property's value is spelled as an attribute or as text, so a change to it settles both.
bool changesValue(const Element& before, const Element& after)
{
    return (after.name == "property" || after.name == "item") &&
           (before.text != after.text || before.fieldOr("value") != after.fieldOr("value"));
}

/// An element to be saved, with its text and its former tree where it has them.
struct Match {
    const Element* after = nullptr;
    const XmlNode* node = nullptr;
    const Element* before = nullptr;
};

/// Hands out the children of each name in their order.
template <class Node>
class ByName {
public:
    explicit ByName(const std::vector<Node>& nodes)
    {
        for (auto node = nodes.rbegin(); node != nodes.rend(); ++node)
            m_waiting[node->name].push_back(&*node);
    }

    const Node* take(std::string_view name)
    {
        std::vector<const Node*>& waiting = m_waiting[name];
        if (waiting.empty())
            return nullptr;
        const Node* node = waiting.back();
        waiting.pop_back();
        return node;
    }

private:
    std::unordered_map<std::string_view, std::vector<const Node*>> m_waiting;
};

/// What happens at each child of the source, and at the end after the last one.
struct Place {
    std::vector<Match> insertedBefore;
    const Match* kept = nullptr;
    /// The model knew this child, so it is written only if `kept`.
    bool isKnown = false;
};

class XmlPatcher {
public:
    XmlPatcher(const XmlSource& source, XmlPrinter& printer, Output& out)
        : m_source(source), m_printer(printer), m_out(out)
    {
    }

    /// The root of the file, or one object.
    void part(const XmlNode& node, const Element& before, const Element& after, const Reindent& reindent)
    {
        index(node);
        index(before);
        // A part that moved into a new parent keeps its text too.
        m_printer.setDelegate([this](const Element& element, const std::string& indent) {
            const Match match = matchByOrigin(element);
            if (match.node)
                patchMatch(match, {sourceIndent(*match.node), indent});
            return match.node != nullptr;
        });
        const auto release = qScopeGuard([this] { m_printer.setDelegate({}); });
        patch(node, before, after, reindent);
    }

private:
    void index(const XmlNode& node)
    {
        m_nodeAt[m_source.offsetOf(node)] = &node;
        for (const XmlNode& child : node.children)
            index(child);
    }

    void index(const Element& before)
    {
        if (before.offset != 0)
            m_beforeAt[before.offset] = &before;
        for (const Element& child : before.children)
            index(child);
    }

    std::string_view sourceIndent(const XmlNode& node) const
    {
        return m_source.indentAt(m_source.offsetOf(node));
    }

    void patchRun(const ObjectRun& run, const Reindent& reindent)
    {
        run.write(
            m_out, reindent, {},
            [&](Output& out) -> WriteObject {
                const auto parser = std::make_shared<XmlSource>(m_source, XmlSource::Blank());
                return [&, parser](const ObjectSpan* span, const Element& before, const Element& after) {
                    XmlNode node;
                    parser->parseObject(*span, &node);
                    XmlPrinter printer(out, m_printer);
                    XmlPatcher(m_source, printer, out).part(node, before, after, reindent);
                };
            },
            [&](Output& out) { return XmlRelocator(out, m_printer); });
    }

    void patch(const XmlNode& node, const Element& before, const Element& after, const Reindent& reindent)
    {
        const bool same = before == after;
        if (after.run && !(same && reindent.changesNothing()))
            return patchRun(*after.run, reindent);
        if (same && (reindent.changesNothing() || node.children.empty())) {
            m_out << node.whole;
            return;
        }
        m_out << "<" << node.name;
        attributes(node, before, after);
        const bool losesChildren = !before.children.empty() && node.children.size() == before.children.size();
        const bool losesText =
            node.children.empty() && (before.text != after.text || changesValue(before, after));
        if (!XmlPrinter::hasContent(after) && (node.closesItself() || losesChildren || losesText) &&
            !holdsRemarks(node)) {
            m_out << (node.closesItself() ? node.tagEnd : "/>");
            return;
        }
        m_out << (node.closesItself() ? ">" : node.tagEnd);
        content(node, before, after, reindent);
        if (node.closesItself())
            m_out << "</" << node.name << ">";
        else
            m_out << std::string_view(endOf(node.content), endOf(node.whole));
    }

    static bool holdsRemarks(const XmlNode& node) { return node.hasChild({}); }

    void attributes(const XmlNode& node, const Element& before, const Element& after)
    {
        const auto changed = [&](std::string_view name) {
            const QString* old = before.field(name);
            const QString* now = after.field(name);
            return (old && now ? *old != *now : old != now) ||
                   (name == "value" && changesValue(before, after));
        };
        const auto isSpelled = [&](std::string_view name) {
            return std::ranges::find(node.attributes, name, &XmlAttribute::name) != node.attributes.end();
        };
        // A new attribute follows the one that Tiled writes before it.
        const auto addFrom = [&](auto field) {
            for (; field != after.fields.end() && !isSpelled(field->name); ++field)
                if (changed(field->name))
                    m_printer.attribute(*field);
        };
        addFrom(after.fields.begin());
        for (const XmlAttribute& attribute : node.attributes) {
            const auto field = std::ranges::find(after.fields, attribute.name, &Field::name);
            const bool isOutdatedType =
                attribute.name == "class" && hadClassAsType(node.name) && changed("type");
            const std::string_view quote = attribute.lead.substr(attribute.lead.size() - 1);
            if (!changed(attribute.name) && !isOutdatedType) {
                m_out << attribute.lead << attribute.value << quote;
            } else if (field != after.fields.end()) {
                m_out << attribute.lead;
                m_printer.attributeValue(field->value, quote.front());
                m_out << quote;
            }
            if (field != after.fields.end())
                addFrom(field + 1);
        }
    }

    void content(const XmlNode& node, const Element& before, const Element& after, const Reindent& reindent)
    {
        const std::string indent = reindent.applyToIndent(sourceIndent(node));
        const bool spelledAsChunks = node.hasChild("chunk") || (!after.cells && isBlank(node.content));
        if (after.cells && before.cells && !spelledAsChunks) {
            cells(node, *before.cells, after, indent);
        } else if (after.cells || before.cells || (after.name == "data" && !spelledAsChunks) ||
                   before.text != after.text || changesValue(before, after)) {
            remarks(node);
            m_printer.content(after, indent);
        } else {
            children(node, before, after, reindent);
        }
    }

    void remarks(const XmlNode& node)
    {
        for (const XmlNode& child : node.children)
            if (child.name.empty())
                m_out << child.whole;
    }

    void cells(const XmlNode& node, const CellBlock& before, const Element& element,
               const std::string& indent)
    {
        const CellBlock& after = element.cells.value();
        const std::string_view text = node.content;
        if (before == after) {
            m_out << text;
        } else if (!after.hasLayoutOf(before) || isBlank(text) ||
                   (after.encoding == Encoding::Xml && !hasTileElementForEachCell(text, after.area)) ||
                   (isBinary(after.encoding) && text.find('<') != text.npos)) {
            remarks(node);
            m_printer.content(element, indent);
        } else if (after.encoding == Encoding::Csv) {
            patchNumbers(text, before, after, m_out);
        } else if (after.encoding == Encoding::Xml) {
            patchTileElements(text, before, after, m_out);
        } else {
            const QByteArray letters = toBase64(after);
            m_out << text.substr(0, text.find_first_not_of(" \t\r\n"))
                  << std::string_view(letters.constBegin(), letters.constEnd())
                  << text.substr(text.find_last_not_of(" \t\r\n") + 1);
        }
    }

    Match matchByOrigin(const Element& element) const
    {
        const auto found = m_beforeAt.find(element.offset);
        return found == m_beforeAt.end() ? Match{&element}
                                         : Match{&element, m_nodeAt.at(element.offset), found->second};
    }

    /// Parts of the model are found by their origin, anywhere in the file, and other elements by their name.
    std::vector<Match> matchChildren(const XmlNode& node, const Element& before, const Element& parent) const
    {
        ByName nodes(node.children);
        ByName formerChildren(before.children);
        std::vector<Match> matches;
        matches.reserve(parent.children.size());
        for (const Element& child : parent.children)
            matches.push_back(child.hasIdentity
                                  ? matchByOrigin(child)
                                  : Match{&child, nodes.take(child.name), formerChildren.take(child.name)});
        return matches;
    }

    std::vector<Place> arrange(const XmlNode& node, const Element& before,
                               const std::vector<Match>& matches) const
    {
        std::vector<Place> places(node.children.size() + 1);
        const auto placeOf = [&](const XmlNode* child) -> std::optional<std::size_t> {
            if (!child || child->whole.data() < node.content.data() ||
                endOf(child->whole) > endOf(node.content))
                return std::nullopt;
            const auto found =
                std::ranges::lower_bound(node.children, child->whole.data(), {},
                                         [](const XmlNode& each) { return each.whole.data(); });
            return found != node.children.end() && &*found == child
                       ? std::optional(found - node.children.begin())
                       : std::nullopt;
        };
        for (const Match& known : matchChildren(node, before, before))
            if (const auto place = placeOf(known.node))
                places[*place].isKnown = true;

        // A child stays in its place while its family is still in order; the others gather behind it.
        std::unordered_map<std::string_view, std::size_t> nextPlace;
        std::unordered_map<std::string_view, std::vector<Match>> waiting;
        std::vector<std::pair<std::string_view, std::size_t>> newFamilies;
        std::size_t furthest = 0;
        for (const Match& match : matches) {
            const std::string_view family = familyOf(match.after->name);
            const auto placed = nextPlace.find(family);
            const auto place = placeOf(match.node);
            if (place && (placed == nextPlace.end() || *place >= placed->second)) {
                places[*place].kept = &match;
                places[*place].isKnown = true;
                std::ranges::copy(std::exchange(waiting[family], {}),
                                  std::back_inserter(places[*place].insertedBefore));
                nextPlace[family] = *place + 1;
                furthest = std::max(furthest, *place + 1);
            } else if (placed != nextPlace.end()) {
                places[placed->second].insertedBefore.push_back(match);
            } else {
                if (waiting[family].empty())
                    newFamilies.emplace_back(family, furthest);
                waiting[family].push_back(match);
            }
        }
        for (const auto& [family, place] : newFamilies)
            std::ranges::copy(waiting[family], std::back_inserter(places[place].insertedBefore));
        return places;
    }

    void children(const XmlNode& node, const Element& before, const Element& after, const Reindent& reindent)
    {
        const std::vector<Match> matches = matchChildren(node, before, after);
        const std::vector<Place> places = arrange(node, before, matches);
        const std::string indent = reindent.applyToIndent(sourceIndent(node));
        const bool startsLines =
            !node.children.empty() && sourceIndent(node.children.front()) != sourceIndent(node);
        const std::string inner = startsLines ? reindent.applyToIndent(sourceIndent(node.children.front()))
                                              : m_printer.deeper(indent);
        // The model joins repeated <properties> into the first, which takes in the others when it changes.
        const Element* formerProperties = before.child("properties");
        const Element* properties = after.child("properties");
        const bool joinsProperties = formerProperties && (!properties || *properties != *formerProperties);

        const char* at = node.content.data();
        for (std::size_t i = 0; i < places.size(); ++i) {
            for (const Match& match : places[i].insertedBefore)
                insert(match, inner);
            if (i == node.children.size())
                break;
            const XmlNode& child = node.children[i];
            const std::string_view gap(at, child.whole.data());
            at = endOf(child.whole);
            const bool isKnown = places[i].isKnown || (joinsProperties && child.name == "properties");
            if (!isKnown || places[i].kept || !isBlank(gap))
                m_out << reindent.applyToGap(gap);
            if (const Match* kept = places[i].kept)
                patchMatch(*kept, reindent);
            else if (!isKnown)
                m_out << child.whole;
        }
        const std::string_view tail(at, endOf(node.content));
        if (node.children.empty() && tail.find('\n') == tail.npos && !places.back().insertedBefore.empty()) {
            m_out << tail;
            m_out.startLine(indent);
        } else {
            m_out << reindent.applyToGap(tail);
        }
    }

    void patchMatch(const Match& match, const Reindent& reindent)
    {
        const Element nothing{match.after->name};
        patch(*match.node, match.before ? *match.before : nothing, *match.after, reindent);
    }

    void insert(const Match& match, const std::string& indent)
    {
        // The model may hold an element that the file left out, such as the data of an empty layer.
        if (!match.node && match.before && *match.before == *match.after)
            return;
        m_out.startLine(indent);
        if (match.node)
            patchMatch(match, {sourceIndent(*match.node), indent});
        else
            m_printer.element(*match.after, indent);
    }

    const XmlSource& m_source;
    XmlPrinter& m_printer;
    Output& m_out;
    std::unordered_map<std::size_t, const XmlNode*> m_nodeAt;
    std::unordered_map<std::size_t, const Element*> m_beforeAt;
};

void cutRuns(XmlNode& node, const XmlSource& source, const ObjectRuns& runs)
{
    for (XmlNode& child : std::exchange(node.children, {})) {
        if (!child.isRun) {
            cutRuns(node.children.emplace_back(std::move(child)), source, runs);
            continue;
        }
        for (const ObjectSpan span :
             runs.spansIn(source.offsetOf(child), source.offsetOf(child) + child.whole.size()))
            node.children.emplace_back(child).whole = source.text().substr(span.begin, span.end - span.begin);
    }
}

} // namespace

void patchXml(const XmlSource& source, const Trees& trees, XmlPrinter& printer, Output& out)
{
    XmlNode root = source.root;
    cutRuns(root, source, trees.runs);
    out << std::string_view(source.text().data(), root.whole.data());
    XmlPatcher(source, printer, out).part(root, trees.before, trees.after, {});
    out << std::string_view(endOf(root.whole), endOf(source.text()));
}

} // namespace tw::tiled
