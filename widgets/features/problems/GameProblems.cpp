#include "widgets/features/problems/GameProblems.h"

#include "widgets/controls/Dialogs.h"
#include "widgets/controls/Labels.h"
#include "widgets/shell/Shell.h"

#include <QLineEdit>

namespace tw {

QList<GameProblem> gameProblemsOf(const GameSession& session, const QString& onlyFor)
{
    QList<GameProblem> rows;
    if (session.fault())
        rows.append({*session.fault()});
    if (!session.check())
        return rows;
    const GameGraph& graph = session.check()->graph;
    for (const Problem& warning : session.check()->warnings)
        rows.append({warning});
    QHash<QString, qsizetype> unchecked;
    // The surest faults come first.
    QList<GameFinding> findings = session.check()->newFindings();
    std::ranges::stable_partition(findings, [](const GameFinding& each) {
        return each.kind >= Finding::Kind::MissingMap && each.kind <= Finding::Kind::LandsInWall;
    });
    for (const GameFinding& finding : std::as_const(findings)) {
        const int landsIn = finding.warp < 0 ? Warp::noMap : graph.warps()[finding.warp].to;
        if (!onlyFor.isEmpty() && finding.file != onlyFor &&
            (landsIn == Warp::noMap || landsIn != graph.indexOf(onlyFor)))
            continue;
        if (finding.kind != Finding::Kind::NotChecked || !unchecked.contains(finding.message)) {
            unchecked.insert(finding.message, rows.size());
            rows.append({{finding.file, finding.message, finding.line}, {finding}});
            continue;
        }
        GameProblem& row = rows[unchecked[finding.message]];
        row.findings.append(finding);
        row.problem.file = Tr::tr("%n maps", nullptr, row.findings.size());
    }
    return rows;
}

void showGameProblem(GameSession& session, const GameProblem& row, bool toLanding)
{
    const std::shared_ptr<const GameCheck> game = session.check();
    if (!game || row.findings.size() != 1)
        return;
    const GameFinding& finding = row.findings.first();
    const Warp* warp = finding.warp < 0 ? nullptr : &game->graph.warps()[finding.warp];
    if (warp && (toLanding || warp->isScripted))
        session.showLanding(*game, *warp);
    else if (game->graph.indexOf(finding.file) != Warp::noMap)
        session.showPlace(finding.file, finding.cell, finding.object);
}

void acceptGameProblem(Shell& shell, const GameProblem& row)
{
    FormDialog dialog(shell, Tr::tr("Accept Finding"), Tr::tr("Accept"));
    auto* reason = new QLineEdit(Tr::tr("on purpose"));
    reason->selectAll();
    dialog.form().addRow(hintLabel(printable(row.problem.cause)));
    dialog.form().addRow(Tr::tr("Reason"), reason);
    dialog.setNote(
        Tr::tr("It is stored in the game's profile, so that the check fails only on new findings."), false);
    ProfileDocument* document = dialog.exec() == QDialog::Accepted ? shell.game().document() : nullptr;
    if (!document)
        return;
    const auto add = [&](QJsonArray& accepted) {
        for (const GameFinding& finding : row.findings)
            accepted.append(acceptanceOf(*document->value(), finding, reason->text()));
    };
    if (shell.check(document->changeList(Tr::tr("Accept Finding"), "accepted", add)))
        shell.notify(compose(Tr::tr("Accepted in %1. Save All keeps that."), document->title()));
}

} // namespace tw
