#include "core/base/Plural.h"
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

struct Message {
    bool isPlural = false;
    /// One, or one for each plural form. None while the translation is unfinished.
    QStringList forms;
};

/// By source text.
QMap<QString, Message> messagesIn(const QString& path)
{
    QMap<QString, Message> messages;
    QString source;
    bool isPlural = false;
    bool isFinished = false;
    for (QXmlStreamReader xml(contentsOf(path)); !xml.atEnd(); xml.readNext()) {
        if (!xml.isStartElement())
            continue;
        if (xml.name() == u"message") {
            isPlural = xml.attributes().value("numerus") == u"yes";
        } else if (xml.name() == u"source") {
            source = xml.readElementText();
            messages[source].isPlural = isPlural;
        } else if (xml.name() == u"translation") {
            isFinished = !xml.attributes().hasAttribute("type");
            if (isFinished && !isPlural)
                messages[source].forms.append(xml.readElementText());
        } else if (xml.name() == u"numerusform" && isFinished) {
            messages[source].forms.append(xml.readElementText());
        }
    }
    return messages;
}

QSet<QString> placeholdersIn(const QString& text)
{
    QSet<QString> found;
    for (const QRegularExpressionMatch& match : QRegularExpression("%(\\d|n)").globalMatch(text))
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
        const QMap<QString, Message> wanted = messagesIn(scratch.path("all.ts"));
        QVERIFY(wanted.size() > 1000);
        const QMap<QString, int> pluralForms{{"en", 2}, {"de", 2}, {"ja", 1}};
        for (const QString& language : pluralForms.keys()) {
            const QMap<QString, Message> messages =
                messagesIn(projectPath(compose("translations/tilewright_%1.ts", language)));
            for (const QString& source : wanted.keys()) {
                const QByteArray where = (language + ": " + source).toUtf8();
                const bool isPlural = wanted[source].isPlural;
                QVERIFY2(isPlural || !source.contains("%n"), where);
                if (language == "en" && !isPlural) {
                    QVERIFY2(!messages.contains(source), where);
                    continue;
                }
                const Message message = messages.value(source);
                QVERIFY2(message.isPlural == isPlural, where);
                QVERIFY2(message.forms.size() == (isPlural ? pluralForms[language] : 1), where);
                for (const QString& form : message.forms)
                    QVERIFY2(!form.isEmpty() && placeholdersIn(form) == placeholdersIn(source), where);
            }
        }
    }

    void aCountChoosesItsForm()
    {
        QCOMPARE(Tr::tr("%n problems", nullptr, 0), "0 problems");
        QCOMPARE(Tr::tr("%n problems", nullptr, 1), "1 problem");
        QCOMPARE(Tr::tr("%n problems", nullptr, 2), "2 problems");
        QCOMPARE(Tr::tr(" cells", nullptr, pluralCount(1.0)), " cell");
        for (const int count : {pluralCount(-1), pluralCount(1.5), pluralCount((1LL << 32) + 1)})
            QCOMPARE(Tr::tr(" cells", nullptr, count), " cells");
    }

    void aLanguageWithoutATranslationGetsEnglishPlurals()
    {
        const Scratch scratch;
        QFile map(scratch.path("narrow.map"));
        QVERIFY(map.open(QIODevice::WriteOnly));
        map.write("type octile\nheight 1\nwidth 2\nmap\n.\n");
        map.close();
        const QString program = QCoreApplication::applicationDirPath() + "/tilewright-cli";
        const auto errorsIn = [&](const QString& language) {
            return run("env", {"LANGUAGE=" + language, "LC_ALL=" + language + ".UTF-8", program, "map",
                               "info", map.fileName()})
                .errors;
        };
        VERIFY_CONTAINS(errorsIn("en_GB"), "has 1 cell,");
        VERIFY_CONTAINS(errorsIn("fr_FR"), "has 1 cell,");
        VERIFY_CONTAINS(errorsIn("de_DE"), "hat 1 Zelle,");
    }
};

TILEWRIGHT_TEST(TranslationsTest)

} // namespace tw::test

#include "TranslationsTest.moc"
