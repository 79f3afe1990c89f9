#include "core/vfs/Sync.h"
#include "core/vfs/SystemFolder.h"

#include <QDir>
#include <QFile>

#include <filesystem>

namespace tw {
namespace {

namespace fs = std::filesystem;

class PortableFolder : public SystemFolder {
public:
    explicit PortableFolder(QString path) : m_path(std::move(path))
    {
        if (std::error_code error; !fs::is_directory(pathOf("."), error))
            check(error ? error : std::make_error_code(std::errc::not_a_directory));
    }

    std::unique_ptr<SystemFolder> enter(const QString& name) const override
    {
        std::error_code error;
        fs::create_directory(pathOf(name), error);
        const fs::file_status status = statusOf(name);
        if (!fs::exists(status))
            check(error);
        return fs::is_directory(status) ? std::make_unique<PortableFolder>(m_path + u'/' + name) : nullptr;
    }

    bool has(const QString& name) const override { return fs::exists(statusOf(name)); }

    void create(const QString& name, const ByteProducer& produce, bool syncs) const override
    {
        QFile file(m_path + u'/' + name);
        if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered))
            fail(file.errorString());
        produce([&file](QByteArrayView piece) {
            while (!piece.isEmpty()) {
                const qint64 written = file.write(piece.data(), piece.size());
                if (written <= 0)
                    fail(file.errorString());
                piece = piece.sliced(written);
            }
        });
        if (syncs)
            check(syncFile(file.handle()));
    }

    bool rename(const QString& from, const QString& to, bool replaces) const override
    {
        if (!replaces && has(to))
            return false;
        // Not QFile::rename, which falls back to a copy that would follow a link.
        std::error_code error;
        fs::rename(pathOf(from), pathOf(to), error);
        check(error);
        return true;
    }

    void remove(const QString& name) const override { QFile::remove(m_path + u'/' + name); }

private:
    static void check(std::error_code error)
    {
        if (error)
            fail(QString::fromLocal8Bit(error.message().c_str()));
    }

    fs::path pathOf(const QString& name) const { return (m_path + u'/' + name).toStdU16String(); }

    fs::file_status statusOf(const QString& name) const
    {
        std::error_code ignored;
        return fs::symlink_status(pathOf(name), ignored);
    }

    QString m_path;
};

} // namespace

std::unique_ptr<SystemFolder> openPortableFolder(const QString& path)
{
    // An empty path would put every name at the root.
    return std::make_unique<PortableFolder>(QDir(path).absolutePath());
}

} // namespace tw
