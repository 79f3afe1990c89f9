#include "plugins/tiled/ObjectRuns.h"

#include "core/base/Parallel.h"
#include "plugins/tiled/ContentWriter.h"

#include <QBuffer>

namespace tw::tiled {
namespace {

using Piece = ObjectRun::Piece;

bool isWrittenAlike(const MapObject& original, const MapObject& object, const ObjectRun::Common& common)
{
    return (common.before.folder == common.after.folder || !dependsOnFolder(object)) &&
           (&original == &object || original == object);
}

/// Cuts the source's objects wherever the map has them in another order, so that both versions are made of
/// the same runs.
class RunFinder {
public:
    RunFinder(const Map* original, const WriteContext& before, const WriteContext& after)
        : m_original(original), m_source(before.source),
          m_common(std::make_shared<ObjectRun::Common>(ObjectRun::Common{before, after, {}}))
    {
        if (!original)
            return;
        auto firstSpan = m_source->firstSpanOfLayer.begin();
        forEachLayer(original->layers, [&](const Layer& layer) {
            for (const ObjectList::Part& part : layer.objects.parts()) {
                m_common->originals[*firstSpan + part.start] = part.block;
                m_firstSpans[part.block.get()] = *firstSpan + part.start;
            }
            ++firstSpan;
        });
        // Also after the first of a run, so that the patchers see what the file has between two objects.
        m_isCut.resize(m_source->objectSpans.size() + 1);
        for (std::size_t i = 0; i < m_source->objectSpans.size(); ++i)
            if (m_source->objectSpans[i].startsRun)
                m_isCut[i] = m_isCut[i + 1] = true;
    }

    ObjectRuns runsOf(const Map& map)
    {
        std::vector<std::pair<const Layer*, std::vector<Piece>>> layers;
        forEachLayer(map.layers,
                     [&](const Layer& layer) { layers.emplace_back(&layer, piecesOf(layer.objects)); });
        if (m_original)
            forEachLayer(m_original->layers,
                         [&](const Layer& layer) { addRuns(layer, piecesOf(layer.objects), true); });
        for (const auto& [layer, pieces] : layers)
            addRuns(*layer, pieces, false);
        return std::move(m_runs);
    }

private:
    static constexpr std::size_t noSpan = std::numeric_limits<std::size_t>::max();

    static bool follows(const Piece& piece, const Piece& previous)
    {
        return piece.firstSpan ==
               (previous.firstSpan == noSpan ? noSpan : previous.firstSpan + previous.count);
    }

    /// Of one object.
    Piece pieceAt(const SharedObjectBlock& block, int place) const
    {
        const MapObject& object = block->objects()[place];
        const std::optional<std::size_t> span =
            m_original ? m_source->spanAt(m_common->before.offsetOf(object.extras.origin)) : std::nullopt;
        if (!span)
            return {block, place, 1, noSpan};
        const auto& [firstSpan, original] = *std::prev(m_common->originals.upper_bound(*span));
        return {block, place, 1, *span,
                isWrittenAlike(original->objects()[*span - firstSpan], object, *m_common)};
    }

    /// It notes where they need the source cut.
    std::vector<Piece> piecesOf(const ObjectList& objects)
    {
        const bool staysInFolder = m_common->before.folder == m_common->after.folder;
        std::vector<Piece> pieces;
        objects.forEachSummary([&](const ObjectList::Part& part, const ObjectSummary& summary) {
            const int size = static_cast<int>(part.block->size());
            if (const auto known = m_firstSpans.find(part.block.get()); known != m_firstSpans.end())
                return pieces.push_back(
                    {part.block, 0, size, known->second, staysInFolder || !summary.dependsOnFolder});
            if (!m_original)
                return pieces.push_back({part.block, 0, size, noSpan});
            for (int place = 0; place < size; ++place) {
                if (const Piece piece = pieceAt(part.block, place);
                    place == 0 || !follows(piece, pieces.back())) {
                    pieces.push_back(piece);
                } else {
                    ++pieces.back().count;
                    pieces.back().isUntouched = pieces.back().isUntouched && piece.isUntouched;
                }
            }
        });
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            if (pieces[i].firstSpan != noSpan && (i == 0 || !follows(pieces[i], pieces[i - 1])))
                m_isCut[pieces[i].firstSpan] = true;
            if (pieces[i].firstSpan != noSpan &&
                (i + 1 == pieces.size() || !follows(pieces[i + 1], pieces[i])))
                m_isCut[pieces[i].firstSpan + pieces[i].count] = true;
        }
        return pieces;
    }

    void addRuns(const Layer& layer, const std::vector<Piece>& pieces, bool isOriginal)
    {
        std::vector<Element>& elements = m_runs.elements[&layer];
        std::vector<Piece> run;
        for (Piece rest : pieces) {
            while (rest.count > 0) {
                const bool isNew = rest.firstSpan == noSpan;
                if (!run.empty() && (!follows(rest, run.back()) || (!isNew && m_isCut[rest.firstSpan])))
                    elements.push_back(elementOf(std::exchange(run, {}), isOriginal));
                int count = isNew ? rest.count : 1;
                while (count < rest.count && !m_isCut[rest.firstSpan + count])
                    ++count;
                run.emplace_back(rest).count = count;
                rest.from += count;
                rest.count -= count;
                rest.firstSpan += isNew ? 0 : count;
            }
        }
        if (!run.empty())
            elements.push_back(elementOf(std::move(run), isOriginal));
    }

    Element elementOf(std::vector<Piece> pieces, bool isOriginal)
    {
        const std::size_t first = pieces.front().firstSpan;
        Element element{.name = "object",
                        .offset = first == noSpan ? 0 : m_source->objectSpans[first].begin,
                        .hasIdentity = true};
        if (isOriginal)
            m_runs.spans.push_back(
                {element.offset,
                 m_source->objectSpans[pieces.back().firstSpan + pieces.back().count - 1].end});
        if (!isOriginal && std::ranges::all_of(pieces, &Piece::isUntouched))
            element.run = m_originalRuns.at(first);
        else
            element.run = std::make_shared<ObjectRun>(m_common, std::move(pieces), first != noSpan);
        if (isOriginal)
            m_originalRuns[first] = element.run;
        return element;
    }

    const Map* m_original;
    const TiledSource* m_source;
    std::shared_ptr<ObjectRun::Common> m_common;
    std::unordered_map<const ObjectBlock*, std::size_t> m_firstSpans;
    /// Before each span.
    std::vector<bool> m_isCut;
    std::unordered_map<std::size_t, std::shared_ptr<const ObjectRun>> m_originalRuns;
    ObjectRuns m_runs;
};

} // namespace

void ObjectRun::writePieces(std::span<const Piece> pieces, Output& out, const Reindent& reindent,
                            std::string_view separator, const WriteObject& writeObject,
                            const RelocateObject& relocate) const
{
    const WriteContext before = m_common->before;
    const WriteContext after = m_common->after;
    const TiledSource* source = before.source;
    const auto textBetween = [source](std::size_t begin, std::size_t end) {
        return source->text().substr(begin, end - begin);
    };
    for (const Piece& piece : pieces) {
        const ObjectSpan* spans = m_isInSource ? &source->objectSpans[piece.firstSpan] : nullptr;
        const bool isFirst = &piece == m_pieces.data();
        if (piece.isUntouched && reindent.changesNothing()) {
            out << textBetween(isFirst ? spans->begin : spans[-1].end, spans[piece.count - 1].end);
            continue;
        }
        const bool mayRelocate =
            relocate && spans && reindent.changesNothing() &&
            std::prev(m_common->originals.upper_bound(piece.firstSpan))->second == piece.block;
        std::vector<MapObject> objects;
        for (int i = 0; i < piece.count; ++i) {
            if (i > 0 || !isFirst)
                out << (spans ? reindent.applyToGap(textBetween(spans[i - 1].end, spans[i].begin))
                              : separator);
            if (mayRelocate && relocate(textBetween(spans[i].begin, spans[i].end), before, after))
                continue;
            if (objects.empty())
                objects = piece.block->copyOfObjects(piece.from, piece.count);
            if (!spans) {
                writeObject(nullptr, {}, writeObjectTree(objects[i], after));
                continue;
            }
            const auto& [firstSpan, block] = *std::prev(m_common->originals.upper_bound(piece.firstSpan + i));
            const MapObject& original =
                block == piece.block ? objects[i] : block->objects()[piece.firstSpan + i - firstSpan];
            if (reindent.changesNothing() && isWrittenAlike(original, objects[i], *m_common))
                out << textBetween(spans[i].begin, spans[i].end);
            else
                writeObject(&spans[i], writeObjectTree(original, before), writeObjectTree(objects[i], after));
        }
    }
}

void ObjectRun::write(Output& out, const Reindent& reindent, std::string_view separator,
                      const std::function<WriteObject(Output&)>& writerInto,
                      const std::function<RelocateObject(Output&)>& relocatorInto) const
{
    const auto writeInto = [&](Output& into, std::span<const Piece> pieces) {
        writePieces(pieces, into, reindent, separator, writerInto(into),
                    relocatorInto ? relocatorInto(into) : RelocateObject());
    };
    constexpr std::size_t piecesInJob = 8;
    if (m_pieces.size() <= piecesInJob)
        return writeInto(out, m_pieces);
    Pipeline<QByteArray> pipeline(
        [&](const QByteArray& text) { out << std::string_view(text.constBegin(), text.constEnd()); });
    for (std::size_t first = 0; first < m_pieces.size(); first += piecesInJob) {
        pipeline.add([&, first] {
            QBuffer buffer;
            buffer.open(QIODevice::WriteOnly);
            const Destination destination{{}, buffer};
            Output own(destination, out.newline());
            writeInto(own,
                      std::span(m_pieces).subspan(first, std::min(piecesInJob, m_pieces.size() - first)));
            own.flush();
            return buffer.data();
        });
    }
    pipeline.finish();
}

ObjectRuns ObjectRuns::of(const Map* original, const Map& map, const WriteContext& before,
                          const WriteContext& after)
{
    return RunFinder(original, before, after).runsOf(map);
}

std::span<const ObjectSpan> ObjectRuns::spansIn(std::size_t begin, std::size_t end) const
{
    return {std::ranges::lower_bound(spans, begin, {}, &ObjectSpan::begin),
            std::ranges::lower_bound(spans, end, {}, &ObjectSpan::begin)};
}

} // namespace tw::tiled
