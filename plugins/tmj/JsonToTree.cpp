#include "plugins/tmj/JsonToTree.h"

#include "core/base/Limits.h"
#include "core/map/Names.h"
#include "plugins/tmj/JsonSchema.h"
#include "plugins/tmj/MemberTypes.h"

#include <map>

namespace tw::tiled {
namespace {

bool isXmlName(const std::string& key)
{
    const auto isPlain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '_' || letter == '-' || letter == '.';
    };
    return !key.empty() &&
           (std::isalpha(static_cast<unsigned char>(key.front())) != 0 || key.front() == '_') &&
           std::ranges::all_of(key, isPlain);
}

QString textOf(const JsonNode& object, std::string_view key)
{
    const JsonNode* member = object.member(key);
    return member && member->isScalar() ? member->text() : QString();
}

/// What scripts write for a part that they do not have. Lua and PHP cannot tell `{}` from `[]`.
bool standsForNothing(const JsonNode& node)
{
    if (node.kind == JsonKind::Object || node.kind == JsonKind::Array)
        return node.items.empty();
    return node.kind == JsonKind::Null || node.value == "false" || node.value == "\"\"";
}

/// The type of a class member or of an old property, which only its value shows.
QString typeOfValue(const JsonNode& value)
{
    switch (value.kind) {
    case JsonKind::Bool: return "bool";
    case JsonKind::Number:
        return value.value.find_first_of(".eE") == std::string_view::npos ? "int" : "float";
    case JsonKind::Object: return "class";
    case JsonKind::Array: return "list";
    default: return "string";
    }
}

/// Before Tiled 1.5, a wangid in XML was eight hex digits, the first entry in the lowest.
void packWangIds(Element& wangSet)
{
    for (Element& child : wangSet.children) {
        for (Field& field : child.fields) {
            if (field.name != "wangid")
                continue;
            std::uint32_t packed = 0;
            for (int i = 0; i < 8; ++i)
                packed |= (field.value.section(u',', i, i).toUInt() & 0xF) << (4 * i);
            field.value = "0x" + QString::number(packed, 16);
        }
    }
}

class JsonToTree {
public:
    explicit JsonToTree(JsonSource& source) : m_source(source) {}

    Element document()
    {
        const JsonNode& root = m_source.root;
        std::string tag = textOf(root, "type").toStdString();
        // The oldest files do not say what they are.
        if (tag.empty())
            tag = root.member("layers") ? "map" : root.member("tilewidth") ? "tileset" : "";
        if (!isAmong(tag, "map tileset template"))
            throw Damage{0, Tr::tr("this is not a Tiled map, tileset or template")};
        return element(root, tag);
    }

    Element object(const JsonNode& node) { return element(node, "object"); }

private:
    const JsonNode& expect(const JsonNode& node, JsonKind kind, std::string_view what) const
    {
        if (node.kind != kind && !(kind == JsonKind::Array && standsForNothing(node)))
            throw Damage{m_source.offsetOf(node),
                         compose(kind == JsonKind::Array ? Tr::tr("\"%1\" must be an array")
                                                         : Tr::tr("\"%1\" must be an object"),
                                 what)};
        return node;
    }

    void leaveInSource(const JsonNode& member)
    {
        m_source.noteUntranslatable(m_source.offsetOf(member), compose(Tr::tr("the key \"%1\""), member.key),
                                    compose("%1: %2", member.key, member.value));
    }

    Element element(const JsonNode& node, std::string_view tag)
    {
        Element result{std::string(tag), m_source.offsetOf(expect(node, JsonKind::Object, tag))};
        result.spanCount = node.spanCount;
        result.fields.reserve(std::ssize(node.items));
        for (const JsonNode& member : node.items)
            if (member.kind != JsonKind::Null && !addStructure(result, node, member))
                addField(result, member);
        if (tag == "layer")
            addData(result, node);
        if (tag == "tileset")
            addKeyedTiles(result, node);
        if (tag == "wangset" && (node.member("edgecolors") || node.member("cornercolors")))
            packWangIds(result);
        return result;
    }

    void addField(Element& element, const JsonNode& member)
    {
        if (!member.isScalar() || !isXmlName(member.key) ||
            element.fields.size() == limits::attributesPerElement) {
            if (isNumberKey(member.key) && !member.isScalar())
                throw Damage{m_source.offsetOf(member),
                             compose(Tr::tr("\"%1\" must be a number"), member.key)};
            leaveInSource(member);
        } else if (member.kind == JsonKind::Bool && isBoolKey(member.key)) {
            element.add(member.key, member.value == "true" ? QStringLiteral("1") : QStringLiteral("0"));
        } else {
            element.add(member.key, m_source.textOf(member));
            if (member.kind != JsonKind::String && !isNumberKey(member.key) && member.key != "version")
                m_source.noteUntranslatable(
                    m_source.offsetOf(member),
                    compose(Tr::tr("the type of \"%1\", which becomes text"), member.key));
        }
    }

    /// Whether the member is anything but a plain field of the element.
    bool addStructure(Element& element, const JsonNode& object, const JsonNode& member)
    {
        const std::string_view tag = element.name;
        const std::string_view key = member.key;
        if (key == "type")
            return layerKindOf(tag) || isAmong(tag, "map tileset template");
        if (key == "properties") {
            addProperties(element, member, object.member("propertytypes"));
            return true;
        }
        if (key == "layers" && isAmong(tag, "map group")) {
            addLayers(element, member);
            return true;
        }
        if (tag == "object")
            return addShape(element, member) || key == "propertytypes";
        if ((key == "wangid" && tag == "wangtile") || (key == "terrain" && tag == "tile"))
            return addNumberList(element, member);
        const bool isKeyedTiles = key == "tiles" && member.kind == JsonKind::Object;
        const bool isBoundOfChunks =
            tag == "layer" && isAmong(key, "startx starty width height") && object.member("chunks");
        return key == "propertytypes" ||
               (tag == "tileset" && (isKeyedTiles || isAmong(key, "tileproperties tilepropertytypes"))) ||
               (tag == "layer" && isAmong(key, "data chunks encoding compression")) || isBoundOfChunks ||
               (tag == "chunk" && key == "data") || addImageField(element, member) ||
               addNested(element, member);
    }

    bool addNested(Element& parent, const JsonNode& member)
    {
        const auto* nesting = std::ranges::find_if(
            nestings, [&](const Nesting& n) { return n.parent == parent.name && n.key == member.key; });
        if (nesting == nestings.end())
            return false;
        if (nesting->count == Nesting::One) {
            if (member.kind == JsonKind::Object || !standsForNothing(member))
                parent.children.push_back(element(member, nesting->tag));
            return true;
        }
        Element& list = nesting->wrapper.empty()
                            ? parent
                            : parent.children.emplace_back(Element{std::string(nesting->wrapper)});
        for (const JsonNode& item : expect(member, JsonKind::Array, member.key).items)
            list.children.push_back(element(item, nesting->tag));
        return true;
    }

    void addLayers(Element& parent, const JsonNode& layers)
    {
        if (++m_depth > limits::nesting)
            throw Damage{m_source.offsetOf(layers),
                         compose(Tr::tr("nesting is past the limit of %1 levels"), limits::nesting)};
        for (const JsonNode& layer : expect(layers, JsonKind::Array, "layers").items) {
            const QString type = textOf(expect(layer, JsonKind::Object, "layer"), "type");
            const auto kind = fromName<LayerKind>(type);
            if (!kind)
                throw Damage{m_source.offsetOf(layer),
                             compose(Tr::tr("\"%1\" is not a known type of layer"), type)};
            parent.children.push_back(element(layer, tagOf(*kind)));
        }
        --m_depth;
    }

    bool addImageField(Element& owner, const JsonNode& member) const
    {
        const auto* imageKey = std::ranges::find(imageKeys, member.key, &ImageKey::key);
        if (!hasImage(owner.name) || imageKey == imageKeys.end())
            return false;
        auto image = std::ranges::find(owner.children, "image", &Element::name);
        if (image == owner.children.end())
            image = owner.children.insert(image, Element{"image", m_source.offsetOf(member)});
        image->add(std::string(imageKey->field), member.text());
        return true;
    }

    static bool addNumberList(Element& element, const JsonNode& member)
    {
        if (member.kind != JsonKind::Array)
            return false;
        QStringList numbers;
        for (const JsonNode& item : member.items)
            numbers.append(item.value == "-1" ? QString() : item.text());
        element.add(member.key, numbers.join(u','));
        return true;
    }

    QString coordinateOf(const JsonNode& point, std::string_view key) const
    {
        return expect(point, JsonKind::Object, "point").member(key) ? textOf(point, key)
                                                                    : QStringLiteral("0");
    }

    bool addShape(Element& object, const JsonNode& member)
    {
        if (!isShape(member.key))
            return false;
        Element shape{member.key, m_source.offsetOf(member)};
        if (isAmong(member.key, "ellipse capsule point")) {
            if (member.value != "true" && member.value != "1")
                return true;
        } else if (member.kind != (member.key == "text" ? JsonKind::Object : JsonKind::Array)) {
            // Tiled sees a rectangle.
            if (!standsForNothing(member))
                leaveInSource(member);
            return true;
        } else if (isAmong(member.key, "polygon polyline")) {
            QStringList points;
            for (const JsonNode& point : member.items)
                points.append(coordinateOf(point, "x") + u',' + coordinateOf(point, "y"));
            shape.add("points", points.join(u' '));
        } else {
            shape = element(member, "text");
            shape.text = shape.fieldOr("text");
            shape.fields.removeIf([](const Field& field) { return field.name == "text"; });
        }
        object.children.push_back(std::move(shape));
        return true;
    }

    CellText cellText(const JsonNode* data, const JsonNode& owner, bool isBase64) const
    {
        const bool isArray = data && (data->kind == JsonKind::Cells || data->kind == JsonKind::Array);
        if (!data || (isBase64 ? data->kind != JsonKind::String : !isArray))
            throw Damage{
                m_source.offsetOf(data ? *data : owner),
                Tr::tr("\"data\" must be an array of tile ids, or a text when the encoding is base64")};
        const std::string_view inside = data->inside();
        return {isBase64 ? unescapeJson(inside) : QByteArray::fromRawData(inside.data(), std::ssize(inside)),
                m_source.offsetOf(*data) + 1};
    }

    void addData(Element& layer, const JsonNode& node)
    {
        Element data{"data", layer.offset};
        const QString encoding = textOf(node, "encoding");
        data.add("encoding", encoding.isEmpty() ? "csv" : encoding);
        data.add("compression", textOf(node, "compression"));
        const bool isBase64 = encoding == "base64";
        const JsonNode* chunks = node.member("chunks");
        const JsonNode* cells = node.member("data");
        if (cells && cells->kind != JsonKind::Null) {
            data.cellText = cellText(cells, node, isBase64);
        } else if (chunks) {
            for (const JsonNode& chunk : expect(*chunks, JsonKind::Array, "chunks").items)
                data.children.emplace_back(element(chunk, "chunk")).cellText =
                    cellText(chunk.member("data"), chunk, isBase64);
        }
        layer.children.push_back(std::move(data));
    }

    void addProperties(Element& owner, const JsonNode& properties, const JsonNode* keyedTypes)
    {
        Element list{"properties", m_source.offsetOf(properties)};
        if (properties.kind == JsonKind::Object) {
            m_source.isKeyed = true;
            list = members(properties, keyedTypes);
        } else {
            list.children.reserve(properties.items.size());
            for (const JsonNode& property : expect(properties, JsonKind::Array, "properties").items)
                list.children.push_back(typedValue(property, "property"));
        }
        owner.children.push_back(std::move(list));
    }

    /// An object with a type and a value: a property, or an item of a list.
    Element typedValue(const JsonNode& node, const std::string& tag)
    {
        Element property{tag, m_source.offsetOf(expect(node, JsonKind::Object, tag))};
        property.fields.reserve(std::ssize(node.items));
        for (const JsonNode& member : node.items)
            if (member.key != "value")
                addField(property, member);
        if (const JsonNode* value = node.member("value")) {
            if (!property.field("type"))
                property.add("type", typeOfValue(*value));
            addValue(property, *value);
        }
        property.fields.removeOne(Field{"type", QStringLiteral("string")});
        return property;
    }

    Element bareValue(const JsonNode& value, const std::string& tag, const QString& type)
    {
        Element property{tag};
        if (tag == "property")
            property.add("name", toText(value.key));
        property.add("type", type.isEmpty() ? typeOfValue(value) : type);
        addValue(property, value);
        return property;
    }

    Element members(const JsonNode& object, const JsonNode* types)
    {
        std::map<std::string_view, QString> typeOf;
        if (types)
            for (const JsonNode& type : types->items)
                typeOf[type.key] = type.text();
        Element list{"properties", m_source.offsetOf(object)};
        for (const JsonNode& member : object.items)
            list.children.push_back(bareValue(member, "property", typeOf[member.key]));
        return list;
    }

    void addValue(Element& property, const JsonNode& value)
    {
        if (value.kind == JsonKind::Object) {
            property.children.push_back(members(value, nullptr));
        } else if (value.kind == JsonKind::Array) {
            for (const JsonNode& item : value.items)
                property.children.push_back(item.member("value") ? typedValue(item, "item")
                                                                 : bareValue(item, "item", {}));
        } else if (value.kind != JsonKind::Null) {
            // The ".0" only marked a class member as a float.
            QString text = m_source.textOf(value);
            if (value.kind == JsonKind::Number && value.value.ends_with(".0"))
                text.chop(2);
            if (text.contains(u'\n'))
                property.text = text;
            else
                property.add("value", text);
        }
    }

    void addKeyedTiles(Element& tileset, const JsonNode& node)
    {
        std::map<std::string, Element> tiles;
        if (const JsonNode* keyed = node.member("tiles"); keyed && keyed->kind == JsonKind::Object)
            for (const JsonNode& tile : keyed->items)
                tiles[tile.key] = element(tile, "tile");
        std::map<std::string_view, const JsonNode*> typesOf;
        if (const JsonNode* types = node.member("tilepropertytypes"))
            for (const JsonNode& each : types->items)
                typesOf[each.key] = &each;
        if (const JsonNode* properties = node.member("tileproperties"))
            for (const JsonNode& each : properties->items)
                addProperties(tiles.try_emplace(each.key, Element{"tile"}).first->second, each,
                              typesOf[each.key]);
        for (auto& [id, tile] : tiles) {
            m_source.isKeyed = true;
            tile.fields.prepend({"id", toText(id)});
            tileset.children.push_back(std::move(tile));
        }
    }

    JsonSource& m_source;
    int m_depth = 0;
};

Element withMemberTypes(Element tree, const JsonSource& source)
{
    if (!source.types.isEmpty())
        addMemberTypes(tree, source.types);
    return tree;
}

} // namespace

Element jsonToTree(JsonSource& source)
{
    return withMemberTypes(JsonToTree(source).document(), source);
}

Element objectToTree(JsonSource& source, const JsonNode& object)
{
    return withMemberTypes(JsonToTree(source).object(object), source);
}

} // namespace tw::tiled
