/// The rules by example of the current map, which follows each change to them.
#pragma once

#include "core/editing/autotile/ExampleRulesDocument.h"
#include "widgets/shell/Shell.h"

#include <QPointer>

namespace tw {

class Examples : public QObject {
    Q_OBJECT

public:
    explicit Examples(Shell& shell);

    Shell& shell() const { return m_shell; }
    /// Null without a saved map, and where the file cannot be read.
    ExampleRulesDocument* document() const { return m_current; }
    /// Why there is none.
    const QString& whyNone() const { return m_whyNone; }
    ExampleRules rules() const { return m_current ? m_current->value() : ExampleRules(); }
    /// Those of that map, if they are open.
    const ExampleRulesDocument* documentFor(const QString& mapPath) const;

    void change(const QString& name, const std::function<void(ExampleRules&)>& change);
    /// In all rules. The map stays as it is.
    void followLayerName(const QString& from, const QString& to);
    /// Asks which layers of the selection are meant.
    void learnFromSelection();

signals:
    void changed();
    /// They are at the end of the list.
    void added(int count);

private:
    void followEditor();
    void noticeRenamedLayers();
    Result<ExampleRulesDocument*> open(const QString& path);
    void dressMap(const ExampleRules& before, const ExampleRules& after);

    Shell& m_shell;
    std::map<QString, std::unique_ptr<ExampleRulesDocument>> m_documents;
    ExampleRulesDocument* m_current = nullptr;
    QString m_whyNone;
    /// The map before a run of changes to the rules. Each starts from it, so that what one covered comes back
    /// with the next.
    struct Undressed {
        QPointer<MapDocument> document;
        int dressedRevision = 0;
        Map map;
        ExampleRules rules;
    };
    Undressed m_undressed;
    QHash<LayerId, QString> m_layerNames;
    bool m_leavesMap = false;
};

} // namespace tw
