#include "plugins/tmj/TreeToJson.h"

#include "core/map/Names.h"
#include "plugins/tmj/JsonSchema.h"
#include "plugins/tmj/MemberTypes.h"

namespace tw::tiled {
namespace {

JsonValue emptyObject(const Element* origin = nullptr)
{
    return {.kind = JsonKind::Object,
            .offset = origin ? origin->offset : 0,
            .hasIdentity = origin && origin->hasIdentity};
}

JsonValue emptyArray()
{
    return {JsonKind::Array};
}

/// A number where the text is one. Whole numbers too large for a double keep their digits.
JsonValue numberOrString(const QString& text)
{
    bool isWhole = false;
    const qint64 whole = text.toLongLong(&isWhole);
    if (isWhole)
        return {JsonKind::Number, std::to_string(whole)};
    const auto number = toNumber(text);
    return number ? JsonValue::number(*number) : JsonValue::string(text);
}

/// JSON always has these keys, where TMX leaves out their default.
void addDefaults(const Element& element, JsonValue& object)
{
    const auto add = [&](std::initializer_list<std::string_view> keys, const JsonValue& value) {
        for (const std::string_view key : keys)
            object.ensure(key, value);
    };
    const std::string_view tag = element.name;
    if (const auto kind = layerKindOf(tag)) {
        add({"name"}, JsonValue::string({}));
        add({"opacity"}, JsonValue::number(1));
        add({"visible"}, JsonValue::boolean(true));
        add({"x", "y"}, JsonValue::number(0));
        if (kind == LayerKind::Objects) {
            add({"draworder"}, JsonValue::string("topdown"));
            add({"objects"}, emptyArray());
        } else if (kind == LayerKind::Image) {
            add({"image"}, JsonValue::string({}));
        } else if (kind == LayerKind::Group) {
            add({"layers"}, emptyArray());
        }
    } else if (tag == "map") {
        add({"compressionlevel"}, JsonValue::number(-1));
        add({"layers", "tilesets"}, emptyArray());
    } else if (tag == "tileset" && !element.field("source")) {
        add({"margin", "spacing"}, JsonValue::number(0));
    } else if (tag == "object" && !element.field("template")) {
        add({"name", "type"}, JsonValue::string({}));
        add({"width", "height", "rotation"}, JsonValue::number(0));
        add({"visible"}, JsonValue::boolean(true));
    } else if (tag == "wangset") {
        add({"wangtiles"}, emptyArray());
    }
}

class TreeToJson {
public:
    TreeToJson(bool isKeyed, const CustomTypes& types) : m_isKeyed(isKeyed), m_types(types) {}

    JsonTranslation document(const Element& root)
    {
        JsonValue value = object(root, root.name == "object" ? QString() : toText(root.name));
        m_losses.removeDuplicates();
        return {std::move(value), m_losses};
    }

private:
    JsonValue object(const Element& element, QString type = {})
    {
        JsonValue result = emptyObject(&element);
        result.run = element.run;
        if (element.run)
            return result;
        if (const auto kind = layerKindOf(element.name))
            type = nameOf(*kind);
        if (!type.isEmpty())
            result.ensure("type", JsonValue::string(type));
        const Element* data = element.name == "layer" ? element.child("data") : nullptr;
        const bool isChunked = data && !data->cells;
        for (const Element& child : element.children)
            addChild(result, element.name, child);
        for (const Field& field : element.fields)
            if (!isChunked || (field.name != "width" && field.name != "height"))
                addField(result, element.name, field);
        addDefaults(element, result);
        result.hadClassAsType = hadClassAsType(element.name);
        if (element.cells)
            result.ensure("data", {.kind = JsonKind::Cells, .cells = element.cells});
        return result;
    }

    void addField(JsonValue& object, std::string_view tag, const Field& field)
    {
        if (object.member(field.name) || isStructureKey(tag, field.name)) {
            m_losses.append(compose(Tr::tr("\"%1\" of <%2>"), field.name, tag));
            return;
        }
        JsonValue value = JsonValue::string(field.value);
        if (isNumberKey(field.name))
            value = numberOrString(field.value);
        else if (isBoolKey(field.name) && isAmong(field.value.toStdString(), "0 1 false true"))
            value = JsonValue::boolean(field.value == "1" || field.value == "true");
        else if ((field.name == "wangid" && tag == "wangtile") || (field.name == "terrain" && tag == "tile"))
            value = numberList(field.value);
        object.ensure(field.name, std::move(value));
    }

    static JsonValue numberList(const QString& text)
    {
        JsonValue list = emptyArray();
        // Before Tiled 1.5 a wangid was eight hex digits, the first entry in the lowest.
        if (text.startsWith(u"0x")) {
            for (int shift = 0; shift < 32; shift += 4)
                list.items.push_back(JsonValue::number(text.toUInt(nullptr, 16) >> shift & 0xF));
            return list;
        }
        for (const QString& entry : text.split(u','))
            list.items.push_back(entry.isEmpty() ? JsonValue::number(-1) : numberOrString(entry));
        return list;
    }

    void addChild(JsonValue& owner, std::string_view tag, const Element& child)
    {
        const auto* nesting = std::ranges::find_if(nestings, [&](const Nesting& n) {
            return n.parent == tag && child.name == (n.wrapper.empty() ? n.tag : n.wrapper);
        });
        if (m_isKeyed && tag == "tileset" && child.name == "tile")
            addKeyedTile(owner, child);
        else if (nesting != nestings.end())
            addNested(owner, *nesting, child);
        else if (child.name == "properties")
            addProperties(owner, child);
        else if (layerKindOf(child.name) && isAmong(tag, "map group"))
            owner.ensure("layers", emptyArray()).items.push_back(object(child));
        else if (child.name == "data" && tag == "layer")
            addData(owner, child);
        else if (child.name == "image" && hasImage(tag))
            addImage(owner, child);
        else if (tag == "object" && isShape(child.name))
            owner.ensure(child.name, shape(child));
        else
            loseElement(child);
    }

    void loseElement(const Element& element)
    {
        m_losses.append(compose(Tr::tr("the element <%1>"), element.name));
    }

    void addNested(JsonValue& owner, const Nesting& nesting, const Element& child)
    {
        if (nesting.count == Nesting::One) {
            owner.ensure(nesting.key, object(child));
            return;
        }
        JsonValue& list = owner.ensure(nesting.key, emptyArray());
        if (nesting.wrapper.empty()) {
            list.items.push_back(object(child));
            return;
        }
        for (const Element& item : child.children) {
            if (item.name == nesting.tag)
                list.items.push_back(object(item));
            else
                loseElement(item);
        }
    }

    void addImage(JsonValue& owner, const Element& image)
    {
        if (image.child("data"))
            m_losses.append(Tr::tr("an image that is embedded in the file"));
        for (const ImageKey& each : imageKeys)
            if (const QString* value = image.field(each.field))
                addField(owner, "image",
                         {std::string(each.key), each.field == "trans" ? u'#' + *value : *value});
    }

    JsonValue shape(const Element& element)
    {
        if (element.name == "text") {
            JsonValue text = object(element);
            text.ensure("text", JsonValue::string(element.text));
            return text;
        }
        if (!element.field("points"))
            return JsonValue::boolean(true);
        JsonValue points = emptyArray();
        for (const QString& pair : element.fieldOr("points").split(u' ', Qt::SkipEmptyParts)) {
            JsonValue& point = points.items.emplace_back(emptyObject());
            point.ensure("x", numberOrString(pair.section(u',', 0, 0)));
            point.ensure("y", numberOrString(pair.section(u',', 1)));
        }
        return points;
    }

    void addData(JsonValue& layer, const Element& data)
    {
        if (!data.field("encoding"))
            m_losses.append(Tr::tr("the encoding of cells as XML elements; they become an array"));
        if (data.fieldOr("encoding") == "base64") {
            layer.ensure("encoding", JsonValue::string("base64"));
            layer.ensure("compression", JsonValue::string(data.fieldOr("compression")));
        }
        if (data.cells) {
            layer.ensure("data", {.kind = JsonKind::Cells, .cells = data.cells, .formerKey = "chunks"});
            return;
        }
        JsonValue chunks{.kind = JsonKind::Array, .formerKey = "data"};
        CellRect bounds;
        for (const Element& chunk : data.children) {
            chunks.items.push_back(object(chunk));
            bounds = bounds.united(chunk.cells ? chunk.cells->area.alignedTo({16, 16}) : CellRect());
        }
        layer.ensure("chunks", std::move(chunks));
        // Engines size the layer from these, so they follow the chunks.
        layer.ensure("startx", JsonValue::number(bounds.x));
        layer.ensure("starty", JsonValue::number(bounds.y));
        layer.ensure("width", JsonValue::number(bounds.width));
        layer.ensure("height", JsonValue::number(bounds.height));
    }

    void addProperties(JsonValue& owner, const Element& properties)
    {
        for (const Element& property : properties.children) {
            if (!m_isKeyed) {
                owner.ensure("properties", emptyArray()).items.push_back(typedValue(property));
                continue;
            }
            const std::string name = property.fieldOr("name").toStdString();
            owner.ensure("properties", emptyObject()).ensure(name, value(property));
            owner.ensure("propertytypes", emptyObject())
                .ensure(name, JsonValue::string(property.fieldOr("type", "string")));
        }
    }

    JsonValue typedValue(const Element& property)
    {
        JsonValue result = emptyObject(&property);
        result.ensure("value", value(property));
        for (const Field& field : property.fields)
            if (field.name != "value")
                addField(result, property.name, field);
        result.ensure("type", JsonValue::string("string"));
        return result;
    }

    JsonValue value(const Element& property)
    {
        const QString type = property.fieldOr("type");
        JsonValue result = type == "class" ? emptyObject() : emptyArray();
        for (const Element& child : property.children) {
            if (type == "list" && child.name == "item")
                result.items.push_back(typedValue(child));
            else if (type == "class" && child.name == "properties")
                for (const Element& member : child.children)
                    result.ensure(member.fieldOr("name").toStdString(), memberValue(member, property));
            else
                loseElement(child);
        }
        if (type == "class" || type == "list")
            return result;
        const QString text = property.fieldOr("value", property.text);
        if (type == "bool")
            return JsonValue::boolean(!text.isEmpty() && text != "0" && text.toLower() != "false");
        return type == "int" || type == "float" || type == "object" ? numberOrString(text)
                                                                    : JsonValue::string(text);
    }

    /// The members of a class are bare values, so only the types that a value shows or the project declares
    /// survive.
    JsonValue memberValue(const Element& member, const Element& owner)
    {
        const QString type = member.fieldOr("type", "string");
        const QString lost = member.fieldOr(
            "propertytype",
            isAmong(type.toStdString(), "string int float bool class list") ? QString() : type);
        const Property* declared = declarationOf(member, owner, m_types);
        const bool isDeclared =
            declared && declared->typeName == type && declared->customType == member.fieldOr("propertytype");
        if (!lost.isEmpty() && !isDeclared)
            m_losses.append(compose(Tr::tr("the type \"%1\" of the member \"%2\" in \"%3\""), lost,
                                    member.fieldOr("name"),
                                    owner.fieldOr("name", owner.fieldOr("propertytype"))));
        for (const Field& field : member.fields)
            if (!isAmong(field.name, "name type propertytype value"))
                m_losses.append(compose(Tr::tr("\"%1\" of <%2>"), field.name, member.name));
        JsonValue result = value(member);
        if (type == "float" && result.kind == JsonKind::Number &&
            result.text.find_first_of(".e") == std::string::npos)
            result.text += ".0";
        return result;
    }

    void addKeyedTile(JsonValue& tileset, const Element& element)
    {
        const std::string id = element.fieldOr("id").toStdString();
        JsonValue tile = emptyObject();
        for (JsonValue& member : object(element).items) {
            if (const std::string key = member.key; isAmong(key, "properties propertytypes"))
                tileset.ensure("tile" + key, emptyObject()).ensure(id, std::move(member));
            else if (member.key != "id")
                tile.items.push_back(std::move(member));
        }
        if (!tile.items.empty())
            tileset.ensure("tiles", emptyObject()).ensure(id, std::move(tile));
    }

    bool m_isKeyed;
    const CustomTypes& m_types;
    QStringList m_losses;
};

} // namespace

JsonTranslation treeToJson(const Element& root, bool isKeyed, const CustomTypes& types)
{
    return TreeToJson(isKeyed, types).document(root);
}

} // namespace tw::tiled
