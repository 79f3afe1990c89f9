/// The text of a script that is being edited.
#pragma once

#include "core/editing/documents/ValueDocument.h"

#include <QElapsedTimer>

namespace tw {

class ScriptDocument : public ValueDocument<QString> {
    Q_OBJECT

public:
    /// `kind` names it in recovery files, and is its name until it has one.
    ScriptDocument(std::shared_ptr<DocumentStore> store, QString kind, SaveFilter filter);

    /// Refuses a file that is too large to edit.
    static Result<SourceFile> read(const Formats& formats, const QString& path);

    /// Starts over with what was read from `file`, or recovered for it.
    void reset(const SourceFile& file, bool isSaved);
    /// An example is saved elsewhere.
    void resetToExample(const SourceFile& file);
    /// What is typed without a pause is one step.
    void setText(const QString& text);

    void goTo(int step) override;
    QString title() const override;
    QList<SaveFilter> saveFilters() const override { return {m_filter}; }
    std::optional<UnsavedWork> unsavedWork() const override;

signals:
    void changed();

protected:
    Writer writerOf(const QString& text, const QString& path, int filter) const override;
    std::function<Result<QString>(const QString&)> reader() const override;
    bool isSame(const QString& a, const QString& b) const override { return a == b; }
    void afterChange() override { emit changed(); }

private:
    QByteArray bytesOf(const QString& text) const;

    QString m_kind;
    SaveFilter m_filter;
    QString m_usualName;
    QElapsedTimer m_sinceTyping;
    /// A save keeps these as the file had them.
    bool m_hasByteOrderMark = false;
    bool m_endsLinesAsWindows = false;
};

} // namespace tw
