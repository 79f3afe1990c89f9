/// The open rules by example of the maps in one folder.
#pragma once

#include "core/editing/autotile/ExampleRuleMap.h"
#include "core/editing/documents/ValueDocument.h"

namespace tw {

class ExampleRulesDocument : public ValueDocument<ExampleRules> {
public:
    static constexpr auto kind = "example-rules";

    /// A file that is not there yet has none. `projectRules` stay in use if a save has to make a rules.txt.
    static Result<std::unique_ptr<ExampleRulesDocument>>
    open(const std::shared_ptr<DocumentStore>& store, const QString& path, const QString& projectRules);
    ExampleRulesDocument(std::shared_ptr<DocumentStore> store, const QString& path, const FileStamp& stamp,
                         const ExampleRules& rules, QString projectRules)
        : ValueDocument(std::move(store), path, stamp, rules), m_projectRules(std::move(projectRules))
    {
    }

    /// One step, unless it changes nothing.
    void change(const QString& name, const std::function<void(ExampleRules&)>& change);

    QList<SaveFilter> saveFilters() const override { return {}; }
    bool canSaveInPlace() const override { return true; }
    std::optional<UnsavedWork> unsavedWork() const override;
    /// Takes what `unsavedWork` kept.
    Status recover(const SourceFile& work);

protected:
    /// It also lists them in the rules.txt beside the maps.
    Writer writerOf(const ExampleRules& rules, const QString& path, int filter) const override;
    std::function<Result<ExampleRules>(const QString&)> reader() const override;
    bool isSame(const ExampleRules& a, const ExampleRules& b) const override { return a == b; }

private:
    QString m_projectRules;
};

} // namespace tw
