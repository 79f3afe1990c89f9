/// The objects of a map's layers are saved in runs. One that still stands as it did in the source is copied
/// from there whole. In any other, only the objects that have changed become trees, on every core.
#pragma once

#include "plugins/tiled/FieldWriter.h"
#include "plugins/tiled/Output.h"

#include <unordered_map>

namespace tw::tiled {

/// Writes one object into the output that it was made for. `span` is null for one that is not in the source,
/// and `before` then empty.
using WriteObject = std::function<void(const ObjectSpan* span, const Element& before, const Element& after)>;

/// Writes the text of an unchanged object for another folder without reading it. False where the text alone
/// does not tell how.
using RelocateObject =
    std::function<bool(std::string_view text, const WriteContext& before, const WriteContext& after)>;

/// Objects that follow each other in a layer and either all did so in the source, or are all new.
class ObjectRun {
public:
    /// A stretch of one block.
    struct Piece {
        SharedObjectBlock block;
        int from = 0;
        int count = 0;
        /// In the source's spans.
        std::size_t firstSpan = 0;
        /// None of its objects is written other than it was read.
        bool isUntouched = false;
    };
    /// What all runs of a save share.
    struct Common {
        WriteContext before;
        WriteContext after;
        /// The blocks as they were read, by the place of their first span.
        std::map<std::size_t, SharedObjectBlock> originals;
    };

    ObjectRun(std::shared_ptr<const Common> common, std::vector<Piece> pieces, bool isInSource)
        : m_common(std::move(common)), m_pieces(std::move(pieces)), m_isInSource(isInSource)
    {
    }

    /// `separator` goes between new objects. The last two are called on any thread.
    void write(Output& out, const Reindent& reindent, std::string_view separator,
               const std::function<WriteObject(Output&)>& writerInto,
               const std::function<RelocateObject(Output&)>& relocatorInto = {}) const;

private:
    void writePieces(std::span<const Piece> pieces, Output& out, const Reindent& reindent,
                     std::string_view separator, const WriteObject& writeObject,
                     const RelocateObject& relocate) const;

    std::shared_ptr<const Common> m_common;
    std::vector<Piece> m_pieces;
    bool m_isInSource;
};

struct ObjectRuns {
    /// For each layer of either map, the elements that stand for its objects. An untouched run is equal in
    /// both.
    std::unordered_map<const Layer*, std::vector<Element>> elements;
    /// Where the runs of the original are in the source, in order.
    std::vector<ObjectSpan> spans;

    /// `original` is null for a file that is written anew.
    static ObjectRuns of(const Map* original, const Map& map, const WriteContext& before,
                         const WriteContext& after);
    /// Those within a part of the source.
    std::span<const ObjectSpan> spansIn(std::size_t begin, std::size_t end) const;
};

} // namespace tw::tiled
