#include "core/art/PinsDocument.h"

#include "core/editing/documents/DocumentStore.h"
#include "tests/support/Maps.h"

namespace tw::test {

class PinsDocumentTest : public QObject {
    Q_OBJECT

private slots:
    void theFolderFollowsEachStepAndKeepsAnotherEditorsPins()
    {
        const Scratch scratch;
        const auto pinOf = [](const QString& name, int side) {
            QImage frame(side, side, QImage::Format_ARGB32);
            frame.fill(Qt::red);
            return Pin{{name, {frame}}};
        };
        const auto stored = [&] {
            Problems problems;
            QStringList names;
            for (const Pin& pin : readPins(scratch.path("pins"), problems))
                names.append(pin.artwork.name);
            names.sort();
            return names.join(u' ');
        };
        PinsDocument mine(std::make_shared<DocumentStore>(formats()), scratch.path("pins"));
        PinsDocument theirs(std::make_shared<DocumentStore>(formats()), scratch.path("pins"));
        mine.setPins("Pin", {pinOf("a", 1)});
        theirs.setPins("Pin", {pinOf("b", 2)});
        mine.setPins("Unpin", {});
        QCOMPARE(stored(), "b");
        mine.undo();
        QCOMPARE(stored(), "a b");
        mine.redo();
        QCOMPARE(stored(), "b");
        QVERIFY(!mine.isModified());
    }
};

TILEWRIGHT_TEST(PinsDocumentTest)

} // namespace tw::test

#include "PinsDocumentTest.moc"
