/// A small game whose files are written and read without the product, so that it can judge what the product
/// makes of them. Each tile has a colour of its own, and a cell is known by the colour that it shows.
#pragma once

#include "tests/support/Maps.h"

#include <QImage>

namespace tw::test {

/// Rows of letters. A letter is a tile of 8 x 8 pixels, and a dot an empty one.
QImage sheetOf(const QStringList& rows);

struct GameMap {
    /// The absolute paths of tileset files, by first gid.
    std::map<int, QString> tilesets;
    /// One row.
    QList<int> cells;
    /// The gids of tile objects.
    QList<int> objects = {};
};

class SampleGame {
public:
    QString path(const QString& name = {}) const { return m_scratch.path("game/" + name); }
    QString write(const QString& name, const QByteArray& bytes) const;
    void replaceIn(const QString& name, const QByteArray& from, const QByteArray& to) const;
    /// The files with that extension, wherever they lie.
    QStringList files(const QString& extension) const;

    /// NAME.png, and NAME.tsx beside it.
    void addTileset(const QString& name, const QStringList& rows) const;
    void drawSheet(const QString& image, const QStringList& rows) const;
    /// The rows of letters that a tileset's image shows.
    QStringList lettersOf(const QString& tileset) const;
    /// As Tiled would: later tilesets make room in every map.
    void addRow(const QString& tileset, const QString& row) const;
    /// Draws the image anew, and runs `map remap --write` on the tileset.
    Run remap(const QString& tileset, const QStringList& rows, const QStringList& options = {}) const;
    /// Both mend the references of the maps. A tileset is also named after its new file.
    void renameTileset(const QString& from, const QString& to) const;
    void moveMap(const QString& from, const QString& to) const;

    GameMap map(const QString& name) const;
    void save(const QString& name, const GameMap& map) const;
    /// A dot leaves a cell as it is. A tileset that the map lacks is added.
    void paint(const QString& name, const QString& letters) const;
    void place(const QString& name, QChar letter) const;
    /// A letter for each cell and then each object; "?" where no file has the tile.
    QString shown(const QString& name) const;

    Run git(const QStringList& arguments) const;
    /// Commits what there is on `main`, and makes the branch `other` there.
    void startRepository() const;
    void commitOn(const QString& branch, const std::function<void()>& change) const;

private:
    int gidFor(GameMap& map, QChar letter) const;
    QString imageOf(const QString& tileset) const;

    Scratch m_scratch;
};

} // namespace tw::test
