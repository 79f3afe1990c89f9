#include "widgets/features/audio/Studio.h"

#include "core/audio/ClipEdits.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/Waiting.h"
#include "widgets/dialogs/FileDialogs.h"

#include <QLocale>
#include <QRandomGenerator>

namespace tw {

Studio::Studio(Shell& shell) : m_shell(shell), m_document(shell.store())
{
    connect(&m_document, &MixDocument::changed, this, [this](double seconds) {
        if (mix().rate != m_playedRate || mix().tracks.isEmpty())
            halt();
        m_player.change(mix(), m_document.stems(), seconds);
        select(selected() || mix().tracks.isEmpty() ? m_selected : mix().tracks.last().id);
    });
    connect(&m_document, &Document::stateChanged, this, &Studio::moved);
    connect(&m_player, &Player::advanced, this, [this](const Player::Readings& readings) {
        m_readings = readings;
        emit moved();
    });
    connect(&m_player, &Player::stopped, this, [this](const QString& cause) {
        if (cause.isEmpty())
            m_readings.position = 0;
        else
            m_shell.notify(cause, true);
        halt();
    });
}

void Studio::select(int id)
{
    m_selected = id;
    emit changed();
    m_shell.actions().refresh();
}

void Studio::chooseDevice(const QAudioDevice& device)
{
    m_shell.settings().setValue(audioDeviceSetting, device.id());
    if (isPlaying()) {
        halt();
        togglePlaying();
    }
}

void Studio::halt()
{
    m_player.stop();
    m_readings.meters.clear();
    emit moved();
    m_shell.actions().refresh();
}

void Studio::togglePlaying()
{
    if (isPlaying())
        return halt();
    m_playedRate = mix().rate;
    if (m_readings.position >= lengthOf(mix(), m_document.stems()))
        m_readings.position = 0;
    m_shell.check(m_player.play(device(), mix(), m_document.stems(), m_readings.position));
}

void Studio::seek(qint64 frame)
{
    m_readings.position = std::max<qint64>(0, frame);
    m_player.seek(m_readings.position);
    emit moved();
}

void Studio::addSounds(const QStringList& locations)
{
    if (mix().tracks.size() + locations.size() > Mix::mostTracks)
        return m_shell.notify(compose(Tr::tr("A mix has at most %1 tracks."), Mix::mostTracks), true);
    const Result<QList<Stem>> stems =
        waitFor(m_shell, Tr::tr("Opening sounds"), [&](const Cancel& cancel) -> Result<QList<Stem>> {
            QList<Stem> opened;
            for (const QString& location : locations) {
                if (cancel.stop_requested())
                    return cancelled({});
                opened.append(openStem(m_shell.formats(), location));
            }
            return opened;
        });
    m_document.change([&](Mix& mix) {
        for (qsizetype i = 0; stems && i < stems->size(); ++i) {
            const Stem& stem = stems->at(i);
            const Track track = trackFor(locations[i]);
            if (!stem.bytes) {
                m_shell.reportUnopened(*stem.fault);
                continue;
            }
            m_document.putStem(track.clip.location, stem);
            m_selected = mix.add(track, stem.facts);
        }
    });
}

void Studio::addTone()
{
    m_document.change([this](Mix& mix) {
        m_selected = mix.add(
            {.name = Tr::tr("Tone"), .clip = {.location = {}, .start = mix.secondsOf(m_readings.position)}});
    });
}

void Studio::playSelected()
{
    if (const Track* track = selected(); track && !device().isNull()) {
        seek(mix().framesIn(track->clip.start));
        if (!isPlaying())
            togglePlaying();
    }
}

void Studio::addEffect(dsp::Preset preset)
{
    const Clip clip{{},
                    effectOf(preset, QRandomGenerator::global()->generate()),
                    isPlaying() ? 0 : mix().secondsOf(m_readings.position)};
    m_document.change([&](Mix& mix) {
        m_selected = mix.add({.name = presetTitles().at(static_cast<int>(preset)), .clip = clip});
    });
    playSelected();
}

void Studio::changeTone(const dsp::Tone& tone)
{
    m_document.changeTrack(m_selected, [&](Track& track) { track.clip.tone = tone; });
    playSelected();
}

void Studio::setLoop(qint64 start, qint64 end, const QString& control)
{
    const FrameRange before = loopOf(mix(), m_document.stems());
    for (qint64* place : {&start, &end})
        if (*place != before.start && *place != before.end() && m_snap != Snap::Clips)
            *place = m_snap == Snap::Beats ? nearestBeat(mix(), *place)
                                           : nearestZeroCrossing(mix(), m_document.stems(), *place);
    m_document.change(
        [&](Mix& mix) {
            mix.loop = {std::min(start, end), std::abs(end - start)};
            mix.loops = true;
        },
        control);
}

QStringList presetTitles()
{
    return {Tr::tr("Coin"),      Tr::tr("Jump"),     Tr::tr("Laser"), Tr::tr("Hit"),
            Tr::tr("Explosion"), Tr::tr("Power-up"), Tr::tr("Blip"),  Tr::tr("Anything")};
}

void Studio::locate(int id)
{
    const QString old = mix().track(id)->clip.location;
    const QString path = askWhatToOpen(m_shell, compose(Tr::tr("Locate %1"), fileNameOf(old)), soundFilter());
    if (path.isEmpty())
        return;
    // An archive that has moved takes all its tracks along.
    const bool isArchive = old.contains("!/") && m_shell.formats().locations().openArchive(path);
    const QString from = isArchive ? old.section("!/", 0, 0) : folderOf(old);
    m_document.change([&](Mix& mix) {
        for (Track& track : mix.tracks) {
            QString& location = track.clip.location;
            if (m_document.stems().value(location).bytes || !location.startsWith(from))
                continue;
            const QString moved = track.id == id && !isArchive
                                      ? path
                                      : (isArchive ? path : folderOf(path)) + location.mid(from.size());
            if (const Stem stem = openStem(m_shell.formats(), moved); stem.bytes)
                m_document.putStem(location = moved, stem);
            else if (track.id == id)
                m_shell.reportUnopened(*stem.fault);
        }
    });
}

QString soundFilter()
{
    return fileFilter(Tr::tr("Sounds"), {"ogg", "wav", "flac", "xnb"}) + ";;" + Tr::tr("All files (*)");
}

QColor colorOfTrack(int id)
{
    return std::array<QRgb, 8>{
        0x3C82E6, 0x25AFA0, 0xEE8530, 0x9259DE, 0x55B548, 0xE058A8, 0xD0A51C, 0xE0424A}[(id + 7) % 8];
}

} // namespace tw
