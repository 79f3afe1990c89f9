/// An XML file with the place of every element and attribute in its text.
#pragma once

#include "plugins/tiled/TiledSource.h"

#include <QStringConverter>

namespace tw::tiled {

struct XmlAttribute {
    std::string_view name;
    /// From the white space before the name to the opening quote.
    std::string_view lead;
    /// Between the quotes, as spelled.
    std::string_view value;
};

/// An element, or with an empty name a comment or a processing instruction. All views are of the source.
struct XmlNode {
    std::string_view name;
    std::string_view whole;
    std::vector<XmlAttribute> attributes = {};
    /// From the last attribute to the end of the start tag.
    std::string_view tagEnd = {};
    /// Between the tags. For an element that closes itself, empty and at the end of `whole`.
    std::string_view content = {};
    /// Without the `<tile>` elements of a layer, which `content` stands for.
    std::vector<XmlNode> children = {};

    /// It stands for a run of objects, and has only a name and `whole`.
    bool isRun = false;

    bool closesItself() const { return tagEnd.ends_with("/>"); }
    bool hasChild(std::string_view childName) const
    {
        return std::ranges::find(children, childName, &XmlNode::name) != children.end();
    }
};

struct XmlSource : TiledSource {
    XmlSource(const QString& path, QByteArray bytes);
    XmlSource(const XmlSource& other, Blank tag);
    ~XmlSource() override;

    /// Fills `root` and returns the file's tree. Throws `Damage`.
    Element parse();
    std::unique_ptr<TiledSource> blankCopy() const override
    {
        return std::make_unique<XmlSource>(*this, Blank());
    }
    Element parseObject(ObjectSpan span) override { return parseObject(span, nullptr); }
    Element parseObject(ObjectSpan span, XmlNode* syntax);
    std::size_t offsetOf(const XmlNode& node) const { return node.whole.data() - text().data(); }

    XmlNode root;
    /// The encoding on disk; `bytes` is always UTF-8.
    QStringConverter::Encoding encoding = QStringConverter::Utf8;

private:
    /// What reading one object leaves for the next to use again.
    struct ObjectParser;
    std::unique_ptr<ObjectParser> m_objectParser;
};

} // namespace tw::tiled
