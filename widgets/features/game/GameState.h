/// What the Game workspace shows of the current map, and what the user does by pointing at it.
#pragma once

#include "core/analysis/detect/Likeness.h"
#include "core/analysis/overlays/WarpTool.h"
#include "widgets/shell/GameSession.h"
#include "widgets/shell/Shell.h"

namespace tw {

class GameState : public QObject {
    Q_OBJECT

public:
    GameState(Shell& shell, Workspace& workspace);

    Shell& shell() const { return m_shell; }
    bool isActive() const { return m_shell.editor() && m_shell.isShowing(m_workspace); }
    const std::shared_ptr<WarpTool>& tool() const { return m_tool; }
    /// Null until the map is analysed.
    const std::shared_ptr<const WarpMarks>& marks() const { return m_marks; }
    /// The game must have a profile.
    RuleMaker ruleMaker() const;
    static QString toolHint();

signals:
    /// The last rule was made after this thing.
    void ruleAdded(const tw::Example& example);

private:
    void analyse();
    void showMarks();
    void paint(QPainter& painter, const QRectF& exposed) const;
    void explainPointer();
    void showMenu(const Pointer& pointer);
    void addRule(const Example& example, RuleKind kind);
    void moveLanding(Cell from, Cell to);

    Shell& m_shell;
    Workspace& m_workspace;
    std::shared_ptr<const Level> m_level;
    std::shared_ptr<const WarpMarks> m_marks;
    std::shared_ptr<WarpTool> m_tool;
};

/// What users call that kind of rule, such as "Water".
QString titleOf(RuleKind kind);

QWidget* makeGamePanel(Shell& shell);

/// Proposes a profile. Nothing is written until it is saved.
void setUpGame(Shell& shell);
void renameCurrentMap(Shell& shell);
void installAtlas(Shell& shell);

} // namespace tw
