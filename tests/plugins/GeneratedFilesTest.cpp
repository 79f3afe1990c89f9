/// Files as scripts, exporters and old versions of Tiled write them.
#include "core/vfs/Paths.h"
#include "tests/support/Maps.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tw::test {
namespace {

QString faultyMapPath(const QString& name)
{
    return projectPath("tests/data/faults/maps") + u'/' + name;
}

/// With ' for " in both.
QByteArray mapAround(const QByteArray& inside)
{
    QByteArray text =
        inside.startsWith('<')
            ? "<map orientation='orthogonal' width='2' height='2' tilewidth='16' tileheight='16'>"
              "<tileset firstgid='1' source='t.tsx'/>" +
                  inside + "</map>"
            : "{'type':'map','orientation':'orthogonal','width':2,'height':2,'tilewidth':16,"
              "'tileheight':16," +
                  inside + "}";
    return text.replace('\'', '"');
}

QJsonObject convertedToJson(const QString& path, const QString& extension)
{
    const Scratch scratch;
    cli({"map", "convert", path, "-o", scratch.path("out." + extension)});
    return QJsonDocument::fromJson(contentsOf(scratch.path("out." + extension))).object();
}

} // namespace

class GeneratedFilesTest : public QObject {
    Q_OBJECT

private slots:
    void samplesOpenAndSaveUnchanged()
    {
        const QStringList names = QDir(faultyMapPath("generated")).entryList({"*.tmx", "*.tmj"});
        QCOMPARE(names.size(), 7);
        for (const QString& name : names) {
            const QString path = faultyMapPath("generated/" + name);
            QCOMPARE(bytesOf(openMap(path), path), contentsOf(path));
        }
        QCOMPARE(openMap(faultyMapPath("generated/signed-data.tmj")).layers[0].tiles.at({}),
                 flipHorizontal | 1);
        QCOMPARE(rowsOf(openMap(faultyMapPath("generated/float-data.tmj"))), (QStringList{"12", "34"}));
        const Map animated = openMap(faultyMapPath("generated/fraction-duration.tmj"));
        QCOMPARE(animated.tilesets[0].tileset->tile(0)->animation[0].milliseconds, 83);
    }

    void aLooseSpellingMeansThePlainOne_data()
    {
        QTest::addColumn<QByteArray>("loose");
        QTest::addColumn<QByteArray>("plain");
        const auto row = [](const char* name, const QByteArray& loose, const QByteArray& plain) {
            QTest::newRow(name) << mapAround(loose) << mapAround(plain);
        };
        const auto csv = [](const QByteArray& cells) {
            return "<layer><data encoding='csv'>" + cells + "</data></layer>";
        };
        const auto array = [](const QByteArray& rest) {
            return "'layers':[{'type':'tilelayer'" + rest + "}]";
        };
        const auto object = [](const QByteArray& members) {
            return "'layers':[{'type':'objectgroup','objects':[{" + members + "}]}]";
        };
        row("floats", csv("1.0,2e0,3.00,4"), csv("1,2,3,4"));
        row("signed", csv("-2147483647,-1,3,4"), csv("2147483649,0,3,4"));
        row("gaps", csv(",,3,4"), csv("0,0,3,4"));
        row("no cells", csv(" "), csv("0,0,0,0"));
        row("no base64", "<layer><data encoding='base64' compression='zlib'/></layer>", csv("0,0,0,0"));
        row("few elements", "<layer><data><tile gid='1'/><tile gid='-1'/><tile gid='3.0'/></data></layer>",
            csv("1,0,3,0"));
        row("empty gids", "<layer><data><tile gid=''/><tile gid=''/><tile/><tile gid='4'/></data></layer>",
            csv("0,0,0,4"));
        row("placeholders",
            "<objectgroup id='-1' opacity='' visible='2' offsetx='None'>"
            "<object id='' gid='-1' x='NaN' width='undefined' rotation='null'/></objectgroup>",
            "<objectgroup><object/></objectgroup>");
        row("texts as cells", array(",'data':['1','2','3','4']"), array(",'data':[1,2,3,4]"));
        row("no data", array(""), array(",'data':[0,0,0,0]"));
        row("null data", array(",'data':null"), array(",'data':[0,0,0,0]"));
        row("unknown words", "'renderorder':'rightdown','staggeraxis':'','staggerindex':'none','layers':[]",
            "'layers':[]");
        row("unset ids", "'nextobjectid':-1,'nextlayerid':'','hexsidelength':-1,'layers':[]", "'layers':[]");
        row("empty tables",
            "'tilesets':{},'editorsettings':[],'layers':[{'type':'objectgroup','objects':{}}]",
            "'layers':[{'type':'objectgroup'}]");
        row("no shapes", object("'polygon':false,'polyline':{},'text':'','properties':''"), object(""));
        row("zeros left out", object("'polygon':[{},{'x':4},{'y':4}]"),
            object("'polygon':[{'x':0,'y':0},{'x':4,'y':0},{'x':0,'y':4}]"));
        row("a signed tile object", object("'gid':-2147483647"), object("'gid':2147483649"));
        row("a loose tileset",
            "'tilesets':[{'firstgid':1.0,'tilecount':-1,'fillmode':'','tileoffset':{'x':1.6},"
            "'tiles':[{'objectgroup':[],'animation':[{'duration':16.67}]}]}]",
            "'tilesets':[{'firstgid':1,'tilewidth':0,'tileheight':0,'tileoffset':{'x':2,'y':0},"
            "'tiles':[{'id':0,'animation':[{'tileid':0,'duration':17}]}]}]");
    }

    void aLooseSpellingMeansThePlainOne()
    {
        QFETCH(const QByteArray, loose);
        QFETCH(const QByteArray, plain);
        const QString path = casePath(loose.startsWith('<') ? "loose.tmx" : "loose.tmj");
        const Map opened = valueOf(parseMap(loose, path)).map;
        QCOMPARE(meaningOf(opened), meaningOf(valueOf(parseMap(plain, path)).map));
        QCOMPARE(bytesOf(opened, path), loose);

        Map edited = opened;
        edited.renderOrder = RenderOrder::LeftUp;
        for (Layer& layer : edited.layers) {
            layer.opacity = 0.5;
            if (layer.kind == LayerKind::Tiles)
                layer.tiles.fill({0, 0, 2, 2}, 7);
            for (MapObject& each : layer.objects.editAll())
                each.position = {3, 4};
        }
        QCOMPARE(meaningOf(valueOf(parseMap(bytesOf(edited, path), path)).map), meaningOf(edited));
    }

    void anInfiniteMapNeedsNoSize()
    {
        const Map map =
            valueOf(parseMap(R"({"orientation":"orthogonal","infinite":true,"tilewidth":8,"tileheight":8,
            "layers":[{"type":"tilelayer","chunks":[{"width":1,"height":1,"data":[5]}]}]})",
                             "a.tmj"))
                .map;
        QCOMPARE(map.layers[0].tiles.at({}), 5U);
    }

    void conversionStatesWhatAnOldFileLeavesOut()
    {
        const QString path = faultyMapPath("old-tileset-counts/map.tmx");
        QCOMPARE(bytesOf(openMap(path), path), contentsOf(path));
        const Scratch scratch;
        const QByteArray image = "<image source='" + (folderOf(path) + "/t.png").toUtf8() + "'/>";
        const QString alone =
            scratch.write("t.tsx", "<tileset tilewidth='16' tileheight='16'>" + image + "</tileset>");
        for (const QJsonObject& tileset :
             {convertedToJson(path, "tmj")["tilesets"].toArray().first().toObject(),
              convertedToJson(alone, "tsj")}) {
            QCOMPARE(tileset["tilecount"].toInt(), 8);
            QCOMPARE(tileset["columns"].toInt(), 4);
            QCOMPARE(QSize(tileset["imagewidth"].toInt(), tileset["imageheight"].toInt()), QSize(64, 32));
        }

        const QString old = scratch.write("old.tmx", mapAround("<objectgroup><object gid='1'/></objectgroup>"
                                                               "<imagelayer x='5' y='6'/>"));
        const QJsonArray layers = convertedToJson(old, "tmj")["layers"].toArray();
        QCOMPARE(layers[0]["objects"][0]["width"].toInt(), 16);
        QCOMPARE(layers[1]["offsety"].toInt(), 6);
    }
};

TILEWRIGHT_TEST(GeneratedFilesTest)

} // namespace tw::test

#include "GeneratedFilesTest.moc"
