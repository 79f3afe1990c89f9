#include "core/archives/Assets.h"
#include "core/vfs/FileTypes.h"
#include "tests/support/Archives.h"
#include "tests/support/Libraries.h"

namespace tw::test {
namespace {

QStringList linesOf(const QString& name)
{
    return QString(contentsOf(sharedPath("archives/" + name))).split(u'\n', Qt::SkipEmptyParts);
}

/// "name, size, hash" with tabs between, for each entry.
QStringList listingOf(const Archive& archive)
{
    QStringList rows;
    for (int i = 0; i < archive.count(); ++i)
        rows.append(compose("%1\t%2\t%3", archive.entries()[i].name, archive.entries()[i].size,
                            QString(sha256Of(archive.read(i)))));
    return rows;
}

QStringList sorted(QStringList rows)
{
    rows.sort();
    return rows;
}

} // namespace

class ArchiveListingsTest : public QObject {
    Q_OBJECT

private slots:
    void everyExpectedRowMatches()
    {
        REQUIRE_LIBRARY(Mspack);
        REQUIRE_SHARED();
        QMap<QString, QStringList> expected;
        for (const QString& line : linesOf("expected.tsv").mid(1))
            expected[line.section(u'\t', 0, 0)].append(line.section(u'\t', 1, 3));
        QVERIFY(expected.size() > 50);
        for (const auto& [name, rows] : expected.asKeyValueRange()) {
            const QString path = sharedPath("archives/" + name);
            if (name.startsWith("dcl/") || name.endsWith(".xnb")) {
                const QByteArray body =
                    valueOf(decodeGameAsset(formats(), valueOf(assetFileAt(formats(), path))))
                        .value()
                        .unpacked;
                QCOMPARE(compose("%1 %2\t%3", name, body.size(), QString(sha256Of(body))),
                         name + u' ' + rows.first().section(u'\t', 1));
            } else if (name.startsWith("fez/") || name.startsWith("outcast/")) {
                QCOMPARE(listingOf(*openArchive(path)), rows);
            } else {
                QCOMPARE(sorted(listingOf(*openArchive(path))), sorted(rows));
            }
        }
    }

    void debianGamesMatchOtherReaders_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"freedoom2.wad", "quakespasm.pak", "0ufos.pk3", "pak6-patch085.pk3"})
            QTest::newRow(name) << QString(name);
    }

    void debianGamesMatchOtherReaders()
    {
        REQUIRE_SHARED();
        QFETCH(QString, name);
        const QStringList lines = linesOf("debian/" + name + ".tsv");
        const QString path = lines.first().mid(2).section(u',', 0, 0);
        REQUIRE_OUTSIDE(QFile::exists(path), "the games' data in scripts/packages.txt");
        QCOMPARE(sorted(listingOf(*openArchive(path))), sorted(lines.mid(1)));
    }

    void fezEntriesGetTheirExtensionsFromTheirBytes()
    {
        REQUIRE_SHARED();
        const SharedArchive archive = openArchive(sharedPath("archives/fez/sample.pak"));
        QCOMPARE(filePathOf(*archive, archive->find("song/lead.in").value()), "song/lead.in.ogg");
        QCOMPARE(filePathOf(*archive, archive->find("LEVELS\\Sample").value()), "levels/sample.xnb");
    }

    void aVpkWhoseEntriesShareTheirDataCannotFillTheDisk()
    {
        const Scratch scratch;
        constexpr int size = 1 << 20;
        const QByteArray entry =
            QByteArray("a", 2) + u32(0) + u32(0x7FFF0000) + u32(0) + u32(size) + "\xFF\xFF";
        const QByteArray tree = QByteArray("bin\0 ", 6) + entry.repeated(2000) + QByteArray(3, '\0');
        const QString path = scratch.write("a.vpk", u32(0x55AA1234) + u32(1) + u32(tree.size()) + tree +
                                                        QByteArray(size, 'x'));
        VERIFY_CONTAINS(problemOf(formats().locations().openArchive(path)), "times its own size");
    }

    void theFormatComesFromTheContent()
    {
        REQUIRE_SHARED();
        const Scratch scratch;
        const QMap<QString, QString> ids{{"fez/sample.pak", "fez"}, {"outcast/packed.pak", "outcast"},
                                         {"pak/test.pak", "quake"}, {"zip/names.pk3", "zip"},
                                         {"grp/test.grp", "grp"},   {"vpk/single-v2.vpk", "vpk"}};
        for (const auto& [name, id] : ids.asKeyValueRange())
            QCOMPARE(openArchive(scratch.write(id + ".wad", contentsOf(sharedPath("archives/" + name))))
                         ->traits()
                         .format,
                     id);
    }
};

TILEWRIGHT_TEST(ArchiveListingsTest)

} // namespace tw::test

#include "ArchiveListingsTest.moc"
