#include "core/analysis/atlas/AtlasPage.h"

#include "core/analysis/atlas/AtlasPicture.h"

#include <QBuffer>
#include <QXmlStreamWriter>

namespace tw {
namespace {

QString colorName(QRgb color)
{
    return QColor(color).name();
}

QString tenths(double number)
{
    return QString::number(number, 'f', 1);
}

QString pathData(const QPainterPath& path)
{
    QString data;
    for (int i = 0; i < path.elementCount(); ++i) {
        const QPainterPath::Element point = path.elementAt(i);
        data += compose("%1%2 %3",
                        QString(point.isMoveTo()    ? u'M'
                                : point.isLineTo()  ? u'L'
                                : point.isCurveTo() ? u'C'
                                                    : u' '),
                        tenths(point.x), tenths(point.y));
    }
    return data;
}

/// All text goes through the writer, which escapes it.
class PageWriter {
public:
    using Attributes = QList<std::pair<QString, QString>>;

    explicit PageWriter(QByteArray& bytes) : m_xml(&bytes) { m_xml.writeDTD("<!DOCTYPE html>"); }

    void element(const QString& name, const Attributes& attributes, const std::function<void()>& content = {})
    {
        m_xml.writeStartElement(name);
        for (const auto& [key, value] : attributes)
            m_xml.writeAttribute(key, value);
        if (content)
            content();
        m_xml.writeEndElement();
    }

    void text(const QString& name, const QStringList& lines, const Attributes& attributes = {})
    {
        QStringList shown;
        std::ranges::transform(lines, std::back_inserter(shown), printable);
        element(name, attributes, [&] { m_xml.writeCharacters(shown.join(u'\n')); });
    }

    static Attributes placed(const QRectF& rect)
    {
        return {{"x", tenths(rect.x())},
                {"y", tenths(rect.y())},
                {"width", tenths(rect.width())},
                {"height", tenths(rect.height())}};
    }

    void box(const Atlas::Box& box, int index, const MapThumbnail& thumbnail)
    {
        QBuffer png;
        thumbnail.image.save(&png, "png");
        element("g", {{"id", compose("map%1", index)}}, [&] {
            text("title", QStringList{box.title} + box.findings);
            element("svg", placed(box.rect), [&] {
                element("rect", {{"width", "100%"}, {"height", "100%"}});
                const QRectF rect = box.fromMap.mapRect(thumbnail.bounds).translated(-box.rect.topLeft());
                if (!thumbnail.image.isNull())
                    element("image", placed(rect) + Attributes{{"preserveAspectRatio", "none"},
                                                               {"href", "data:image/png;base64," +
                                                                            png.data().toBase64()}});
            });
            element("rect",
                    placed(box.rect) + Attributes{{"class", "frame"},
                                                  {"stroke", colorName(atlas_colors::of(box))},
                                                  {"stroke-width", box.isCutOff || box.isStart ? "4" : "1"}});
        });
    }

    void picture(const Atlas& atlas, const QList<MapThumbnail>& thumbnails)
    {
        for (int map = 0; map < atlas.boxes.size(); ++map)
            box(atlas.boxes[map], map, thumbnails[map]);
        for (const Atlas::Arrow& arrow : atlas.arrows) {
            if (arrow.isHidden)
                continue;
            const Attributes look{{"d", pathData(arrow.line) + pathData(arrow.tip)},
                                  {"stroke", colorName(atlas_colors::of(arrow))},
                                  {"stroke-width", arrow.isBroken ? "2.4" : "1.5"},
                                  {"stroke-dasharray", arrow.isScripted ? "5 3" : "none"}};
            element("path", look, [&] { text("title", {arrow.title}); });
        }
        for (const Atlas::Box& each : atlas.boxes) {
            const QRectF room = Atlas::labelRectOf(each);
            text("text", {each.title},
                 {{"x", tenths(room.center().x())},
                  {"y", tenths(room.y() + 14)},
                  {"fill", colorName(each.findings.isEmpty() ? atlas_colors::text : atlas_colors::broken)}});
        }
    }

    void findings(const GameCheck& game)
    {
        for (const GameFinding& finding : game.findings) {
            element("tr", {{"class", finding.acceptedFor ? "accepted" : "new"}}, [&] {
                const QString file = game.graph.profile().relativePathOf(finding.file) +
                                     (finding.line > 0 ? u':' + toText(finding.line) : QString());
                const int map = game.graph.indexOf(finding.file);
                element("td", {}, [&] {
                    text("a", {file},
                         map == Warp::noMap ? Attributes() : Attributes{{"href", compose("#map%1", map)}});
                });
                text("td", {nameOf(finding.kind)});
                text("td", {finding.acceptedFor
                                ? compose(Tr::tr("%1 (accepted: %2)"), finding.message, *finding.acceptedFor)
                                : finding.message});
            });
        }
    }

private:
    QXmlStreamWriter m_xml;
};

} // namespace

QByteArray atlasPage(const Atlas& atlas, const GameCheck& game, const QList<MapThumbnail>& thumbnails)
{
    const QString style = compose(
        "body{background:%1;color:%2;font:14px sans-serif;margin:24px} a[href]{color:%3} td{padding:2px 12px "
        "2px 0;vertical-align:top;white-space:nowrap} td:last-child{white-space:normal} "
        ".accepted{opacity:.5} div{overflow:auto;max-height:85vh} path,.frame{fill:none} "
        "path:hover{stroke:%4;stroke-width:4} g:target .frame{stroke:%4;stroke-width:10} "
        "text{text-anchor:middle;stroke:%1;stroke-width:4;paint-order:stroke}",
        colorName(atlas_colors::ground), colorName(atlas_colors::text), colorName(atlas_colors::warp),
        colorName(atlas_colors::route));
    const QString width = tenths(atlas.size.width());
    QByteArray bytes;
    PageWriter page(bytes);
    page.element("html", {}, [&] {
        page.element("head", {}, [&] {
            page.element("meta", {{"charset", "utf-8"}});
            page.text("title", {atlas.title});
            page.text("style", {style});
        });
        page.element("body", {}, [&] {
            page.text("h1", {atlas.title + ": " + atlas.summary});
            page.text("p", {atlasLegend()});
            page.element("div", {}, [&] {
                page.element(
                    "svg",
                    {{"viewBox", compose("0 0 %1 %2", width, tenths(atlas.size.height()))},
                     {"style", compose("min-width:%1px;max-width:%2px", tenths(atlas.size.width() * 0.7),
                                       tenths(atlas.size.width() * 1.5))}},
                    [&] { page.picture(atlas, thumbnails); });
            });
            if (!game.findings.isEmpty())
                page.element("table", {}, [&] { page.findings(game); });
        });
    });
    return bytes;
}

} // namespace tw
