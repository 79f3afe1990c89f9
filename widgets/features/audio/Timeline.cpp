#include "widgets/features/audio/Timeline.h"

#include "core/audio/ClipEdits.h"
#include "core/base/Random.h"
#include "widgets/canvas/ArrowKeys.h"
#include "widgets/controls/Labels.h"

#include <QScrollBar>

namespace tw {
namespace {

constexpr int rulerHeight = 22;
constexpr int headHeight = 36;
constexpr int leftMargin = 10;
constexpr int handleSize = 9;

} // namespace

Timeline::Timeline(Studio& studio) : m_studio(studio)
{
    setAccessibleName(Tr::tr("Timeline"));
    setFrameShape(QFrame::NoFrame);
    verticalScrollBar()->setSingleStep(16);
    horizontalScrollBar()->setSingleStep(24);
    connect(&studio, &Studio::changed, this, &Timeline::layOut);
    connect(&studio, &Studio::moved, this, [this] {
        if (const double x = xOf(m_studio.mix().secondsOf(m_studio.readings().position));
            !m_drag && (x < 0 || x > viewport()->width()))
            horizontalScrollBar()->setValue(horizontalScrollBar()->value() + qRound(x) - leftMargin);
        viewport()->update();
    });
}

void Timeline::layOut()
{
    const Mix& mix = m_studio.mix();
    const double seconds =
        1.08 *
        std::max(1.0, mix.secondsOf(std::max(mix.loop.end(), lengthOf(mix, m_studio.document().stems()))));
    // The scale holds still under a drag.
    if (!m_drag)
        m_pixelsPerSecond = m_zoom * std::max(50, viewport()->width() - leftMargin) / seconds;
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setRange(
        0,
        m_zoom > 1 ? static_cast<int>(std::min(1e9, seconds * m_pixelsPerSecond)) - viewport()->width() : 0);
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setRange(
        0,
        std::max(0, headHeight + static_cast<int>(mix.tracks.size()) * rowHeight() - viewport()->height()));
    viewport()->update();
}

int Timeline::rowHeight() const
{
    return std::clamp((viewport()->height() - headHeight) /
                          std::max(1, static_cast<int>(m_studio.mix().tracks.size())),
                      64, 240);
}

double Timeline::xOf(double seconds) const
{
    return leftMargin + seconds * m_pixelsPerSecond - horizontalScrollBar()->value();
}
double Timeline::secondsAt(double x) const
{
    return (x - xOf(0)) / m_pixelsPerSecond;
}

QRectF Timeline::rectOf(const Track& track) const
{
    const Mix& mix = m_studio.mix();
    const Stems& stems = m_studio.document().stems();
    const FrameRange span = spanOf(track.clip, mix.rate, stems);
    const qint64 end =
        track.clip.repeats || span.length == 0
            ? std::max({mix.loop.end(), lengthOf(mix, stems), span.length == 0 ? span.start + mix.rate : 0})
            : span.end();
    const auto row =
        static_cast<double>(std::ranges::find(mix.tracks, track.id, &Track::id) - mix.tracks.begin());
    return {xOf(track.clip.start), headHeight + row * rowHeight() + 3 - verticalScrollBar()->value(),
            std::max(4.0, mix.secondsOf(end - span.start) * m_pixelsPerSecond), rowHeight() - 4.0};
}

void Timeline::paintWave(QPainter& painter, const Track& track, const QRectF& box) const
{
    const SoundFacts facts = factsOf(track.clip, m_studio.mix().rate, m_studio.document().stems());
    const std::shared_ptr<const Waveform> waveform = m_studio.document().waveformOf(track.clip.location);
    const FrameRange own = track.clip.repeatedOf(facts);
    const auto step = std::max<qint64>(1, std::llround(facts.rate / m_pixelsPerSecond));
    for (int x = static_cast<int>(std::max(0.0, box.left()));
         x < std::min<double>(box.right(), viewport()->width()); ++x) {
        const qint64 first = wrapped(
            std::llround((std::max(0.0, secondsAt(x) - track.clip.start) + track.clip.skip) * facts.rate),
            own);
        float low = 0;
        float high = 0;
        for (qint64 i = 0; track.clip.location.isEmpty() && i < std::min<qint64>(step, 48); ++i) {
            const float sample = track.clip.tone.sampleAt(first + hashAt(i, x, 0) % step, facts.rate);
            std::tie(low, high) = std::pair(std::min(low, sample), std::max(high, sample));
        }
        for (qint64 i = first / Waveform::framesPerPeak;
             waveform &&
             i < std::min((first + step) / Waveform::framesPerPeak + 1, qint64{std::ssize(waveform->peaks)});
             ++i)
            std::tie(low, high) = std::pair(std::min(low, waveform->peaks[i].first / 127.0F),
                                            std::max(high, waveform->peaks[i].second / 127.0F));
        painter.fillRect(QRectF(x, box.center().y() - high * box.height() / 2, 1,
                                std::max(1.0, (high - low) * box.height() / 2)),
                         painter.brush());
    }
}

void Timeline::paintClip(QPainter& painter, const Track& track) const
{
    const QRectF whole = rectOf(track);
    const QRectF box = whole & QRectF(viewport()->rect().adjusted(-8, -rowHeight(), 8, rowHeight()));
    if (!box.intersects(viewport()->rect()))
        return;
    const std::optional<Problem> fault = m_studio.document().faultOf(track);
    const QColor color =
        m_studio.mix().isAudible(track) ? colorOfTrack(track.id) : palette().color(QPalette::PlaceholderText);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(m_studio.selected() == &track ? QPen(color, 2) : QPen(Qt::NoPen));
    painter.setBrush(QColor(color.red(), color.green(), color.blue(), 46));
    painter.drawRoundedRect(box, 4, 4);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setBrush(color);
    paintWave(painter, track, whole.adjusted(0, 16, 0, -2));

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().text().color());
    for (const auto& [edge, width] : {std::pair(whole.left(), track.clip.fadeIn * m_pixelsPerSecond),
                                      std::pair(whole.right(), -track.clip.fadeOut * m_pixelsPerSecond)}) {
        if (width != 0)
            painter.drawLine(QPointF(edge, box.bottom()), QPointF(edge + width, box.top()));
        if (m_studio.selected() == &track)
            painter.drawEllipse(QPointF(edge + width, box.top() + 3), handleSize / 2.0, handleSize / 2.0);
    }
    painter.drawText(QPointF(std::max(0.0, box.left()) + 10, box.top() + 14),
                     printable(fault ? compose("%1   ⚠ %2", track.name, fault->cause) : track.name));
}

void Timeline::paintRuler(QPainter& painter) const
{
    const Mix& mix = m_studio.mix();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(0, 0, viewport()->width(), headHeight, palette().window());
    constexpr std::array steps{0.01, 0.02, 0.05, 0.1,   0.2,   0.5,   1.0,    2.0,    5.0,
                               10.0, 30.0, 60.0, 120.0, 300.0, 600.0, 1800.0, 3600.0, 14400.0};
    const double step = *std::min(std::ranges::lower_bound(steps, 76 / m_pixelsPerSecond), steps.end() - 1);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    for (auto tick = static_cast<qint64>(std::max(0.0, secondsAt(0)) / step);
         xOf(static_cast<double>(tick) * step) < viewport()->width(); ++tick) {
        const double x = xOf(static_cast<double>(tick) * step);
        painter.drawLine(QPointF(x, 6), QPointF(x, rulerHeight));
        painter.drawText(QPointF(x + 4, rulerHeight - 6),
                         clockText(static_cast<double>(tick) * step, step < 0.1 ? 2
                                                                     : step < 1 ? 1
                                                                                : 0));
    }
    const FrameRange loop = loopOf(mix, m_studio.document().stems());
    const QRectF lane = QRectF(QPointF(xOf(mix.secondsOf(loop.start)), rulerHeight + 3),
                               QPointF(xOf(mix.secondsOf(loop.end())), headHeight - 2)) &
                        viewport()->rect();
    painter.fillRect(lane, mix.loops ? palette().link() : QColor(128, 128, 128, 70));
}

void Timeline::paintEvent(QPaintEvent* /*event*/)
{
    if (m_studio.mix().tracks.isEmpty())
        return paintHint(*viewport(),
                         Tr::tr("Drop sounds here, or select some in an archive and choose Send to Mixer."));
    QPainter painter(viewport());
    for (const Track& track : m_studio.mix().tracks)
        paintClip(painter, track);
    paintRuler(painter);
    painter.fillRect(
        QRectF(xOf(m_studio.mix().secondsOf(m_studio.readings().position)) - 1, 0, 2, viewport()->height()),
        palette().text());
}

void Timeline::wheelEvent(QWheelEvent* event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier))
        return QAbstractScrollArea::wheelEvent(event);
    const double held = secondsAt(event->position().x());
    m_zoom = std::clamp(m_zoom * std::pow(1.3, event->angleDelta().y() / 120.0), 1.0,
                        std::max(1.0, m_zoom * 4000 / m_pixelsPerSecond));
    layOut();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() +
                                    qRound(xOf(held) - event->position().x()));
}

void Timeline::keyPressEvent(QKeyEvent* event)
{
    const Cell step = arrowStep(event->key());
    const QList<Track>& tracks = m_studio.mix().tracks;
    if (step.x != 0)
        m_studio.seek(m_studio.readings().position +
                      step.x * m_studio.mix().framesIn(40 / m_pixelsPerSecond));
    else if (step.y != 0 && m_studio.selected())
        m_studio.select(tracks[std::clamp<qsizetype>(m_studio.selected() - tracks.constData() + step.y, 0,
                                                     tracks.size() - 1)]
                            .id);
    else
        QAbstractScrollArea::keyPressEvent(event);
}

double Timeline::snapped(double seconds, int movedId) const
{
    const Mix& mix = m_studio.mix();
    for (const Track& other : mix.tracks)
        for (const FrameRange span = spanOf(other.clip, mix.rate, m_studio.document().stems());
             const qint64 edge : {span.start, span.end()})
            if (other.id != movedId && std::abs(mix.secondsOf(edge) - seconds) * m_pixelsPerSecond < 6)
                return mix.secondsOf(edge);
    return std::clamp(std::round(seconds * 1000) / 1000, 0.0, Mix::longestSeconds);
}

void Timeline::grabClip(const Track& track, QPointF place)
{
    const QRectF box = rectOf(track);
    const double length = box.width() / m_pixelsPerSecond;
    const auto isNear = [&](double x) {
        return place.y() < box.top() + 2 * handleSize && std::abs(place.x() - x) < handleSize;
    };
    const auto drag = [this, id = track.id](const std::function<void(Clip&, double)>& change) {
        m_drag = [this, id, change](double seconds) {
            m_studio.document().changeTrack(
                id, [&](Track& moved) { change(moved.clip, seconds); }, "drag");
        };
    };
    if (isNear(box.left() + track.clip.fadeIn * m_pixelsPerSecond))
        drag([length](Clip& clip, double seconds) {
            clip.fadeIn = std::clamp(seconds - clip.start, 0.0, length);
        });
    else if (isNear(box.right() - track.clip.fadeOut * m_pixelsPerSecond))
        drag([length](Clip& clip, double seconds) {
            clip.fadeOut = std::clamp(clip.start + length - seconds, 0.0, length);
        });
    else if (const bool isStart = std::abs(place.x() - box.left()) < handleSize / 2.0;
             !track.clip.repeats && box.width() > 2 * handleSize &&
             (isStart || std::abs(place.x() - box.right()) < handleSize / 2.0))
        drag([this, isStart, id = track.id](Clip& clip, double seconds) {
            const Mix& mix = m_studio.mix();
            (isStart ? trimStart : trimEnd)(clip, mix.framesIn(snapped(seconds, id)), mix.rate,
                                            m_studio.document().stems());
        });
    else if (box.contains(place))
        drag([this, id = track.id, from = track.clip.start, grabbed = secondsAt(place.x())](Clip& clip,
                                                                                            double seconds) {
            // A hand that only meant to click must not put a stem out of step.
            clip.start = std::abs(seconds - grabbed) * m_pixelsPerSecond < 5
                             ? from
                             : snapped(from + seconds - grabbed, id);
        });
}

/// By one of its ends, or anew.
void Timeline::grabLoop(double x)
{
    const Mix& mix = m_studio.mix();
    const FrameRange loop = loopOf(mix, m_studio.document().stems());
    const auto isAt = [&](qint64 frame) {
        return mix.loop.length > 0 && std::abs(xOf(mix.secondsOf(frame)) - x) < handleSize;
    };
    const qint64 held = isAt(loop.end())   ? loop.start
                        : isAt(loop.start) ? loop.end()
                                           : mix.framesIn(snapped(secondsAt(x), 0));
    m_drag = [this, held](double seconds) {
        m_studio.setLoop(held, m_studio.mix().framesIn(snapped(seconds, 0)), "loop");
    };
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    const QPointF place = event->position();
    const qsizetype row = (qRound(place.y()) + verticalScrollBar()->value() - headHeight) / rowHeight();
    if (place.y() >= headHeight && row < m_studio.mix().tracks.size()) {
        m_studio.select(m_studio.mix().tracks[row].id);
        grabClip(m_studio.mix().tracks[row], place);
    } else if (place.y() >= rulerHeight && place.y() < headHeight) {
        grabLoop(place.x());
    }
    if (!m_drag) {
        m_drag = [this](double seconds) { m_studio.seek(m_studio.mix().framesIn(seconds)); };
        mouseMoveEvent(event);
    }
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    if (m_drag)
        m_drag(secondsAt(event->position().x()));
}

void Timeline::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_drag = nullptr;
    layOut();
}

} // namespace tw
