/// An image that is being edited.
#pragma once

#include "core/editing/documents/ValueDocument.h"
#include "core/editing/pixels/Drawing.h"
#include "core/editing/pixels/StoredImage.h"

namespace tw {

class ImageDocument : public ValueDocument<StoredImage> {
    Q_OBJECT

public:
    static constexpr auto kind = "image";

    ImageDocument(std::shared_ptr<DocumentStore> store, const QString& path, const FileStamp& stamp,
                  const StoredImage& image);

    Drawing& drawing() { return m_drawing; }
    /// Why its file must not be replaced; nothing where it may.
    std::optional<Problem> whyReadOnly() const;
    /// Takes unsaved work from before a crash.
    Status recover(const UnsavedWork& work);

    void close() override;
    void finishEdit() override;
    QList<SaveFilter> saveFilters() const override;
    bool canSaveInPlace() const override { return !whyReadOnly() && Document::canSaveInPlace(); }
    PendingSave prepareSave(const QString& path, int filter) override;
    std::optional<UnsavedWork> unsavedWork() const override;

signals:
    void closed();

protected:
    Writer writerOf(const StoredImage& image, const QString& path, int filter) const override;
    std::function<Result<StoredImage>(const QString&)> reader() const override;
    bool isSame(const StoredImage& a, const StoredImage& b) const override { return a.pixels == b.pixels; }
    void afterChange() override { m_drawing.reset(value().pixels); }

private:
    Drawing m_drawing;
    /// The version that was last put into a recovery file, and its bytes.
    mutable std::pair<qint64, QByteArray> m_recoverable;
};

} // namespace tw
