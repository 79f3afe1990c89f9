/// Files, for extensions. They read back what they have written, though that is only staged.
#pragma once

#include "core/editing/extensions/StagedFiles.h"
#include "core/editing/script/ScriptHost.h"
#include "core/formats/Formats.h"

#include <QDateTime>

namespace tw {

class FileHost : public ScriptHost {
    Q_OBJECT

public:
    FileHost(const Formats& formats, ScriptModel& model) : m_formats(formats), m_model(model) {}

    StagedFiles takeStaged() { return std::exchange(m_staged, {}); }

    Q_INVOKABLE QByteArray read(const QString& path);
    Q_INVOKABLE void write(const QString& path, const QByteArray& bytes);
    Q_INVOKABLE QString decode(const QByteArray& bytes, const QString& codec);
    Q_INVOKABLE QByteArray encode(const QString& text, const QString& codec);
    Q_INVOKABLE static QString toBase64(const QByteArray& bytes) { return bytes.toBase64(); }
    Q_INVOKABLE static QByteArray fromBase64(const QByteArray& text) { return QByteArray::fromBase64(text); }
    Q_INVOKABLE bool exists(const QString& path) const;
    Q_INVOKABLE void makePath(const QString& path);
    Q_INVOKABLE void remove(const QString& path);
    Q_INVOKABLE static QStringList entries(const QString& folder, int filters, int sorting);
    Q_INVOKABLE static QDateTime lastModified(const QString& path);
    /// `part` is a function of Tiled's FileInfo.
    Q_INVOKABLE static QString partOfPath(const QString& part, const QString& path, const QString& other);

    /// As `map`, with `isTileset` for one that only holds the tileset of that file.
    Q_INVOKABLE QVariantMap open(const QString& path, bool isDocument);
    /// In the format that `extension` stands for. With a map of -1, the tileset.
    Q_INVOKABLE void save(int map, int tileset, const QString& extension, const QString& path);

private:
    Result<SourceFile> contentOf(const QString& path) const;

    const Formats& m_formats;
    ScriptModel& m_model;
    StagedFiles m_staged;
};

} // namespace tw
