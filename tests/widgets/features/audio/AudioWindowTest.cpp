#include "tests/support/Sounds.h"
#include "tests/widgets/Window.h"

#include <QAbstractScrollArea>
#include <QDoubleSpinBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QTableView>
#include <QToolButton>

namespace tw::test {

class AudioWindowTest : public QObject {
    Q_OBJECT

private slots:
    void stemsGoFromAnArchiveToAnExport()
    {
        REQUIRE_PROGRAM("sox");
        Window window;
        const Scratch& scratch = window.scratch();
        writeWav(scratch, "stems/bass.wav", sineWave(50, 9000, 900));
        writeWav(scratch, "stems/lead.wav", {8000});
        cli({"archive", "pack", scratch.path("stems"), "--format", "fez", "-o", scratch.path("Music.pak")});
        window.shell().openFile(scratch.path("Music.pak"));
        auto& entries = window.find<QTableView>("Entries");
        QTRY_COMPARE(entries.model()->rowCount(), 2);
        entries.selectAll();
        window.trigger("Send to Mixer");
        QTest::mouseClick(&window.find<QToolButton>("lead: Solo"), Qt::LeftButton);
        window.find<QDoubleSpinBox>("Echo").setValue(0.5);
        window.find<QDoubleSpinBox>("lead: Level").setValue(-20);
        Window::press("Ctrl+Z");
        window.expectFileDialog(scratch.path("song.twmix"));
        Window::press("Ctrl+S");
        window.trigger("New Mix");

        QVERIFY(QFile::rename(scratch.path("Music.pak"), scratch.path("Moved.pak")));
        window.shell().openFile(scratch.path("song.twmix"));
        window.expectFileDialog(scratch.path("Moved.pak"));
        for (QPushButton* button : window.shell().findChildren<QPushButton*>())
            if (button->text() == "Locate…" && button->isVisible())
                button->click();
        window.expectFileDialog(scratch.path("song.wav"));
        Window::press("Ctrl+E");
        const Samples samples = samplesBySox(scratch.path("song.wav"));
        QCOMPARE((Samples{samples[0], samples[40], samples[2400], samples[4800]}),
                 (Samples{8000, 0, 4000, 1600}));
    }

    void aClipIsSplitAndSpaceIsNeverTypedIntoANumber()
    {
        Window window;
        window.trigger("Audio Workspace");
        window.trigger("Add Tone");
        QTest::mouseClick(window.find<QAbstractScrollArea>("Timeline").viewport(), Qt::LeftButton, {},
                          {150, 10});
        window.trigger("Split Clip");
        auto& start = window.find<QDoubleSpinBox>("Start");
        QVERIFY(start.value() > 0);
        QCOMPARE(window.find<QDoubleSpinBox>("Skip").value(), start.value());
        start.setFocus();
        const QSignalSpy played(window.shell().actions().withId("play-or-pause"), &QAction::triggered);
        Window::press("Space");
        QCOMPARE(played.size(), 1);
    }

    void aClipMovesOnlyWhenItIsReallyDragged()
    {
        Window window;
        window.trigger("Audio Workspace");
        window.trigger("Add Tone");
        QWidget* timeline = window.find<QAbstractScrollArea>("Timeline").viewport();
        for (const int by : {2, 100}) {
            QTest::mousePress(timeline, Qt::LeftButton, {}, {150, 80});
            QTest::mouseMove(timeline, {150 + by, 80});
            QTest::mouseRelease(timeline, Qt::LeftButton, {}, {150 + by, 80});
            QCOMPARE(window.find<QDoubleSpinBox>("Start").value() > 0, by == 100);
        }
    }
};

TILEWRIGHT_TEST(AudioWindowTest)

} // namespace tw::test

#include "AudioWindowTest.moc"
