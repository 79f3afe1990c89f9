/// The pinned sprites. Each change is stored at once, so it is modified only after a write has failed.
#pragma once

#include "core/art/Pins.h"
#include "core/editing/documents/ValueDocument.h"

namespace tw {

class PinsDocument : public ValueDocument<QList<Pin>> {
    Q_OBJECT

public:
    /// Empty until it is loaded.
    PinsDocument(std::shared_ptr<DocumentStore> store, const QString& folder)
        : ValueDocument(std::move(store), folder, {}, {})
    {
    }

    /// Returns the files that could not be read.
    Problems load();
    void setPins(const QString& stepName, QList<Pin> pins);

    QString title() const override { return Tr::tr("Pinned sprites"); }
    QList<SaveFilter> saveFilters() const override { return {}; }
    /// Another editor's pins are other files.
    bool isStaleOnDisk() const override { return false; }
    std::optional<UnsavedWork> unsavedWork() const override { return std::nullopt; }

signals:
    void changed();
    void notStored(const tw::Problem& problem);

protected:
    Writer writerOf(const QList<Pin>& pins, const QString& folder, int filter) const override;
    std::function<Result<QList<Pin>>(const QString&)> reader() const override;
    bool isSame(const QList<Pin>& a, const QList<Pin>& b) const override;
    void afterChange() override;
    void afterSave() override;

private:
    QList<Pin> m_stored;
};

} // namespace tw
