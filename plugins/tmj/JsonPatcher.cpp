#include "plugins/tmj/JsonPatcher.h"

#include "plugins/tiled/CellEncoder.h"

#include <QScopeGuard>

#include <unordered_map>
#include <unordered_set>

namespace tw::tiled {
namespace {

/// One member or item to be written. Without `after` the source's text is kept; without `node` it is new.
struct Entry {
    const JsonNode* node = nullptr;
    const JsonValue* before = nullptr;
    const JsonValue* after = nullptr;
};

bool differ(const JsonValue* before, const JsonValue* after)
{
    return before && after ? *before != *after : before != after;
}

class JsonPatcher {
public:
    JsonPatcher(const JsonSource& source, JsonPrinter& printer, Output& out)
        : m_source(source), m_printer(printer), m_out(out)
    {
    }

    /// The root of the file, or one object.
    void part(const JsonNode& root, const JsonValue& before, const JsonValue& after, const Reindent& reindent)
    {
        index(root);
        index(before);
        // A part that moved into a new parent keeps its text too.
        m_printer.setDelegate([this](const JsonValue& value, const std::string& indent) {
            const auto found = m_beforeAt.find(value.offset);
            if (found == m_beforeAt.end())
                return false;
            const JsonNode* node = m_nodeAt.at(value.offset);
            patch({node, found->second, &value}, {sourceIndent(*node), indent});
            return true;
        });
        const auto release = qScopeGuard([this] { m_printer.setDelegate({}); });
        patch({&root, &before, &after}, reindent);
    }

private:
    void index(const JsonNode& node)
    {
        if (node.kind == JsonKind::Object)
            m_nodeAt[m_source.offsetOf(node)] = &node;
        for (const JsonNode& item : node.items)
            index(item);
    }

    void index(const JsonValue& before)
    {
        if (before.offset != 0)
            m_beforeAt[before.offset] = &before;
        for (const JsonValue& item : before.items)
            index(item);
    }

    std::string_view sourceIndent(const JsonNode& node) const
    {
        return m_source.indentAt(node.lead.data() - m_source.text().data());
    }

    /// Whether the entry's text can be changed in place, as opposed to written anew.
    static bool isPatchable(const Entry& entry)
    {
        const JsonNode& node = *entry.node;
        const JsonValue& after = *entry.after;
        if (!entry.before || entry.before->kind != after.kind || node.kind != after.kind)
            return false;
        if (after.cells && entry.before->cells)
            return after.cells->hasLayoutOf(*entry.before->cells) && !isBinary(after.cells->encoding);
        return !node.items.empty() && (after.kind == JsonKind::Object || !after.items.empty());
    }

    void patchRun(const ObjectRun& run, const Reindent& reindent)
    {
        run.write(m_out, reindent, {}, [&](Output& out) -> WriteObject {
            return [&](const ObjectSpan* span, const Element& before, const Element& after) {
                JsonPrinter printer(out, m_printer);
                JsonPatcher(m_source, printer, out)
                    .part(m_source.parsePart(*span), printer.translated(before, false),
                          printer.translated(after, true), reindent);
            };
        });
    }

    /// Writes the entry's value, which exists in the source.
    void patch(const Entry& entry, const Reindent& reindent)
    {
        const JsonNode& node = *entry.node;
        if (entry.after && entry.after->run &&
            (differ(entry.before, entry.after) || !reindent.changesNothing())) {
            patchRun(*entry.after->run, reindent);
        } else if (!entry.after || (!differ(entry.before, entry.after) &&
                                    (reindent.changesNothing() || !isPatchable(entry)))) {
            m_out << node.value;
        } else if (!isPatchable(entry)) {
            m_printer.value(*entry.after, reindent.applyToIndent(m_source.indentAt(m_source.offsetOf(node))));
        } else if (entry.after->cells && entry.before->cells) {
            m_out << "[";
            patchNumbers(node.inside(), *entry.before->cells, *entry.after->cells, m_out);
            m_out << "]";
        } else {
            container(node, node.kind == JsonKind::Object ? members(entry) : items(entry), reindent);
        }
    }

    /// The source's members in their order, with new ones where Tiled's sorting puts them.
    static std::vector<Entry> members(const Entry& object)
    {
        const JsonValue& before = *object.before;
        const JsonValue& after = *object.after;
        std::unordered_set<std::string_view> spelled;
        for (const JsonNode& node : object.node->items)
            spelled.insert(node.key);
        std::unordered_set<std::string_view> outdated;
        if (after.hadClassAsType && differ(before.member("type"), after.member("type")))
            outdated.insert("class");
        // The bounds of a chunked layer are derived, so the source's may be others; they change as a whole.
        constexpr std::array<std::string_view, 4> bounds{"startx", "starty", "width", "height"};
        const bool isRebounded = before.member("chunks") && std::ranges::any_of(bounds, [&](auto key) {
                                     return differ(before.member(key), after.member(key));
                                 });
        const auto formerly = [&](std::string_view key) {
            const bool isForced =
                isRebounded && after.member(key) && std::ranges::find(bounds, key) != bounds.end();
            return isForced ? nullptr : before.member(key);
        };
        std::vector<const JsonValue*> added;
        for (const JsonValue& member : after.items) {
            if (!differ(formerly(member.key), &member))
                continue;
            if (!member.formerKey.empty())
                outdated.insert(member.formerKey);
            if (!spelled.contains(member.key))
                added.push_back(&member);
        }

        std::vector<Entry> entries;
        auto next = added.begin();
        for (const JsonNode& node : object.node->items) {
            for (; next != added.end() && (*next)->key < node.key; ++next)
                entries.push_back({.after = *next});
            const Entry entry{&node, formerly(node.key), after.member(node.key)};
            if ((entry.after || !entry.before) && !outdated.contains(node.key))
                entries.push_back(entry);
        }
        for (; next != added.end(); ++next)
            entries.push_back({.after = *next});
        return entries;
    }

    /// Parts of the model are found by their origin, anywhere in the file, and other items by their index.
    std::vector<Entry> items(const Entry& array) const
    {
        const std::vector<JsonNode>& nodes = array.node->items;
        const std::vector<JsonValue>& former = array.before->items;
        std::vector<Entry> entries;
        for (const JsonValue& item : array.after->items) {
            const std::size_t i = entries.size();
            if (const auto found = m_beforeAt.find(item.offset); found != m_beforeAt.end())
                entries.push_back({m_nodeAt.at(item.offset), found->second, &item});
            else if (!item.hasIdentity && i < nodes.size() && nodes.size() == former.size())
                entries.push_back({&nodes[i], &former[i], &item});
            else
                entries.push_back({.after = &item});
        }
        return entries;
    }

    void container(const JsonNode& node, const std::vector<Entry>& entries, const Reindent& reindent)
    {
        const std::vector<JsonNode>& nodes = node.items;
        const auto separatorBefore = [](const JsonNode* item) {
            return std::string_view(endOf(item[-1].value), item->lead.data());
        };
        const auto isOwn = [&](const JsonNode* item) {
            return item && std::greater_equal()(item, &nodes.front()) &&
                   std::less_equal()(item, &nodes.back());
        };
        const std::string_view opening(node.value.data() + 1, nodes.front().lead.data());
        const std::string comma = m_printer.commaIn(node.kind);
        const std::string separator =
            nodes.size() > 1 ? std::string(separatorBefore(&nodes[1])) : comma + std::string(opening);
        const std::string indent = reindent.applyToIndent(sourceIndent(nodes.back()));

        m_out << node.value.substr(0, 1) << reindent.applyToGap(opening);
        for (const Entry& entry : entries) {
            if (&entry != &entries.front())
                m_out << reindent.applyToGap(isOwn(entry.node) && entry.node != &nodes.front()
                                                 ? separatorBefore(entry.node)
                                                 : separator);
            if (!entry.node && node.kind == JsonKind::Object) {
                m_printer.member(*entry.after, indent);
            } else if (!entry.node && entry.after->run) {
                m_printer.objects(*entry.after->run, indent, reindent.applyToGap(separator));
            } else if (!entry.node) {
                m_printer.value(*entry.after, indent);
            } else {
                const std::size_t colon = entry.node->lead.rfind(':') + 1;
                m_out << entry.node->lead.substr(0, colon)
                      << reindent.applyToGap(entry.node->lead.substr(colon));
                patch(entry, isOwn(entry.node) ? reindent : Reindent{sourceIndent(*entry.node), indent});
            }
        }
        m_out << reindent.applyToGap({endOf(nodes.back().value), endOf(node.value) - 1})
              << node.value.substr(node.value.size() - 1);
    }

    const JsonSource& m_source;
    JsonPrinter& m_printer;
    Output& m_out;
    std::unordered_map<std::size_t, const JsonNode*> m_nodeAt;
    std::unordered_map<std::size_t, const JsonValue*> m_beforeAt;
};

void cutRuns(JsonNode& node, const JsonSource& source, const ObjectRuns& runs)
{
    if (node.items.size() != 1 || node.items.front().spanCount == 0) {
        for (JsonNode& item : node.items)
            cutRuns(item, source, runs);
        return;
    }
    node.items.clear();
    for (const ObjectSpan span :
         runs.spansIn(source.offsetOf(node), source.offsetOf(node) + node.value.size())) {
        const std::string_view run = source.text().substr(span.begin, span.end - span.begin);
        node.items.push_back({JsonKind::Object, {}, run.substr(0, 0), run, {}});
    }
}

} // namespace

void patchJson(const JsonSource& source, const JsonValue& before, const JsonValue& after,
               const ObjectRuns& runs, JsonPrinter& printer, Output& out)
{
    JsonNode root = source.root;
    cutRuns(root, source, runs);
    out << std::string_view(source.text().data(), root.value.data());
    JsonPatcher(source, printer, out).part(root, before, after, {});
    out << std::string_view(endOf(root.value), endOf(source.text()));
}

} // namespace tw::tiled
