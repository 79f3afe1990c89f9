/// A document whose content is one value, of which each step of the history has a copy.
#pragma once

#include "core/editing/documents/Document.h"

namespace tw {

template <class Value>
class ValueDocument : public Document {
public:
    const Value& value() const { return m_history.current(); }
    bool isModified() const override { return m_isModified; }
    const HistorySteps& history() const override { return m_history; }

    void markUnsaved() override
    {
        m_saved.reset();
        announce(false);
    }

    void goTo(int step) override
    {
        m_history.moveTo(step);
        announce(true);
    }

    PendingSave prepareSave(const QString& path, int filter) override
    {
        return {writerOf(value(), path, filter), [this, path, saved = value()](const Problems&) {
                    tieTo(path);
                    m_saved = saved;
                    announce(false);
                    afterSave();
                }};
    }

    PendingReload prepareReload() override
    {
        return [this, read = reader(), path = path()](const Cancel&) -> Result<std::function<void()>> {
            const FileStamp stamp = stampOf(path);
            const Result<Value> loaded = read(path);
            if (!loaded)
                return loaded.problem();
            return std::function<void()>([this, stamp, fresh = *loaded] { takeFromDisk(fresh, stamp); });
        };
    }

    /// As a step that can be undone.
    void takeFromDisk(const Value& fresh, const FileStamp& stamp)
    {
        tieTo(path(), stamp);
        m_saved = fresh;
        push({.name = Tr::tr("Reload"), .isFromDisk = true}, fresh);
    }

protected:
    using Writer = decltype(PendingSave::write);

    ValueDocument(std::shared_ptr<DocumentStore> store, const QString& path, const FileStamp& stamp,
                  Value first)
        : Document(std::move(store), path, stamp), m_history(first), m_saved(std::move(first))
    {
    }

    // What these return runs on a worker, and so must not use the document.
    virtual Writer writerOf(const Value& value, const QString& path, int filter) const = 0;
    virtual std::function<Result<Value>(const QString& path)> reader() const = 0;

    static Writer writerOfBytes(const QString& path, const QByteArray& bytes)
    {
        return [path, bytes](FileBatch& files, Progress&) -> Result<Problems> {
            const Status added = files.add(path, bytes);
            return added ? Result(Problems()) : added.problem();
        };
    }

    virtual bool isSame(const Value& a, const Value& b) const = 0;
    virtual void afterChange() {}
    virtual void afterSave() {}

    /// What its file holds; nothing where that is not known.
    const std::optional<Value>& saved() const { return m_saved; }

    void push(HistorySteps::Step step, Value value)
    {
        m_history.push(std::move(step), std::move(value));
        announce(true);
    }

    /// Makes it part of the last step, unless that would change the first version or one from the disk.
    void extendStep(HistorySteps::Step step, Value value)
    {
        if (!m_history.canUndo() || m_history.canRedo() || m_history.steps().back().isFromDisk) {
            push(std::move(step), std::move(value));
            return;
        }
        m_history.replaceCurrent(std::move(value));
        announce(true);
    }

    /// Becomes another file, with no history.
    void startOver(const QString& path, const FileStamp& stamp, const Value& value, bool isSaved)
    {
        tieTo(path, stamp);
        m_history = History<Value>(value);
        m_saved = isSaved ? std::optional(value) : std::nullopt;
        announce(true);
    }

private:
    void announce(bool isChanged)
    {
        m_isModified = !m_saved || !isSame(value(), *m_saved);
        if (isChanged)
            afterChange();
        emit stateChanged();
    }

    History<Value> m_history;
    std::optional<Value> m_saved;
    bool m_isModified = false;
};

} // namespace tw
