#include "tests/parsers/Parsers.h"
#include "tests/support/Libraries.h"
#include "tests/support/Maps.h"

#include <QFileInfo>
#include <QFileInfoList>

namespace tw::test {

class FuzzTest : public QObject {
    Q_OBJECT

private slots:
    /// The short, seeded part of scripts/fuzz. Files whose names begin with "seed" are sound.
    void everyParserTakesItsSeedsAndSurvivesFindingsAndMutations()
    {
        Dice dice(10);
        for (const Parser& parser : allParsers(formats())) {
            const QFileInfoList files =
                QDir(projectPath("tests/data/fuzz/" + parser.name)).entryInfoList(QDir::Files);
            QVERIFY2(!files.isEmpty(), qPrintable(parser.name));
            for (const QFileInfo& file : files) {
                const QByteArray original = contentsOf(file.filePath());
                QVERIFY2(parser.feed(original) || !file.fileName().startsWith("seed") ||
                             (file.fileName() == "seed-lzx" && !isBuiltWith(Library::Mspack)),
                         qPrintable(file.filePath()));
                for (int round = 0; round < 100; ++round) {
                    QByteArray bytes = original.left(
                        dice.oneIn(8) ? dice.between(1, static_cast<int>(original.size())) : original.size());
                    for (int count = dice.between(1, 3); count > 0; --count)
                        bytes[dice.between(0, static_cast<int>(bytes.size()) - 1)] = static_cast<char>(
                            dice.oneOf(std::array{0, 255, 127, int{'9'}, int{'-'}, dice.between(0, 255)}));
                    parser.feed(bytes);
                }
            }
        }
    }

    void textReadsTheSameWithAByteOrderMarkAndOtherLineEnds()
    {
        const QStringList texts{"tmx",   "tmj",   "ldtk",    "map",       "scen",
                                "twrun", "twmix", "palette", "mask",      "tiled-project",
                                "world", "atlas", "pin",     "rule-list", "rule-map"};
        for (const Parser& parser : allParsers(formats())) {
            for (const QFileInfo& file :
                 QDir(projectPath("tests/data/fuzz/" + parser.name)).entryInfoList({"seed*"})) {
                const QByteArray plain =
                    contentsOf(file.filePath()).replace("\r\n", "\n").replace("\xEF\xBB\xBF", "");
                for (const char* lineEnd : {"\r\n", "\r"})
                    QVERIFY2(!texts.contains(parser.name) ||
                                 parser.feed("\xEF\xBB\xBF" + QByteArray(plain).replace("\n", lineEnd)),
                             qPrintable(file.filePath()));
            }
        }
    }
};

TILEWRIGHT_TEST(FuzzTest)

} // namespace tw::test

#include "FuzzTest.moc"
