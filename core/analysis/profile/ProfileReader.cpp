/// Reads a game profile. Each mistake gets its line, since one that is passed over would make a rule fit too
/// much.
#include "core/analysis/profile/GameProfile.h"
#include "core/analysis/profile/PlayerFigures.h"
#include "core/analysis/profile/ScriptLinks.h"
#include "core/base/Text.h"
#include "core/map/Names.h"
#include "core/vfs/JsonLines.h"
#include "core/vfs/Paths.h"
#include "core/vfs/Stored.h"

#include <QDir>
#include <QJsonArray>

namespace tw {
namespace {

constexpr StoredKind profileKind{"tilewright-game", 1};

/// A value, and where it stands.
struct Placed {
    QJsonValue value;
    QString path;

    Placed operator[](const QString& key) const { return {value.toObject().value(key), path + u'/' + key}; }
    QString key() const { return path.section(u'/', -1); }
    bool isAbsent() const { return value.isUndefined() || value.isNull(); }
    /// Those of a list; any other value is a list of one.
    QList<Placed> items() const
    {
        if (!value.isArray())
            return isAbsent() ? QList<Placed>() : QList{*this};
        QList<Placed> all;
        for (const QJsonValue each : value.toArray())
            all.append({each, path + u'/' + toText(all.size())});
        return all;
    }
};

class ProfileReader {
public:
    explicit ProfileReader(const SourceFile& file)
        : m_file(file), m_lines(jsonLinesOf(decodeText(file.bytes)))
    {
    }

    /// Throws the first `Problem`.
    GameProfile read(const QJsonObject& json)
    {
        const Placed root{json, {}};
        refuseOtherKeys(root, {"format", "version", "maps", "map_name", "start", "outside", "links", "view",
                               "stack", "player", "rules", "accepted"});
        m_profile.path = absolutePath(m_file.path);
        m_profile.source = m_file;
        m_profile.json = json;
        for (const Placed& glob : root["maps"].items())
            m_profile.mapGlobs.append(globOf(text(glob)));
        if (m_profile.mapGlobs.isEmpty())
            fail(root["maps"],
                 Tr::tr("\"maps\" must list the files that are levels, such as [\"maps/*.tmx\"]"));
        readNaming(root["map_name"]);
        readStart(root["start"]);
        m_profile.outside = patterns(root["outside"]);
        readLinks(root["links"]);
        readViews(root["view"]);
        m_profile.isTopDeciding = !root["stack"].isAbsent() && choice(root["stack"], {"any", "top"}) == 1;
        readPlayer(root["player"]);
        for (const Placed& each : root["rules"].items())
            m_profile.rules.push_back(rule(each));
        for (const Placed& each : root["accepted"].items())
            m_profile.accepted.append(accepted(each));
        return std::move(m_profile);
    }

private:
    Problem problemAt(const Placed& place, const QString& cause) const
    {
        return {m_file.path, cause, m_lines.value(place.path, 1)};
    }
    [[noreturn]] void fail(const Placed& place, const QString& cause) const { throw problemAt(place, cause); }

    static QString globOf(QString text) { return QDir::cleanPath(text.replace(u'\\', u'/')); }
    static bool isRemark(const QString& key)
    {
        return key == "note" || key == "comment" || key.startsWith(u'$');
    }

    QJsonObject object(const Placed& place) const
    {
        if (!place.value.isObject() && !place.isAbsent())
            fail(place, compose(Tr::tr("\"%1\" must be an object in braces"), place.key()));
        return place.value.toObject();
    }

    void refuseOtherKeys(const Placed& place, const QStringList& known) const
    {
        for (const QString& key : object(place).keys())
            if (!known.contains(key) && !isRemark(key))
                fail(place[key], compose(Tr::tr("the key \"%1\" is not one of: %2"), key, known.join(", ")));
    }

    /// A number or a truth is taken as it is spelled.
    QString text(const Placed& place) const
    {
        if (place.value.isObject() || place.value.isArray() || place.isAbsent())
            fail(place, compose(Tr::tr("\"%1\" must be a text"), place.key()));
        return place.value.isDouble() ? toText(place.value.toDouble()) : place.value.toVariant().toString();
    }

    int choice(const Placed& place, const QStringList& words) const
    {
        const qsizetype found = words.indexOf(text(place).trimmed().toLower());
        if (found < 0)
            fail(place, compose(Tr::tr("%1 is not one of: %2"), u'"' + text(place) + u'"', words.join(", ")));
        return static_cast<int>(found);
    }

    TextPattern pattern(const Placed& place, const QString& spelled) const
    {
        const Result<TextPattern> parsed = TextPattern::parse(spelled);
        if (!parsed)
            fail(place, parsed.problem().cause);
        return *parsed;
    }

    TextPatterns patterns(const Placed& place) const
    {
        TextPatterns all;
        for (const Placed& each : place.items())
            all.append(pattern(each, text(each)));
        return all;
    }

    QList<GameRule::Range> ranges(const Placed& place) const
    {
        static const QRegularExpression range("^\\s*(\\d{1,10})\\s*(-\\s*(\\d{1,10})?)?\\s*$");
        QList<GameRule::Range> all;
        for (const Placed& each : place.items()) {
            for (const QString& part : text(each).split(u',')) {
                const QRegularExpressionMatch match = range.match(part);
                const qint64 first = match.captured(1).toLongLong();
                const qint64 last = match.hasCaptured(3)   ? match.captured(3).toLongLong()
                                    : match.hasCaptured(2) ? highestTileId
                                                           : first;
                if (!match.hasMatch() || last < first)
                    fail(each, compose(Tr::tr("\"%1\" is not a range such as 0,2,26-77,130-"), part));
                all.append({first, last});
            }
        }
        return all;
    }

    QList<GameRule::Has> properties(const Placed& place) const
    {
        QList<GameRule::Has> all;
        for (const QString& key : object(place).keys()) {
            const bool isOptional = key.endsWith(u'?');
            all.append(
                {pattern(place[key], key.chopped(isOptional ? 1 : 0)), patterns(place[key]), isOptional});
        }
        return all;
    }

    GameRule rule(const Placed& place)
    {
        static const QStringList keys{"is",      "on",      "map", "layer", "class", "name",     "shape",
                                      "tileset", "visible", "id",  "gid",   "has",   "layer_has"};
        static const QStringList figures{"cost", "height",  "radius", "cone",    "facing",   "color",
                                         "team", "speed",   "health", "weapon",  "movement", "volume",
                                         "file", "outline", "width",  "seconds", "start"};
        GameRule rule;
        rule.json = object(place);
        rule.line = m_lines.value(place.path);
        for (const QString& key : rule.json.keys()) {
            if (keys.contains(key) && place[key].items().isEmpty())
                fail(place[key],
                     compose(Tr::tr("\"%1\" is empty; leave it out if the rule is to fit everything"), key));
            if (keys.contains(key) || isRemark(key))
                continue;
            const QString cause =
                compose(Tr::tr("the key \"%1\" is not one of: %2"), key, (keys + figures).join(", "));
            // It may be a figure for a later release, unless it looks like a slip for a key.
            const bool isSlip = std::ranges::any_of(keys, [&](const QString& known) {
                return key.startsWith(known, Qt::CaseInsensitive)
                           ? key.size() <= known.size() + 1
                           : known.startsWith(key, Qt::CaseInsensitive);
            });
            if (figures.contains(key))
                rule.figures.push_back(
                    key == "file"
                        ? Property{key, "file", resolveReference(folderOf(m_profile.path), text(place[key]))}
                        : Property{key, "string", text(place[key])});
            else if (place[key].value.isDouble() && !isSlip)
                m_profile.warnings.append(problemAt(place[key], cause));
            else
                fail(place[key], cause);
        }
        if (place["is"].isAbsent())
            fail(place,
                 compose(Tr::tr("the rule needs \"is\", with one of: %1"), allNames<RuleKind>().join(", ")));
        rule.is = static_cast<RuleKind>(choice(place["is"], allNames<RuleKind>()));
        if (!place["on"].isAbsent())
            rule.on = static_cast<ThingKind>(choice(place["on"], allNames<ThingKind>()));
        if (!place["visible"].isAbsent())
            rule.visible = choice(place["visible"], {"false", "true"}) == 1;
        rule.map = patterns(place["map"]);
        rule.layer = patterns(place["layer"]);
        rule.className = patterns(place["class"]);
        rule.name = patterns(place["name"]);
        rule.shape = patterns(place["shape"]);
        rule.tileset = patterns(place["tileset"]);
        rule.ids = ranges(place["id"]);
        rule.gids = ranges(place["gid"]);
        rule.has = properties(place["has"]);
        rule.layerHas = properties(place["layer_has"]);
        return rule;
    }

    void readNaming(const Placed& place)
    {
        if (place.isAbsent())
            return;
        const bool isProperty = text(place).startsWith("property:", Qt::CaseInsensitive);
        m_profile.namingProperty = isProperty ? text(place).section(u':', 1).trimmed() : QString();
        m_profile.naming =
            isProperty
                ? GameProfile::Naming::Property
                : static_cast<GameProfile::Naming>(choice(place, {"file", "stem", "path", "property:NAME"}));
    }

    void readStart(const Placed& place)
    {
        if (place.isAbsent())
            return;
        static const QRegularExpression withCell("^(.*?)\\s*,\\s*(-?\\d{1,7})\\s*,\\s*(-?\\d{1,7})\\s*$");
        const QRegularExpressionMatch match = withCell.match(text(place));
        m_profile.startMap = (match.hasMatch() ? match.captured(1) : text(place)).trimmed();
        m_profile.startLine = m_lines.value(place.path);
        if (match.hasMatch())
            m_profile.startCell = {match.captured(2).toInt(), match.captured(3).toInt()};
    }

    void readLinks(const Placed& place)
    {
        if (place.isAbsent())
            return;
        m_profile.linksPath = spelledAsOnDisk(resolveReference(folderOf(m_profile.path), text(place)));
        const Result<SourceFile> file = readFile(m_profile.linksPath);
        if (!file)
            fail(place, Problem{text(place), file.problem().cause}.text());
        const Result<QList<ScriptLink>> links = readScriptLinks(*file);
        if (!links)
            throw Problem(links.problem());
        m_profile.links = *links;
        m_profile.linksStamp = file->stamp;
    }

    void readViews(const Placed& place)
    {
        const auto add = [this](const QString& glob, const Placed& value) {
            m_profile.views.append({globOf(glob), choice(value, {"top", "side"}) == 1});
        };
        if (!place.value.isObject() && !place.isAbsent())
            add("**", place);
        // Qt sorts the keys, so the most particular glob is put last by its length.
        QStringList globs = place.value.toObject().keys();
        std::ranges::stable_sort(globs, {}, [](QString glob) { return glob.remove(u'*').size(); });
        for (const QString& glob : std::as_const(globs))
            add(glob, place[glob]);
    }

    void checkFigures(const Placed& place, const QJsonObject& player) const
    {
        if (const std::optional<PlayerFault> fault = faultIn(player))
            fail(place[fault->key].isAbsent() ? place : place[fault->key], fault->cause);
    }

    void readPlayer(const Placed& place)
    {
        refuseOtherKeys(place, playerKeys() + QStringList{"directions", "abilities"});
        m_profile.player = object(place);
        checkFigures(place, m_profile.player);
        if (!place["directions"].isAbsent())
            choice(place["directions"], {"4", "8"});
        constexpr int mostAbilities = 6;
        const QList<Placed> abilities = place["abilities"].items();
        if (!abilities.isEmpty() && (abilities.size() > mostAbilities || place["gravity"].isAbsent()))
            fail(place["abilities"],
                 compose(Tr::tr("\"abilities\" needs \"gravity\", and may list up to %1"), mostAbilities));
        QStringList keys = playerKeys() + QStringList{"name", "after"};
        keys.removeAll("size");
        QStringList names;
        for (const Placed& each : abilities) {
            refuseOtherKeys(each, keys);
            checkFigures(each, withAbility(m_profile.player, object(each)));
            names.append(text(each["name"]).trimmed().toLower());
        }
        for (const Placed& each : abilities) {
            GameAbility ability{text(each["name"]).trimmed().toCaseFolded(), {}, object(each)};
            for (const Placed& earlier : each["after"].items())
                ability.after.append(names[choice(earlier, names)].toCaseFolded());
            m_profile.abilities.append(ability);
        }
    }

    AcceptedFinding accepted(const Placed& place) const
    {
        refuseOtherKeys(place, {"kind", "file", "cell", "reason"});
        const QJsonArray cell = place["cell"].value.toArray();
        if (!place["cell"].isAbsent() && (cell.size() != 2 || !cell[0].isDouble() || !cell[1].isDouble()))
            fail(place["cell"],
                 compose(Tr::tr("\"%1\" must be two numbers, such as [16, 32]"), QString("cell")));
        return {text(place["kind"]), globOf(text(place["file"])),
                cell.size() == 2 ? std::optional(Cell{cell[0].toInt(), cell[1].toInt()}) : std::nullopt,
                text(place["reason"])};
    }

    const SourceFile& m_file;
    QHash<QString, int> m_lines;
    GameProfile m_profile;
};

} // namespace

Result<SharedProfile> GameProfile::read(const SourceFile& file)
{
    constexpr qsizetype largest = 8 << 20;
    if (file.bytes.size() > largest)
        return Problem{file.path, Tr::tr("is larger than the limit of 8 MiB")};
    const Result<QJsonObject> json = readStored(file, profileKind);
    if (!json)
        return json.problem();
    try {
        return std::make_shared<const GameProfile>(ProfileReader(file).read(*json));
    } catch (const Problem& problem) {
        return problem;
    }
}

} // namespace tw
