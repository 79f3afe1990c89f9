#include "core/analysis/detect/WarpGuess.h"

#include "core/analysis/detect/Mentions.h"
#include "core/analysis/detect/Words.h"
#include "core/map/Projection.h"
#include "core/vfs/Paths.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>

namespace tw {
namespace {

struct Sighting {
    int level = 0;
    const Example* object = nullptr;
};

/// What tells some objects from the others: a rule's key, and its value.
using Selector = std::pair<QString, QString>;

/// For objects whose `field` says something else than what they are.
Selector selectorOf(const Example& object, const TextField& field)
{
    if (!object.className.isEmpty() && field.source != Capture::Source::Class)
        return {"class", object.className};
    const bool isNamedAsKind = field.source == Capture::Source::Class || hints(object.name, Hint::Player);
    if (!object.name.isEmpty() && field.source != Capture::Source::Name && isNamedAsKind)
        return {"name", object.name};
    return {"layer", object.layer};
}

QJsonObject ruleFor(const Selector& selector, const char* kind)
{
    return {{"on", "object"}, {selector.first, literalPattern(selector.second)}, {"is", kind}};
}

/// The objects of one kind that name maps in the same way.
struct Lead {
    Selector selector;
    TextField field;
    Mention mention;
    struct Hit {
        Sighting from;
        int to = 0;
        Captures captures;
    };
    QList<Hit> hits = {};
    int misses = 0;

    QString words() const { return QStringList{selector.second, field.property, mention.before}.join(u' '); }
    bool isEntrance() const
    {
        return hints(words(), Hint::Entrance) && !hints(field.property + u' ' + mention.before, Hint::Warp) &&
               !hints(selector.second, Hint::Exit);
    }
    bool isAlike(const Lead& other) const
    {
        return field == other.field && mention.before == other.mention.before &&
               mention.after == other.mention.after;
    }
    bool isConvincing() const
    {
        const auto others =
            std::ranges::count_if(hits, [](const Hit& hit) { return hit.to != hit.from.level; });
        const bool isNamedSo = hints(words(), Hint::Warp) || isEntrance();
        return isNamedSo ? others >= 1 && hits.size() >= misses : others >= 3 && hits.size() >= 4 * misses;
    }
};

void tally(Lead& lead, const QList<Sighting>& objects, const Mentions& mentions)
{
    TextPatterns patterns;
    const QJsonValue spelled = lead.mention.pattern("{map}");
    for (const QJsonValue each : spelled.isArray() ? spelled.toArray() : QJsonArray{spelled})
        patterns.append(*TextPattern::parse(each.toString()));
    const TextPattern names = *TextPattern::parse(literalPattern(lead.field.property));
    for (const Sighting& each : objects) {
        for (const auto& [field, text] : each.object->texts()) {
            Captures captures;
            if (field.source != lead.field.source || !names.matches(field.property) ||
                !anyMatches(patterns, text, &captures))
                continue;
            if (const int to = mentions.mapNamed(captures[Slot::Map].text); to >= 0)
                lead.hits.append({each, to, captures});
            else
                ++lead.misses;
        }
    }
}

/// The best first.
QList<Lead> leadsOf(const QList<Sighting>& objects, const Mentions& mentions)
{
    std::map<QStringList, Lead> leads;
    for (const Sighting& each : objects) {
        for (const auto& [field, text] : each.object->texts()) {
            const std::optional<Mention> mention = mentions.find(text);
            if (!mention)
                continue;
            const Selector selector = selectorOf(*each.object, field);
            const QStringList key{selector.first,
                                  selector.second,
                                  toText(static_cast<int>(field.source)),
                                  field.family().property.toLower(),
                                  mention->before.toLower(),
                                  mention->after};
            Lead& lead = leads.try_emplace(key, Lead{selector, field.family(), *mention}).first->second;
            lead.mention.hasFolder = lead.mention.hasFolder || mention->hasFolder;
        }
    }
    std::map<std::pair<Selector, Capture::Source>, QList<Sighting>> kinds;
    for (const Sighting& each : objects)
        for (const auto source : {Capture::Source::Name, Capture::Source::Class, Capture::Source::Property})
            kinds[{selectorOf(*each.object, {source}), source}].append(each);
    QList<Lead> all;
    for (auto& [key, lead] : leads) {
        tally(lead, kinds[{lead.selector, lead.field.source}], mentions);
        all.append(lead);
    }
    std::ranges::stable_sort(all, std::greater(), [](const Lead& lead) {
        return std::pair(hints(lead.words(), Hint::Warp), lead.hits.size());
    });
    QList<Lead> chosen;
    for (const Lead& lead : std::as_const(all)) {
        const auto any = [&](const auto& test) { return std::ranges::any_of(chosen, test); };
        // Beside warps that are called so, other mentions of maps are mostly something else.
        const bool isOutranked = any([&](const Lead& better) {
            return (better.selector == lead.selector &&
                    (better.field != lead.field || better.mention.before == lead.mention.before)) ||
                   (!lead.isEntrance() && !better.isEntrance() && hints(better.words(), Hint::Warp) &&
                    (!hints(lead.words(), Hint::Warp) || 20 * lead.hits.size() < better.hits.size()));
        });
        if ((lead.isConvincing() && !isOutranked) ||
            (lead.misses == 0 && lead.field.source == Capture::Source::Property &&
             any([&](const Lead& other) { return other.isAlike(lead); })))
            chosen.append(lead);
    }
    return chosen;
}

class RuleWriter {
public:
    RuleWriter(Survey& survey, const Mentions& mentions) : m_survey(survey), m_mentions(mentions) {}

    QJsonArray rules;
    bool knowsLandings = false;

    void add(Lead lead)
    {
        if (lead.isEntrance() && m_anchors.contains({lead.selector, lead.field}))
            return;
        QJsonObject rule = ruleFor(lead.selector, lead.isEntrance() ? "entrance" : "warp");
        const bool hasLanding = !lead.isEntrance() && (addCell(rule, lead) || addAnchor(rule, lead));
        knowsLandings = knowsLandings || hasLanding || lead.isEntrance();
        if (!hasLanding)
            lead.mention.after.replace("{anchor}", "*");
        lead.field.putInto(rule, lead.mention.pattern(lead.isEntrance() ? "{from}" : "{map}"));
        addOnce(rule);
    }

    /// One that differs from an earlier one only in its class joins that.
    void addOnce(const QJsonObject& rule)
    {
        const auto folded = [](QJsonObject each, bool keepsClass) {
            if (!keepsClass)
                each.remove("class");
            return QJsonDocument(each).toJson().toLower();
        };
        const bool joins = rule.contains("class") && !rule["class"].toString().contains(u'{');
        for (QJsonValueRef each : rules) {
            QJsonObject earlier = each.toObject();
            const QJsonValue own = earlier.value("class");
            if (folded(earlier, !joins) != folded(rule, !joins) ||
                own.isUndefined() == rule.contains("class"))
                continue;
            QStringList classes = own.toVariant().toStringList();
            if (joins && !classes.contains(rule["class"].toString(), Qt::CaseInsensitive))
                earlier["class"] = QJsonArray::fromStringList(classes << rule["class"].toString());
            each = earlier;
            return;
        }
        rules.append(rule);
    }

private:
    /// Numbers that mostly fit their maps as cells are cells.
    bool addCell(QJsonObject& rule, Lead& lead)
    {
        const bool isInText = lead.mention.after.contains("{x}");
        std::optional<std::pair<TextField, TextField>> fields;
        for (auto hit = lead.hits.cbegin(); !isInText && !fields && hit != lead.hits.cend(); ++hit)
            fields = coordinateFieldsOf(*hit->from.object);
        QList<std::pair<int, QPointF>> landings;
        for (const Lead::Hit& hit : std::as_const(lead.hits)) {
            const auto x =
                toNumber(fields ? hit.from.object->textOf(fields->first) : hit.captures[Slot::X].text);
            const auto y =
                toNumber(fields ? hit.from.object->textOf(fields->second) : hit.captures[Slot::Y].text);
            if (x && y)
                landings.append({hit.to, {*x, *y}});
        }
        if (2 * landings.size() < lead.hits.size())
            return false;
        const auto fitting = std::ranges::count_if(landings, [&](const auto& each) {
            const CellRect area = m_survey.levels[each.first].area;
            return QRectF(area.x, area.y, area.width, area.height).contains(each.second);
        });
        const bool areCells = 3 * fitting >= 2 * landings.size();
        for (const auto& [to, point] : std::as_const(landings)) {
            const Projection projection(m_survey.levels[to].grid);
            m_survey.levels[to].landings.append(
                areCells
                    ? Cell{qBound(-1, qFloor(point.x()), 1 << 20), qBound(-1, qFloor(point.y()), 1 << 20)}
                    : projection.cellAt(projection.objectTransform().map(point)));
        }
        if (!areCells)
            lead.mention.after.replace("{x}", "{px}").replace("{y}", "{py}");
        if (fields) {
            const QString optional = landings.size() < lead.hits.size() ? "?" : "";
            TextField{.property = literalPattern(fields->first.property) + optional}.putInto(
                rule, areCells ? "{x}" : "{px}");
            TextField{.property = literalPattern(fields->second.property) + optional}.putInto(
                rule, areCells ? "{y}" : "{py}");
        }
        return true;
    }

    struct Pairing {
        TextField own;
        Selector selector;
        TextField theirs;
        int count = 0;
        /// How many of those entrances also name the map that they serve, by the field for that.
        QHash<QString, int> servings = {};
    };

    /// Counts the fields of objects in the target that have the text, once for each kind.
    void pairUp(std::map<QStringList, Pairing>& pairings, const Lead::Hit& hit, const TextField& own,
                const QString& text) const
    {
        QSet<QStringList> counted;
        for (const Survey::LayerUse& layer : m_survey.levels[hit.to].layers) {
            for (const Example& object : layer.objects) {
                for (const auto& [field, theirs] : object.texts()) {
                    if (theirs.compare(text, Qt::CaseInsensitive) != 0 ||
                        field.source == Capture::Source::Class)
                        continue;
                    const Selector selector = selectorOf(object, field);
                    const QStringList key{own.property, selector.first, selector.second, field.title()};
                    Pairing& pairing = pairings.try_emplace(key, Pairing{own, selector, field}).first->second;
                    pairing.count += counted.contains(key) ? 0 : 1;
                    counted.insert(key);
                    for (const Property& property : object.properties)
                        if (m_mentions.mapNamed(property.value) == hit.from.level &&
                            property.name != field.property)
                            ++pairing.servings[property.name];
                }
            }
        }
    }

    /// A text of the warp that is mostly the name, or a property, of an object in its target.
    bool addAnchor(QJsonObject& rule, const Lead& lead)
    {
        std::map<QStringList, Pairing> pairings;
        QHash<QString, int> uses;
        for (const Lead::Hit& hit : lead.hits) {
            Properties candidates = hit.from.object->properties;
            if (hit.captures.contains(Slot::Anchor))
                candidates = {{{}, "string", hit.captures[Slot::Anchor].text.trimmed()}};
            for (const Property& property : candidates) {
                const TextField own{.property = property.name};
                if (property.value.isEmpty() || property.type() == Property::Type::Bool ||
                    (!property.name.isEmpty() &&
                     (own.family() == lead.field || !hints(property.name, Hint::Anchor))))
                    continue;
                ++uses[property.name];
                pairUp(pairings, hit, own, property.value);
            }
        }
        const auto best = std::ranges::max_element(pairings, {}, [](const auto& entry) {
            return std::pair(entry.second.count, hints(entry.second.selector.second, Hint::Entrance));
        });
        if (best == pairings.end() || 3 * best->second.count < 2 * uses[best->second.own.property])
            return false;
        const Pairing& pairing = best->second;
        if (!pairing.own.property.isEmpty())
            TextField{.property = literalPattern(pairing.own.property) + u'?'}.putInto(rule, "{anchor}");
        QJsonObject entrance = ruleFor(pairing.selector, "entrance");
        TextField{pairing.theirs.source, literalPattern(pairing.theirs.property)}.putInto(entrance,
                                                                                          "{anchor}");
        // Where entrances are numbered for each neighbour, the name alone is not enough.
        if (pairing.theirs.source == Capture::Source::Property &&
            5 * pairing.servings.value(lead.field.property) >= 4 * pairing.count)
            TextField{.property = literalPattern(lead.field.property) + u'?'}.putInto(entrance, "{from}");
        addOnce(entrance);
        m_anchors.append({pairing.selector, pairing.theirs});
        return true;
    }

    Survey& m_survey;
    const Mentions& m_mentions;
    QList<std::pair<Selector, TextField>> m_anchors;
};

/// Each way in which warps could call the levels.
QList<WarpGuess> namingsOf(const Survey& survey, const QString& folder)
{
    QList<WarpGuess> namings(3);
    namings[1].naming = "stem";
    namings[2].naming = "path";
    QMap<QString, QSet<QString>> values;
    for (const Survey::Level& level : survey.levels) {
        namings[0].names.append(fileNameOf(level.path));
        namings[1].names.append(QFileInfo(level.path).completeBaseName());
        namings[2].names.append(QDir(folder).relativeFilePath(level.path));
        for (const Property& property : level.properties)
            values[property.name].insert(property.value);
    }
    // Where two folders have a map of one name, only the path tells them apart.
    WarpGuess barePaths = namings[2];
    for (QString& name : barePaths.names)
        name = name.section(u'.', 0, -2);
    if (QStringList stems = namings[1].names; stems.removeDuplicates() > 0)
        namings.insert(1, barePaths);
    for (const auto& [name, distinct] : values.asKeyValueRange()) {
        if (distinct.size() < 2 || 4 * distinct.size() < 3 * survey.levels.size())
            continue;
        namings.emplace_back().naming = "property:" + name;
        for (const Survey::Level& level : survey.levels)
            namings.last().names.append(findProperty(level.properties, name)
                                            ? findProperty(level.properties, name)->value
                                            : QString());
    }
    return namings;
}

/// Objects that are called the player, the start or the exit.
void addNamedRoles(RuleWriter& writer, const QList<Sighting>& objects, bool hasWarps)
{
    for (const Sighting& each : objects) {
        const Example& object = *each.object;
        const Selector selector = !object.className.isEmpty() ? Selector("class", object.className)
                                  : !object.name.isEmpty()    ? Selector("name", object.name)
                                                              : Selector("layer", object.layer);
        const bool isBrief =
            wordsIn(selector.second).size() <= 3 &&
            (selector.first != "layer" || object.properties.empty()) &&
            !hints(selector.second, Hint::Blocks) &&
            (!hints(selector.second, Hint::Unrelated) || wordsIn(selector.second).contains("player")) &&
            writer.rules.size() < 12;
        if (isBrief && !writer.knowsLandings && hints(selector.second, Hint::Player))
            writer.addOnce(ruleFor(selector, "entrance"));
        else if (isBrief && !hasWarps && hints(selector.second, Hint::Exit))
            writer.addOnce(ruleFor(selector, "exit"));
    }
}

} // namespace

std::optional<std::pair<TextField, TextField>> coordinateFieldsOf(const Example& warp)
{
    for (const Property& property : warp.properties) {
        const QStringList words = wordsIn(property.name);
        const qsizetype at = words.value(0) == "x" ? 0 : property.name.size() - 1;
        if (property.name.isEmpty() || property.name[at].toLower() != u'x' || words.contains("offset") ||
            words.contains("pivot"))
            continue;
        const QString partner =
            QString(property.name).replace(at, 1, property.name[at] == u'X' ? u'Y' : u'y');
        if (findProperty(warp.properties, partner))
            return std::pair(TextField{.property = property.name}, TextField{.property = partner});
    }
    return std::nullopt;
}

WarpGuess guessWarps(Survey& survey, const QString& folder)
{
    // The survey's landings grow meanwhile, but its objects stay where they are.
    QList<Sighting> objects;
    for (int level = 0; level < survey.levels.size(); ++level)
        for (const Survey::LayerUse& layer : std::as_const(survey.levels[level].layers))
            for (const Example& object : layer.objects)
                if (!object.className.isEmpty() || !object.name.isEmpty() || !object.properties.empty() ||
                    layer.objects.size() == 1)
                    objects.append({level, &object});
    const QList<WarpGuess> namings = namingsOf(survey, folder);
    WarpGuess best = namings.first();
    QList<Lead> leads;
    for (WarpGuess guess : namings) {
        const QList<Lead> own = leadsOf(objects, Mentions(guess.names));
        for (const Lead& lead : own)
            guess.warpCount += lead.isEntrance() ? 0 : static_cast<int>(lead.hits.size());
        // A little more is no reason for a stranger way.
        if (10 * guess.warpCount > 11 * best.warpCount) {
            best = guess;
            leads = own;
        }
    }
    const Mentions mentions(best.names);
    RuleWriter writer(survey, mentions);
    best.targets.resize(survey.levels.size());
    for (const Lead& lead : std::as_const(leads)) {
        writer.add(lead);
        for (const Lead::Hit& hit : lead.hits)
            if (!lead.isEntrance())
                best.targets[hit.from.level].push_back(hit.to);
    }
    addNamedRoles(writer, objects, best.warpCount > 0);
    best.rules = writer.rules;
    return best;
}

} // namespace tw
