#include "tests/support/Archives.h"
#include "tests/widgets/Window.h"
#include "widgets/features/Features.h"
#include "widgets/features/recovery/Recovery.h"

#include <QLibraryInfo>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QSet>
#include <QXmlStreamReader>

namespace tw::test {
namespace {

/// By source text.
QMap<QString, QString> translationsIn(const QString& path)
{
    QMap<QString, QString> texts;
    QString source;
    for (QXmlStreamReader xml(contentsOf(path)); !xml.atEnd(); xml.readNext()) {
        if (xml.isStartElement() && xml.name() == u"source")
            source = xml.readElementText();
        else if (xml.isStartElement() && xml.name() == u"translation")
            texts[source] = xml.attributes().hasAttribute("type") ? QString() : xml.readElementText();
    }
    return texts;
}

QSet<QString> placeholdersIn(const QString& text)
{
    QSet<QString> found;
    for (const QRegularExpressionMatch& match : QRegularExpression("%\\d").globalMatch(text))
        found.insert(match.captured());
    return found;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void noTextIsLeftUntranslated()
    {
        const Scratch scratch;
        QCOMPARE(run(QLibraryInfo::path(QLibraryInfo::BinariesPath) + "/lupdate",
                     {"-silent", "-I", projectPath({}), projectPath("app"), projectPath("core"),
                      projectPath("plugins"), projectPath("widgets"), "-extensions", "cpp,h", "-ts",
                      scratch.path("all.ts")})
                     .exitCode,
                 0);
        const QStringList sources = translationsIn(scratch.path("all.ts")).keys();
        QVERIFY(sources.size() > 1000);
        for (const QString language : {"de", "ja"}) {
            const QMap<QString, QString> texts =
                translationsIn(projectPath(compose("translations/tilewright_%1.ts", language)));
            for (const QString& source : sources)
                QVERIFY2(!texts[source].isEmpty() && placeholdersIn(texts[source]) == placeholdersIn(source),
                         qPrintable(language + ": " + source));
        }
    }
};

TILEWRIGHT_TEST(TranslationsTest)

} // namespace tw::test

#include "TranslationsTest.moc"
