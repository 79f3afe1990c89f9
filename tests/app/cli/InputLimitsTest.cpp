#include "tests/support/Archives.h"
#include "tests/support/Maps.h"

namespace tw::test {

class InputLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void hugeInputIsRefusedByNameInLittleMemory()
    {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("Sanitizers reserve more address space than the cap");
#endif
        const Scratch scratch;
        const QByteArray map = R"(<map orientation="orthogonal" tilewidth="8" tileheight="8" )";
        QByteArray entities = "<!DOCTYPE map [<!ENTITY e0 \"lol\">";
        for (int i = 1; i < 12; ++i)
            entities += compose("<!ENTITY e%1 \"%2\">", i, compose("&e%1;", i - 1).repeated(10)).toUtf8();
        // Entries that all claim the same megabyte.
        QByteArray pak = "PACK" + u32(12 + (1 << 20)) + u32(64 * 4000) + QByteArray(1 << 20, 0);
        for (int i = 0; i < 4000; ++i)
            pak += QByteArray::number(i).leftJustified(56, 0) + u32(12) + u32(1 << 20);
        for (const auto& [command, name, bytes, cause] :
             std::vector<std::tuple<QString, QString, QByteArray, QString>>{
                 {"map info", "wide.tmx", map + R"(width="2000000000" height="2000000000"/>)",
                  "past the limit"},
                 {"map info", "deep.tmx",
                  map + R"(width="1" height="1">)" + QByteArray("<group>").repeated(200'000) +
                      QByteArray("</group>").repeated(200'000) + "</map>",
                  "past the limit"},
                 {"map info", "laughs.tmx", entities + "]>" + map + R"(width="1" height="1">&e11;</map>)",
                  "entities"},
                 {"archive verify", "bomb.pak", pak, "times its own size"},
                 {"sprite seed", "huge.ppm", "P6 30000 30000 255\n", "limit"}}) {
            const Run refused = cliUnder("-v 2097152", command.split(u' ') << scratch.write(name, bytes));
            QCOMPARE(refused.exitCode, 1);
            VERIFY_CONTAINS(refused.errors, name);
            VERIFY_CONTAINS(refused.errors, cause);
        }
    }
};

TILEWRIGHT_TEST(InputLimitsTest)

} // namespace tw::test

#include "InputLimitsTest.moc"
