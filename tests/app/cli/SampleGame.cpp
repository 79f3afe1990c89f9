#include "tests/app/cli/SampleGame.h"

#include <QDirIterator>
#include <QPainter>
#include <QRegularExpression>

namespace tw::test {
namespace {

constexpr int gameTileSide = 8;

QColor colorOfLetter(QChar letter)
{
    return {letter.unicode(), letter.unicode() * 97 % 256, letter.unicode() * 171 % 256};
}

QStringList capturesIn(const QString& path, const QString& pattern)
{
    QStringList captures;
    for (auto matches = QRegularExpression(pattern).globalMatch(contentsOf(path)); matches.hasNext();)
        captures += matches.next().capturedTexts().mid(1);
    return captures;
}

QString fileBeside(const QString& file, const QString& reference)
{
    return QDir::cleanPath(QFileInfo(file).dir().filePath(reference));
}

} // namespace

QImage sheetOf(const QStringList& rows)
{
    QImage image(QSize(static_cast<int>(rows[0].size()), static_cast<int>(rows.size())) * gameTileSide,
                 QImage::Format_ARGB32);
    image.fill(0U);
    QPainter painter(&image);
    for (int y = 0; y < rows.size(); ++y)
        for (int x = 0; x < rows[y].size(); ++x)
            if (rows[y][x] != u'.')
                painter.fillRect(x * gameTileSide, y * gameTileSide, gameTileSide, gameTileSide,
                                 colorOfLetter(rows[y][x]));
    return image;
}

QString SampleGame::write(const QString& name, const QByteArray& bytes) const
{
    return m_scratch.write(QDir(m_scratch.path()).relativeFilePath(QDir(path()).filePath(name)), bytes);
}

void SampleGame::replaceIn(const QString& name, const QByteArray& from, const QByteArray& to) const
{
    QByteArray bytes = contentsOf(path(name));
    if (!bytes.contains(from))
        qFatal("%s lacks %s", qPrintable(name), from.constData());
    write(name, bytes.replace(from, to));
}

QStringList SampleGame::files(const QString& extension) const
{
    QStringList names;
    for (QDirIterator each(path(), {"*." + extension}, QDir::Files, QDirIterator::Subdirectories);
         each.hasNext();)
        names.append(QDir(path()).relativeFilePath(each.next()));
    names.sort();
    return names;
}

void SampleGame::drawSheet(const QString& image, const QStringList& rows) const
{
    sheetOf(rows).save(write(image, {}));
}

void SampleGame::addTileset(const QString& name, const QStringList& rows) const
{
    drawSheet(name + ".png", rows);
    write(name + ".tsx",
          compose(
              "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<tileset version=\"1.10\" name=\"%1\" "
              "tilewidth=\"8\" tileheight=\"8\" tilecount=\"%2\" columns=\"%3\">\n <image source=\"%1.png\" "
              "width=\"%4\" height=\"%5\"/>\n</tileset>\n",
              QFileInfo(name).fileName(), rows.join("").size(), rows[0].size(), rows[0].size() * gameTileSide,
              rows.size() * gameTileSide)
              .toUtf8());
}

QString SampleGame::imageOf(const QString& tileset) const
{
    const QString file = QDir(path()).filePath(tileset);
    return fileBeside(file, capturesIn(file, "<image source=\"([^\"]*)").first());
}

QStringList SampleGame::lettersOf(const QString& tileset) const
{
    if (!QFile::exists(QDir(path()).filePath(tileset)))
        return {};
    const QImage image = QImage::fromData(contentsOf(imageOf(tileset)));
    QStringList rows(image.height() / gameTileSide);
    for (int y = 0; y < rows.size(); ++y)
        for (int x = 0; x < image.width(); x += gameTileSide) {
            const int red = image.pixelColor(x + 4, y * gameTileSide + 4).red();
            rows[y] += red == 0 ? QChar(u'.') : QChar(red);
        }
    return rows;
}

void SampleGame::addRow(const QString& tileset, const QString& row) const
{
    const QStringList old = lettersOf(tileset);
    const QStringList rows = old + QStringList{row};
    drawSheet(imageOf(tileset), rows);
    replaceIn(tileset, compose("tilecount=\"%1\"", old.join("").size()).toUtf8(),
              compose("tilecount=\"%1\"", rows.join("").size()).toUtf8());
    replaceIn(tileset, compose(" height=\"%1\"", old.size() * gameTileSide).toUtf8(),
              compose(" height=\"%1\"", rows.size() * gameTileSide).toUtf8());
    for (const QString& name : files("tmx")) {
        GameMap each = map(name);
        auto next =
            std::ranges::find(each.tilesets, path(tileset), [](const auto& entry) { return entry.second; });
        if (next == each.tilesets.end() || ++next == each.tilesets.end())
            continue;
        const auto moved = [from = next->first, by = static_cast<int>(row.size())](int gid) {
            return gid >= from ? gid + by : gid;
        };
        std::ranges::transform(each.cells, each.cells.begin(), moved);
        std::ranges::transform(each.objects, each.objects.begin(), moved);
        for (const auto& [gid, file] : std::exchange(each.tilesets, {}))
            each.tilesets[moved(gid)] = file;
        save(name, each);
    }
}

Run SampleGame::remap(const QString& tileset, const QStringList& rows, const QStringList& options) const
{
    const QString old = m_scratch.write("old.png", contentsOf(imageOf(tileset)));
    drawSheet(imageOf(tileset), rows);
    return cli(
        QStringList{"map", "remap", path(tileset), "--image", imageOf(tileset), "--old", old, "--write"} +
        options);
}

void SampleGame::renameTileset(const QString& from, const QString& to) const
{
    replaceIn(from, compose("name=\"%1\"", QFileInfo(from).baseName()).toUtf8(),
              compose("name=\"%1\"", QFileInfo(to).baseName()).toUtf8());
    QFile::rename(path(from), path(to));
    for (const QString& name : files("tmx")) {
        GameMap each = map(name);
        for (auto& [gid, file] : each.tilesets)
            if (file == path(from)) {
                file = path(to);
                save(name, each);
            }
    }
}

void SampleGame::moveMap(const QString& from, const QString& to) const
{
    save(to, map(from));
    QFile::remove(path(from));
}

GameMap SampleGame::map(const QString& name) const
{
    GameMap result;
    const QStringList refs = capturesIn(path(name), "<tileset firstgid=\"(\\d+)\" source=\"([^\"]*)");
    for (qsizetype i = 0; i < refs.size(); i += 2)
        result.tilesets[refs[i].toInt()] = fileBeside(path(name), refs[i + 1]);
    for (const QString& gid : capturesIn(path(name), "\"csv\">([^<]*)").first().split(u','))
        result.cells.append(gid.trimmed().toInt());
    for (const QString& gid : capturesIn(path(name), " gid=\"(\\d+)"))
        result.objects.append(gid.toInt());
    return result;
}

void SampleGame::save(const QString& name, const GameMap& map) const
{
    QString text =
        compose("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.10\" "
                "orientation=\"orthogonal\" width=\"%1\" height=\"1\" tilewidth=\"8\" tileheight=\"8\" "
                "nextlayerid=\"3\" nextobjectid=\"%2\">\n",
                map.cells.size(), map.objects.size() + 1);
    // Git knows a file that has moved by the lines that it still has.
    text += " <properties>\n";
    for (int i = 0; i < 12; ++i)
        text +=
            compose("  <property name=\"%1 %2\" value=\"\"/>\n", QFileInfo(name).baseName().repeated(20), i);
    text += " </properties>\n";
    for (const auto& [gid, file] : map.tilesets)
        text += compose(" <tileset firstgid=\"%1\" source=\"%2\"/>\n", gid,
                        QFileInfo(path(name)).dir().relativeFilePath(file));
    QStringList gids;
    for (const int gid : map.cells)
        gids.append(toText(gid));
    text +=
        compose(" <layer id=\"1\" name=\"Ground\" width=\"%1\" height=\"1\">\n  <data encoding=\"csv\">\n%2\n"
                "</data>\n </layer>\n <objectgroup id=\"2\" name=\"Things\">\n",
                gids.size(), gids.join(u','));
    for (int i = 0; i < map.objects.size(); ++i)
        text += compose("  <object id=\"%1\" gid=\"%2\" x=\"0\" y=\"8\" width=\"8\" height=\"8\"/>\n", i + 1,
                        map.objects[i]);
    write(name, (text + " </objectgroup>\n</map>\n").toUtf8());
}

int SampleGame::gidFor(GameMap& map, QChar letter) const
{
    for (const QString& tileset : files("tsx")) {
        const auto id = static_cast<int>(lettersOf(tileset).join("").indexOf(letter));
        if (id < 0)
            continue;
        int free = 1;
        for (const auto& [gid, file] : map.tilesets) {
            if (file == path(tileset))
                return gid + id;
            free = gid + static_cast<int>(lettersOf(file).join("").size());
        }
        map.tilesets[free] = path(tileset);
        return free + id;
    }
    qFatal("No tileset has the tile %c", letter.toLatin1());
}

void SampleGame::paint(const QString& name, const QString& letters) const
{
    GameMap painted = QFile::exists(path(name)) ? map(name) : GameMap{{}, QList<int>(letters.size())};
    for (qsizetype x = 0; x < letters.size(); ++x)
        if (letters[x] != u'.')
            painted.cells[x] = gidFor(painted, letters[x]);
    save(name, painted);
}

void SampleGame::place(const QString& name, QChar letter) const
{
    GameMap changed = map(name);
    changed.objects.append(gidFor(changed, letter));
    save(name, changed);
}

QString SampleGame::shown(const QString& name) const
{
    const GameMap read = map(name);
    QString letters;
    for (const int gid : read.cells + read.objects) {
        auto owner = read.tilesets.upper_bound(gid);
        if (owner == read.tilesets.begin()) {
            letters += gid == 0 ? u'.' : u'?';
            continue;
        }
        --owner;
        const QString tiles = lettersOf(owner->second).join("");
        letters += gid - owner->first < tiles.size() ? tiles[gid - owner->first] : QChar(u'?');
    }
    return letters;
}

Run SampleGame::git(const QStringList& arguments) const
{
    return run("git", QStringList{"-C", path(), "-c", "user.name=Test", "-c",
                                  "user.email=test@example.invalid", "-c", "core.editor=true"} +
                          arguments);
}

void SampleGame::startRepository() const
{
    git({"init", "-b", "main"});
    cli({"map", "git-setup", path()});
    git({"add", "."});
    git({"commit", "-m", "Begin"});
    git({"branch", "other"});
}

void SampleGame::commitOn(const QString& branch, const std::function<void()>& change) const
{
    git({"checkout", branch});
    change();
    git({"add", "--all"});
    git({"commit", "--allow-empty", "-m", "Change " + branch});
}

} // namespace tw::test
