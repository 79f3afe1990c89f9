#include "widgets/features/assets/EntryModel.h"

#include "core/archives/EntryKinds.h"
#include "core/archives/Extraction.h"
#include "core/archives/Preview.h"
#include "core/vfs/FileTypes.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/Labels.h"
#include "widgets/features/assets/PictureView.h"

#include <QFont>
#include <QGuiApplication>
#include <QMimeData>
#include <QPainter>
#include <QUrl>

namespace tw {
namespace {

QString iconNameOf(const QString& type)
{
    constexpr std::array names{"file-image", "music-note-beamed", "archive", "file-text", "file-earmark"};
    return names[static_cast<int>(kindOfType(type))];
}

/// On a square of the thumbnail's size, so that the grid's labels line up.
QIcon centred(const QPixmap& picture)
{
    QPixmap square(EntryModel::thumbnailSide, EntryModel::thumbnailSide);
    square.fill(Qt::transparent);
    QRect place(QPoint(), picture.deviceIndependentSize().toSize());
    place.moveCenter(square.rect().center());
    QPainter(&square).drawPixmap(place, picture);
    QIcon result(square);
    result.addPixmap(square, QIcon::Selected);
    return result;
}

QPixmap onChecks(const QImage& image)
{
    QPixmap picture(image.size());
    QPainter painter(&picture);
    painter.fillRect(picture.rect(), PictureView::checks());
    painter.drawImage(0, 0, image);
    return picture;
}

QString sizeText(qint64 bytes)
{
    return bytes < 1024 ? compose(Tr::tr("%1 B"), bytes) : QLocale().formattedDataSize(bytes, 1);
}

} // namespace

EntryModel::EntryModel(const Formats& formats, QObject* parent)
    : QAbstractTableModel(parent), m_formats(formats)
{
    m_painters.setMaxThreadCount(2);
    connect(qApp, &QCoreApplication::aboutToQuit, this, [this] { m_painters.clear(); });
}

void EntryModel::show(const SharedArchive& archive, const EntryQuery& query,
                      const QList<SharedArchive>& others)
{
    const auto take = [this, archive, others, folder = query.folder](const std::vector<int>& rows) {
        beginResetModel();
        // Another open archive may bring the palette that thumbnails lacked.
        if (archive != m_archive || others != m_others) {
            m_painters.clear();
            m_types.clear();
            m_thumbnails.clear();
        }
        m_archive = archive;
        m_others = others;
        m_folder = folder;
        m_rows = rows;
        endResetModel();
    };
    m_query.cancel();
    if (archive != m_archive)
        take({});
    if (archive)
        m_query.start([archive, query](const Cancel& cancel) { return runQuery(*archive, query, cancel); },
                      take);
}

void EntryModel::setThumbnails(bool areShown)
{
    m_showsThumbnails = areShown;
}

int EntryModel::rowOf(int entry) const
{
    const auto found = std::ranges::find(m_rows, entry);
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

QString EntryModel::typeAt(int entry) const
{
    if (!m_types.contains(entry))
        m_types.insert(entry, new QString(printable(typeOf(*m_archive, entry))));
    return *m_types.object(entry);
}

QIcon EntryModel::thumbnailAt(int entry) const
{
    if (const QIcon* known = m_thumbnails.object(entry))
        return *known;
    QIcon placeholder = centred(faintIcon(iconNameOf(typeAt(entry))).pixmap(40));
    m_thumbnails.insert(entry, new QIcon(placeholder));
    // The newest request goes first, since it is the one in view.
    m_painters.start(
        [self = const_cast<EntryModel*>(this), entry, archive = m_archive, others = m_others] {
            QImage image;
            try {
                image = thumbnailOf(self->m_formats, archive, entry, others, thumbnailSide);
            } catch (const std::bad_alloc&) {
                return;
            }
            QMetaObject::invokeMethod(self, [self, entry, archive, image] {
                if (archive == self->m_archive && !image.isNull())
                    self->addThumbnail(entry, image);
            });
        },
        ++m_requests);
    return placeholder;
}

void EntryModel::addThumbnail(int entry, const QImage& image)
{
    m_thumbnails.insert(entry, new QIcon(centred(onChecks(image))));
    if (const int row = rowOf(entry); row >= 0)
        emit dataChanged(index(row, Name), index(row, Name), {Qt::DecorationRole});
}

QVariant EntryModel::data(const QModelIndex& index, int role) const
{
    const int number = entryAt(index.row());
    const ArchiveEntry& entry = m_archive->entries()[number];
    const bool isChanged = !m_archive->traits().format.isEmpty() && m_archive->originOf(number).isChanged();
    const bool isSize = index.column() == Size || index.column() == PackedSize;
    switch (role) {
    case Qt::DisplayRole:
        if (index.column() == Name)
            return printable(m_showsThumbnails
                                 ? entry.shownPath().section(u'/', -1)
                                 : entry.shownPath().mid(m_folder.isEmpty() ? 0 : m_folder.size() + 1)) +
                   (isChanged ? " •" : "");
        return isSize ? sizeText(index.column() == Size ? entry.size : entry.packedSize) : typeAt(number);
    case Qt::DecorationRole:
        if (index.column() != Name)
            return {};
        return m_showsThumbnails
                   ? thumbnailAt(number)
                   : icon(entry.fault.isEmpty() ? iconNameOf(typeAt(number)) : "exclamation-triangle");
    case Qt::FontRole: {
        QFont bold;
        bold.setBold(true);
        return isChanged ? bold : QVariant();
    }
    case Qt::TextAlignmentRole:
        return isSize ? static_cast<int>(Qt::AlignRight | Qt::AlignVCenter) : QVariant();
    case Qt::ForegroundRole:
        return index.column() == Name ? QVariant()
                                      : QGuiApplication::palette().color(QPalette::PlaceholderText);
    case Qt::ToolTipRole:
        return plainToolTip(compose(Tr::tr("%1\n%2, %3 (packed: %4)\n%5"), entry.name, typeAt(number),
                                    sizeText(entry.size), sizeText(entry.packedSize), entry.fault)
                                .trimmed());
    default: return {};
    }
}

QVariant EntryModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter |
                                (section == Size || section == PackedSize ? Qt::AlignRight : Qt::AlignLeft));
    return role == Qt::DisplayRole
               ? QStringList{Tr::tr("Name"), Tr::tr("Size"), Tr::tr("Packed"), Tr::tr("Type")}.value(section)
               : QVariant();
}

Qt::ItemFlags EntryModel::flags(const QModelIndex& index) const
{
    return index.isValid()
               ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled | Qt::ItemNeverHasChildren
               : Qt::NoItemFlags;
}

QMimeData* EntryModel::mimeData(const QModelIndexList& indexes) const
{
    // The files must exist before the drag can begin, and the window waits for them.
    constexpr qint64 mostDragged = 512 << 20;
    std::vector<int> entries;
    qint64 size = 0;
    for (const QModelIndex& index : indexes)
        if (index.column() == Name)
            size += m_archive->entries()[entries.emplace_back(entryAt(index.row()))].size;
    if (!m_dragged)
        m_dragged.emplace();
    if (size > mostDragged || !m_dragged->isValid())
        return nullptr;
    const QDir folder(m_dragged->filePath(toText(++m_requests)));
    Progress progress;
    const Result<ExtractReport> report = extract(m_formats, m_archive, entries, folder.path(), {}, progress);
    QList<QUrl> urls;
    if (report)
        for (const QString& file : report->files)
            urls.append(QUrl::fromLocalFile(folder.filePath(file)));
    auto* data = new QMimeData;
    data->setUrls(urls);
    return data;
}

} // namespace tw
