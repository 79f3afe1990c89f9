/// A program that the user runs on a key, stored as in Tiled's projects.
#pragma once

#include "core/base/Result.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>

namespace tw {

struct UserCommand {
    QString name;
    QString executable = {};
    QString arguments = {};
    QString workingDirectory = {};
    QString shortcut = {};
    bool showsOutput = true;
    bool savesFirst = true;
    bool isEnabled = true;
    /// As it was read, for what we do not interpret.
    QJsonObject json = {};

    static QList<UserCommand> listFrom(const QJsonArray& array);
    static QJsonArray listAsJson(const QList<UserCommand>& commands);

    struct Call {
        QString program;
        QStringList arguments;
        QString folder;
    };
    /// `variables` has names such as "mapfile". Arguments are split first, so a value stays within its own,
    /// and no shell sees it.
    Result<Call> call(QHash<QString, QString> variables) const;
    /// It changes with all that decides what is run.
    QString fingerprint() const;
};

} // namespace tw
