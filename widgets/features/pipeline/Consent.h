/// What the user has agreed to, of all that a project or a map can ask for. It lies among the user's
/// settings, where no project can put it.
#pragma once

#include <QCryptographicHash>
#include <QSettings>

namespace tw {

struct Consent {
    /// Such as a project's path with "extensions".
    QStringList subject;
    /// It holds only for this version of the subject.
    QString fingerprint = "yes";

    bool isGiven(const QSettings& settings) const { return settings.value(key()).toString() == fingerprint; }
    void give(QSettings& settings) const { settings.setValue(key(), fingerprint); }
    void withdraw(QSettings& settings) const { settings.remove(key()); }
    QString key() const
    {
        return "consent/" +
               QCryptographicHash::hash(subject.join(QChar(0)).toUtf8(), QCryptographicHash::Sha256).toHex();
    }
};

} // namespace tw
