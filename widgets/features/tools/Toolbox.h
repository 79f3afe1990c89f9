/// The tools, and which one is in hand. Tile layers and object layers each remember their own.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

class Toolbox : public QObject {
public:
    explicit Toolbox(Shell& shell);

    /// One action for each tool of that kind of layer.
    std::vector<Action> actionsFor(LayerKind kind);

private:
    struct Entry {
        LayerKind kind;
        std::shared_ptr<Tool> tool;
        QString id;
        QString name;
        QString key;
        QString icon;
        QString hint;
        bool usesStamp = false;
    };

    const Entry* inHand() const;
    void take(const Entry& entry);
    void handToCanvas();

    Shell& m_shell;
    std::vector<Entry> m_entries;
    std::map<LayerKind, const Entry*> m_chosen;
};

} // namespace tw
